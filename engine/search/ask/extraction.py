"""Answer offline: a trained reader says whether a passage answers, and with which sentences."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from engine.bank.chunks import statements
from engine.bank.model import Chunk
from engine.grading.local_judge import Network
from engine.search.ask.answer import Answer, Citation, Claim
from engine.search.results import Match
from engine.search.tokens import tokenize
from engine.text import Span, pack

# A logistic regression over `Reading.signals`, and the chance at which its two errors are equally common.
# scripts/tune_reader.py gives them.
_WEIGHTS, _BIAS, _ANSWERS_FROM = (1.01, 3.36, 3.83, -1.17), -2.98, 0.277
_SURE_FROM = 0.8  # no further passage is read after one this sure
_SENTENCE_FROM = 0.2  # of the best sentence's evidence
_MOST_SENTENCES = 4

_WINDOW_TOKENS = 300  # with the question, within the lengths that the reader was trained on
_WINDOWS_A_CHUNK, _MOST_WINDOWS = 2, 3
_LONGEST_STATEMENT, _LONGEST_QUESTION = 600, 400  # characters that are read of each


class Reading(NamedTuple):
    match: Match
    odds: float  # the reader's, as a logarithm, that the passage answers
    evidence: dict[Span, float]  # for each sentence, from 0 to 1

    @property
    def signals(self) -> tuple[float, float, float, float]:
        # A note with everyday lines holds more of any question's words, so each counts for less.
        return self.odds, self.match.rank == 1, self.match.held, bool(self.match.chunk.asked_as)

    @property
    def chance(self) -> float:
        return _sigmoid(
            _BIAS + sum(weight * signal for weight, signal in zip(_WEIGHTS, self.signals, strict=True))
        )


def _sigmoid(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def _windows(question: str, chunk: Chunk, network: Network) -> list[list[Span]]:
    """Runs of whole sentences. Of a long chunk, those with most of the question's words."""
    spans = [(start, min(end, start + _LONGEST_STATEMENT)) for start, end in statements(chunk.text)]
    asked = set(tokenize(question))
    runs = pack(spans, lambda span: network.count_tokens(chunk.text[span[0] : span[1]]), _WINDOW_TOKENS)
    best = sorted(runs, key=lambda run: -len(asked.intersection(tokenize(chunk.text[run[0] : run[1]]))))
    return [[span for span in spans if start <= span[0] < end] for start, end in best[:_WINDOWS_A_CHUNK]]


def _read(question: str, match: Match, spans: list[Span], network: Network) -> Reading:
    chunk, passage, places = match.chunk, "", []
    for start, end in spans:
        places.append((len(passage), len(passage) + end - start))
        passage += chunk.text[start:end] + " "
    (logits,), (evidence,), tokens = network.read(" / ".join(chunk.headings[-2:]), passage, (question,))

    def strength(place: Span) -> float:
        inside = [e for e, (_, end) in zip(evidence, tokens, strict=True) if place[0] < end <= place[1]]
        return fmean(map(_sigmoid, inside)) if inside else 0.0

    odds = logits[0] - math.log(sum(map(math.exp, logits[1:])))
    return Reading(match, odds, dict(zip(spans, map(strength, places), strict=True)))


def readings(question: str, matches: Sequence[Match], network: Network) -> Iterator[Reading]:
    question = question[-_LONGEST_QUESTION:]  # a long question usually ends with what it asks
    windows = ((match, spans) for match in matches for spans in _windows(question, match.chunk, network))
    return (_read(question, match, spans, network) for match, spans in islice(windows, _MOST_WINDOWS))


def extract(question: str, matches: Sequence[Match], network: Network) -> Answer:
    retrieved, read = tuple(match.chunk for match in matches), list[Reading]()
    for reading in readings(question, matches, network):
        read.append(reading)
        if reading.chance >= _SURE_FROM:
            break
    best = max(read, key=lambda reading: reading.chance, default=None)
    if best is None or best.chance < _ANSWERS_FROM:
        return Answer((), retrieved, confidence=round(best.chance, 3) if best else 0.0)
    ranked = sorted(best.evidence, key=lambda span: -best.evidence[span])[:_MOST_SENTENCES]
    kept = sorted(span for span in ranked if best.evidence[span] >= _SENTENCE_FROM * best.evidence[ranked[0]])
    citations = (Citation(best.match.chunk, span) for span in kept)
    claims = tuple(Claim(citation.quote, citation) for citation in citations)
    return Answer(claims, retrieved, confidence=round(best.chance, 3))
