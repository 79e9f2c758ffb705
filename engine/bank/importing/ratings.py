"""How likely each line of an answer is to be needed in its rubric, and to be fair to give marks for."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from engine.bank.importing.asking import Ask, read_question
from engine.bank.importing.blocks import Block
from engine.bank.importing.features import Described, describe
from engine.bank.importing.lines import Line, lines_of
from engine.bank.importing.networks import Floats, Network, chance, line_logits

VIEWS = 9
T = TypeVar("T")


class Reading(NamedTuple):
    ask: Ask
    answer: Sequence[Block]
    lines: list[Line]
    described: Described

    def list_of(self, place: int) -> tuple[int, int] | None:
        """The same for each line that begins an entry of one list or table."""
        line = self.lines[place]
        block = self.answer[line.at]
        is_entry = block.kind in ("item", "row") and not line.number
        return (self.described.leads[place], block.level) if is_entry else None


class Ratings(NamedTuple, Generic[T]):
    needed: T  # it states a fact that the rubric must hold
    fair: T  # to give marks for
    chosen: T  # for the best rubric
    expected: T  # of most candidates
    adrift: T  # it makes no sense as a point


def read(question: str, answer: Sequence[Block]) -> Reading | None:
    """None if the answer has no words."""
    ask, lines = read_question(question), lines_of(answer)
    return Reading(ask, answer, lines, describe(answer, lines, ask)) if lines else None


def views(reading: Reading) -> Floats:
    """For each view, the share of a line's attention that each other line has."""
    lines, described = reading.lines, reading.described
    place, block = np.arange(len(lines)), np.array([line.at for line in lines])
    own = place[:, None]
    alike = [[len(one.words & other.words) ** 2 / (len(other.words) + 4) for other in lines] for one in lines]
    seen = np.array(
        [
            place == own,
            place == own - 1,
            place == own + 1,
            place < own,
            place > own,
            block == block[:, None],
            place == np.array(described.leads)[:, None],
            place == np.array(described.titles)[:, None],
            np.array(alike) * (place != own),
        ],
        np.float32,
    )
    shares: Floats = seen / seen.sum(-1, keepdims=True).clip(min=1)
    return shares


def rated(reading: Reading, network: Network) -> Ratings[Floats]:
    rows = network.rows(reading.described.features)
    return Ratings(*chance(line_logits(network.weights, rows, views(reading))).T)
