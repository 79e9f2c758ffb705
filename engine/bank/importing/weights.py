"""A draft rubric, and how its ten marks are shared among its points."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bank.questions import MIN_POINTS, TOTAL_WEIGHT


class Rubric(NamedTuple):
    points: list[str]  # none if no fair rubric can be drawn
    weights: Sequence[float]  # empty if the points are equals
    sureness: float  # the share of its weight that an interviewer is likely to expect


NO_RUBRIC = Rubric([], (), 0)


def shared_out(shares: Sequence[float]) -> list[int]:
    """Whole marks, and at least one each. Of equals, the earlier get what does not divide."""
    marks = [1] * len(shares)
    while sum(marks) < TOTAL_WEIGHT:
        marks[max(range(len(marks)), key=lambda at: shares[at] / (marks[at] + 0.5))] += 1
    return marks


def weighed(points: Sequence[str], weights: Sequence[int], chances: Sequence[float]) -> Rubric:
    """A table may have blank cells, and a note may say the same thing twice."""
    kept = list(dict.fromkeys(point for point in points if any(map(str.isalnum, point))))
    sureness = sum(weight * chance for weight, chance in zip(weights, chances, strict=True)) / TOTAL_WEIGHT
    return Rubric(kept, weights if kept == points else (), sureness) if len(kept) >= MIN_POINTS else NO_RUBRIC
