"""The local judge: from the network's reading of an answer to a verdict and a quote for each point."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from engine.bank.model import Point, Question
from engine.grading.calibration import Calibration
from engine.grading.score import Grade, Verdict
from engine.text import Span, pack, sentence_spans, split_after

# With the question and the points, this stays within the lengths that the judge was trained on.
_WINDOW_TOKENS = 240
_LINE_END = re.compile("\n")
_CLAUSE_END = re.compile(r"[\n，。；！？;]|[,.!?](?=\s)")
_WORD_END = re.compile(r"\s")
_QUOTE_REACH = 40  # characters by which a quote may grow to end with its clause


class Reading(NamedTuple):
    logits: list[list[float]]  # for each point: hit, miss, wrong
    evidence: list[list[float]]  # for each point and token: above 0 if the verdict rests on it
    tokens: list[Span]


class Network(Protocol):
    def count_tokens(self, text: str) -> int: ...

    def read(self, question: str, answer: str, points: Sequence[str]) -> Reading: ...


class Reader(Network, Protocol):
    name: str
    calibration: Calibration


class LocalJudge:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        # While a long answer is typed, only its last window changes.
        self._read = lru_cache(maxsize=128)(reader.read)

    def grade(self, question: Question, answer: str) -> Grade:
        points = tuple(point.text for point in question.rubric)
        # The question itself earns nothing.
        windows = self._windows(answer.replace(question.text, "\n") if question.text else answer)
        readings = [(window, self._read(question.text, window, points)) for window in windows]
        verdicts = (
            self._verdict(position, point, readings) for position, point in enumerate(question.rubric)
        )
        return Grade(self._reader.name, tuple(verdicts))

    def _windows(self, answer: str) -> list[str]:
        """Overlapping runs of whole sentences that cover all of the answer."""

        def size(span: Span) -> int:
            return self._reader.count_tokens(answer[span[0] : span[1]])

        def fitting(span: Span) -> Iterator[Span]:
            # Pieces of a third of a window, so that even text with no full stop gets an overlap.
            if size(span) <= _WINDOW_TOKENS // 3:
                yield span
            else:
                yield from fitting((span[0], sum(span) // 2))
                yield from fitting((sum(span) // 2, span[1]))

        lines = split_after(_LINE_END, answer, (0, len(answer)))
        spans = [piece for line in lines for span in sentence_spans(answer, line) for piece in fitting(span)]
        return [answer[start:end] for start, end in pack(spans, size, _WINDOW_TOKENS)]

    def _verdict(self, position: int, point: Point, readings: list[tuple[str, Reading]]) -> Verdict:
        calibration = self._reader.calibration
        chances = [calibration.probabilities(reading.logits[position]) for _, reading in readings]
        hit, wrong = (max((chance[side] for chance in chances), default=0.0) for side in (0, 1))
        mark, confidence = calibration.decide(hit, wrong)
        quote = ""
        if mark != "miss":
            side = 0 if mark == "hit" else 1
            window, reading = readings[max(range(len(chances)), key=lambda index: chances[index][side])]
            quote = _quote(window, reading.evidence[position], reading.tokens)
        # One part of a long answer may make the point while another denies it.
        torn = hit > 0.5 and wrong >= calibration.wrong_from
        unsure = torn or max(hit, 1 - hit) < calibration.sure_from
        return Verdict(point.id, mark, round(confidence, 3), quote, unsure)


def _quote(text: str, evidence: list[float], tokens: list[Span]) -> str:
    """The run of tokens with the most evidence, widened to whole clauses, or at least whole words."""
    if not tokens:
        return text
    # Even faint evidence must give a run, not a single token.
    floor = min(0.0, max(evidence) - 1)
    best, total, first = (-1.0, 0, 0), 0.0, 0
    for last, strength in enumerate(evidence):
        if total <= 0:
            total, first = 0.0, last
        total += strength - floor
        best = max(best, (total, first, last))
    start, end = tokens[best[1]][0], tokens[best[2]][1]
    # A lone comma or space at the edge must not draw in the next clause.
    inner = re.search(r"\w.*\w|\w", text[start:end], re.DOTALL)
    if inner:
        start, end = start + inner.start(), start + inner.end()
    starts, ends = list[int](), list[int]()
    for boundary in (_CLAUSE_END, _WORD_END):
        pieces = list(split_after(boundary, text, (0, len(text))))
        starts += [a for a, b in pieces if a <= start < b and start - a <= _QUOTE_REACH]
        ends += [b for a, b in pieces if a < end <= b and b - end <= _QUOTE_REACH]
    return text[[*starts, start][0] : [*ends, end][0]].strip(" \n，,；;") or text
