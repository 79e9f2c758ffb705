"""How likely an interviewer is to expect each candidate.

The weights are a logistic regression's, from scripts/train_drafts.py.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from engine.bank.importing.asking import Ask
from engine.bank.importing.blocks import Block
from engine.bank.importing.claims import Candidate, candidates
from engine.bank.importing.features import features_of

WEIGHTS_FILE = Path(__file__).with_name("claim_weights.json")

_OF_PADDING = 0.5  # one such point spoils a whole rubric, which labels of single claims cannot teach
_REPEATS = 0.5  # of the shorter claim's words


class Rated(NamedTuple):
    chance: float
    claim: Candidate
    defines: bool  # it says what the question's subject is

    @property
    def leans(self) -> bool:
        """It can be read only after the sentence before it."""
        return bool(self.claim.layout.get("leans"))


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, float])


def _chance(features: dict[str, float]) -> float:
    weights = _weights()
    chance = 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in features.items())))
    return chance * (_OF_PADDING if features.get("padding") else 1)


def rated(ask: Ask, answer: Sequence[Block]) -> list[Rated]:
    """The surest first."""
    found = candidates(ask, answer)
    every = (
        Rated(_chance(features), claim, "is the definition" in features and "padding" not in features)
        for claim, features in zip(found, features_of(found, ask), strict=True)
    )
    return sorted(every, key=lambda one: -one.chance)


def place(one: Rated) -> tuple[int, int]:
    return one.claim.place


def repeats(one: Rated, chosen: Sequence[Rated], ask: Ask) -> bool:
    """The same words about the other side of a contrast are no repeat."""

    def tells_of(other: Rated) -> list[bool]:
        return [bool(side & other.claim.words) for side in ask.sides]

    news = one.claim.words - ask.words
    return any(
        len(news & other.claim.words) > _REPEATS * min(len(news), len(other.claim.words - ask.words))
        and (other.claim.listing or tells_of(one) == tells_of(other))
        for other in chosen
    )
