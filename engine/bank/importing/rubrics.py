"""Draft a rubric offline: of those that the answer could have, the likeliest to be fair."""

import math
from collections.abc import Sequence

import numpy as np

from engine.bank.importing.blocks import Block
from engine.bank.importing.coverage import Coverage
from engine.bank.importing.networks import Features, Floats, Network, chance, rubric_logits, shipped
from engine.bank.importing.proposals import Proposal, proposals
from engine.bank.importing.ratings import Reading, rated, read
from engine.bank.importing.weights import NO_RUBRIC, Rubric, shared_out
from engine.text import width


def weights_of(proposal: Proposal, coverage: Coverage) -> list[int]:
    """An enumeration's entries are equals. Otherwise, the less sure a point is, the less it weighs."""
    shares = [coverage.fairness(claim) * (0.5 + coverage.need(claim)) for claim in proposal.claims]
    lines = [claim.lines for claim in proposal.claims]
    if proposal.listed:
        shares = [float(np.mean(shares, where=[other == own for other in lines])) for own in lines]
    return shared_out(shares)


def features_of(proposal: Proposal, reading: Reading, coverage: Coverage, held: Floats) -> Features:
    ask, claims, needed = reading.ask, proposal.claims, coverage.needed
    fair, weights = [coverage.fairness(claim) for claim in claims], weights_of(proposal, coverage)
    said = frozenset[str]().union(*(claim.words for claim in claims))
    features = {
        f"from {proposal.origin}": 1,
        "points": len(claims) - 3,
        "two points": len(claims) == 2,
        "added to a list": (len(claims) - proposal.listed) * bool(proposal.listed),
        "length": math.log(sum(width(claim.text) for claim in claims) / 250),
        "shortest": math.log(min(width(claim.text) for claim in claims) / 60),
        "leaning": sum(claim.leans for claim in claims),
        "doubtful weight": sum(weight * (1 - one) for weight, one in zip(weights, fair, strict=True)) / 3,
        "least fair": min(fair),
        "fairest": max(fair),
        "least needed": min(map(coverage.need, claims)),
        "most needed": max(map(coverage.need, claims)),
        "need": math.log1p(needed.sum()),
        "echoes": ask.echoed_by(said),
        "sides left out": sum(not side & said for side in ask.sides),
        "parts left out": sum(not part & said for part in ask.parts),
        "has the first line": float(held[0, 0]),
        "share of the answer": float(held[0].mean()),
    }
    for name, left_out in (
        ("line", 1 - held[0] ** 2),
        ("head", 1 - held[1] ** 2),
        ("gist", (1 - held[0]) ** 2),
    ):
        missed = needed * left_out
        features[f"{name}s missed"] = math.log1p(missed.sum())
        features[f"surest {name} missed"] = float(missed.max())
        features[f"sure {name}s missed"] = math.log1p(missed @ needed)
        features[f"share of {name}s missed"] = float(missed.sum() / needed.sum())
    return reading.described.whole | features


def appraised(reading: Reading, lines: Network) -> list[tuple[list[str], list[int], Features]]:
    """Each rubric that the answer could have: its points, their weights and what tells if it is fair."""
    coverage = Coverage(reading, rated(reading, lines))
    if not (found := proposals(reading, coverage)):
        return []
    held = coverage.held([one.claims for one in found])
    return [
        (
            [claim.text for claim in one.claims],
            weights_of(one, coverage),
            features_of(one, reading, coverage, held[:, at]),
        )
        for at, one in enumerate(found)
    ]


def draft_rubric(question: str, answer: Sequence[Block]) -> Rubric:
    if not (reading := read(question, answer)) or not (found := appraised(reading, shipped("lines"))):
        return NO_RUBRIC
    network = shipped("rubrics")
    chances = chance(rubric_logits(network.weights, network.rows([features for *_, features in found])))[:, 0]
    points, weights, _ = found[chances.argmax()]
    return Rubric(points, weights, float(chances.max()))
