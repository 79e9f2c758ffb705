"""A draft rubric, and how its ten marks are shared among its points."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bank.questions import TOTAL_WEIGHT


class Rubric(NamedTuple):
    points: list[str]  # none if no fair rubric can be drawn
    weights: Sequence[float]  # empty if the points are equals
    sureness: float  # the chance that it is fair to grade by


NO_RUBRIC = Rubric([], (), 0)


def shared_out(shares: Sequence[float]) -> list[int]:
    """Whole marks, and at least one each. Of equals, the earlier get what does not divide."""
    marks = [1] * len(shares)
    while sum(marks) < TOTAL_WEIGHT:
        marks[max(range(len(marks)), key=lambda at: shares[at] / (marks[at] + 0.5))] += 1
    return marks
