"""Draft a rubric offline: of those that the answer could have, the likeliest to be fair."""

import re
from collections.abc import Sequence
from itertools import compress
from statistics import fmean

from engine.bank.importing.appraisal import appraise
from engine.bank.importing.blocks import Block
from engine.bank.importing.claims import Claim
from engine.bank.importing.coverage import Coverage
from engine.bank.importing.networks import Features, Network, chance, rubric_logits, shipped
from engine.bank.importing.phrases import DEFINING_LABEL
from engine.bank.importing.proposals import Proposal, proposals
from engine.bank.importing.ratings import Reading, rated, read
from engine.bank.importing.weights import NO_RUBRIC, Rubric, shared_out
from engine.text import width

_CONSEQUENCE = re.compile("This (?!is done)")
_LEAST_SHARE = 0.1  # between two doubtful points, the ratings are too unsure to choose


def _of_a_split(first: Claim, second: Claim) -> list[int]:
    """The part that says more passes by itself. What starts with "This" is a mere consequence."""
    is_gist_last = width(second.text) > 0.8 * width(first.text) and not _CONSEQUENCE.match(second.text)
    return [4, 6] if is_gist_last else [6, 4]


def _weights(proposal: Proposal, reading: Reading, coverage: Coverage) -> list[int]:
    """The less sure a point is, the less it weighs. Equals weigh the same: entries, and sides."""
    claims, sides = proposal.claims, reading.ask.sides or reading.ask.parts
    told = [[bool(side & claim.words) for claim in claims] for side in sides]
    if len(claims) == len(sides) and all(sum(one) == 1 for one in (*told, *zip(*told, strict=True))):
        return shared_out([1] * len(claims))
    if proposal.origin in ("halves", "head and tail"):
        return _of_a_split(*claims)
    shares = [one.needed**2 * one.expected * one.fair + _LEAST_SHARE for one in map(coverage.rating, claims)]
    groups = [reading.list_of(claim.lines[0]) or claim.lines for claim in claims]
    first, *rest = (fmean(compress(shares, [own == one for one in groups])) for own in groups)
    return shared_out([max(first, *rest) if DEFINING_LABEL.match(claims[0].text) else first, *rest])


def appraised(reading: Reading, lines: Network) -> list[tuple[list[str], list[int], Features]]:
    """Each rubric that the answer could have: its points, their weights and what tells if it is fair."""
    coverage = Coverage(reading, rated(reading, lines))
    if not (found := proposals(reading, coverage)):
        return []
    weights = [_weights(one, reading, coverage) for one in found]
    points = ([claim.text for claim in one.claims] for one in found)
    return list(zip(points, weights, appraise(found, weights, reading, coverage), strict=True))


def draft_rubric(question: str, answer: Sequence[Block]) -> Rubric:
    if not (reading := read(question, answer)) or not (found := appraised(reading, shipped("lines"))):
        return NO_RUBRIC
    network = shipped("rubrics")
    chances = chance(rubric_logits(network.weights, network.rows([features for *_, features in found])))[:, 0]
    points, weights, _ = found[chances.argmax()]
    return Rubric(points, weights, float(chances.max()))
