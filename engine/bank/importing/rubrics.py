"""Draft a rubric offline: of those that the answer could have, the likeliest to be fair."""

from collections.abc import Sequence
from itertools import compress
from statistics import fmean

from engine.bank.importing.appraisal import appraise
from engine.bank.importing.blocks import Block
from engine.bank.importing.coverage import Coverage
from engine.bank.importing.networks import Features, Network, chance, rubric_logits, shipped
from engine.bank.importing.proposals import Proposal, proposals
from engine.bank.importing.ratings import Reading, rated, read
from engine.bank.importing.weights import NO_RUBRIC, Rubric, shared_out


def weights_of(proposal: Proposal, coverage: Coverage) -> list[int]:
    """An enumeration's entries are equals. Otherwise, the less sure a point is, the less it weighs."""
    shares = [one.share**1.5 * one.expected for one in map(coverage.rating, proposal.claims)]
    if proposal.listed:
        spans = [claim.lines for claim in proposal.claims]
        shares = [fmean(compress(shares, map(own.__eq__, spans))) for own in spans]
    return shared_out(shares)


def appraised(reading: Reading, lines: Network) -> list[tuple[list[str], list[int], Features]]:
    """Each rubric that the answer could have: its points, their weights and what tells if it is fair."""
    coverage = Coverage(reading, rated(reading, lines))
    if not (found := proposals(reading, coverage)):
        return []
    weights = [weights_of(one, coverage) for one in found]
    points = ([claim.text for claim in one.claims] for one in found)
    return list(zip(points, weights, appraise(found, weights, reading, coverage), strict=True))


def draft_rubric(question: str, answer: Sequence[Block]) -> Rubric:
    if not (reading := read(question, answer)) or not (found := appraised(reading, shipped("lines"))):
        return NO_RUBRIC
    network = shipped("rubrics")
    chances = chance(rubric_logits(network.weights, network.rows([features for *_, features in found])))[:, 0]
    points, weights, _ = found[chances.argmax()]
    return Rubric(points, weights, float(chances.max()))
