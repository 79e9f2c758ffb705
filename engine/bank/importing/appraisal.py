"""What tells whether a whole rubric is fair: what its weight is on, and what it leaves out."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from engine.bank.importing.coverage import Coverage
from engine.bank.importing.networks import Features, Floats
from engine.bank.importing.proposals import Proposal
from engine.bank.importing.ratings import Ratings, Reading
from engine.bank.questions import TOTAL_WEIGHT
from engine.text import width

_TAKEN = 0.6  # of the words at the head of a list's entry


def _of_the_points(
    proposal: Proposal, weights: Sequence[int], reading: Reading, coverage: Coverage
) -> Features:
    ask, claims = reading.ask, proposal.claims
    said, widths = frozenset[str]().union(*(one.words for one in claims)), [width(one.text) for one in claims]
    told_of = [ask.side_told_of(one.text) for one in claims]
    features = {
        f"from {proposal.origin}": 1,
        "points": len(claims) - 3,
        "two points": len(claims) == 2,
        "added to a list": (len(claims) - proposal.listed) * bool(proposal.listed),
        "length": math.log(sum(widths) / 250),
        "shortest": math.log(min(widths) / 60),
        "leaning": sum(claim.leans for claim in claims),
        "starts by leaning": claims[0].leans,
        "begin alike": len(claims) - len({claim.text[:6] for claim in claims}),
        "lopsided": 3 * (max(weights) / TOTAL_WEIGHT - 1 / len(weights)),
        "echoes": ask.echoed_by(said),
        "sides left out": sum(not side & said for side in ask.sides),
        "sides not told of": sum(side not in told_of for side in ask.sides),
        "parts left out": sum(not part & said for part in ask.parts),
    }
    for name, rated in zip(Ratings._fields, zip(*map(coverage.rating, claims), strict=True), strict=True):
        features[f"least {name}"], features[f"most {name}"] = min(rated), max(rated)
        features[f"weight on {name}"] = 3 * (sum(map(float.__mul__, rated, weights)) / TOTAL_WEIGHT - 0.5)
    return features


def _of_the_gaps(held: Floats, ratings: Ratings[Floats]) -> Iterator[tuple[str, Floats]]:
    yield from (("has the first line", held[0, :, 0]), ("share of the answer", held[0].mean(1)))
    for part, left_out in (
        ("line", 1 - held[0] ** 2),
        ("head", 1 - held[1] ** 2),
        ("gist", (1 - held[0]) ** 2),
    ):
        for name, rated in ("needed", ratings.needed), ("chosen", ratings.chosen):
            missed = left_out * rated
            yield f"{name} {part}s missed", np.log1p(missed.sum(1))
            yield f"surest {name} {part} missed", missed.max(1)
            yield f"sure {name} {part}s missed", np.log1p(missed @ rated)
            yield f"share of {name} {part}s missed", missed.sum(1) / rated.sum()


def _of_the_lists(heads: Floats, reading: Reading) -> Iterator[tuple[str, Floats]]:
    """A list is best taken whole or not at all."""
    lists = [reading.list_of(place) for place in range(len(reading.lines))]
    members = np.array([[own == one for own in lists] for one in set(lists) if one], np.float32)
    members = members.reshape(-1, len(lists))
    taken, sizes = (heads > _TAKEN) @ members.T, members.sum(1)
    yield "lists cut short", ((taken > 1) & (taken < sizes)).sum(1)
    yield "lists taken whole", ((taken > 1) & (taken == sizes)).sum(1)
    yield "stray entries", ((taken == 1) & (sizes > 2)).sum(1)


def appraise(
    found: Sequence[Proposal], weights: Sequence[Sequence[int]], reading: Reading, coverage: Coverage
) -> Iterator[Features]:
    held, ratings = coverage.held([one.claims for one in found]), coverage.ratings
    columns = dict((*_of_the_gaps(held, ratings), *_of_the_lists(held[1], reading)))
    whole = reading.described.whole | {
        "need": math.log1p(ratings.needed.sum()),
        "adrift": float(ratings.adrift.mean()),
    }
    for one, marks, row in zip(found, weights, np.array([*columns.values()]).T.tolist(), strict=True):
        yield whole | dict(zip(columns, row, strict=True)) | _of_the_points(one, marks, reading, coverage)
