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
from engine.search.tokens import tokenize
from engine.text import Span, pack

# The chance of answering that a passage needs. docs/asking.md says how it was chosen.
ANSWERS_FROM = 0.5
_SURE_FROM = 0.9  # no further passage is read after one this sure
_SENTENCE_FROM = 0.3  # of the best sentence's evidence
_MOST_SENTENCES = 4

_WINDOW_TOKENS = 300  # with the question, within the lengths that the reader was trained on
_WINDOWS_A_CHUNK, _MOST_WINDOWS = 2, 4
_LONGEST_STATEMENT, _LONGEST_QUESTION = 600, 400  # characters that are read of each


class Reading(NamedTuple):
    chance: float
    chunk: Chunk
    evidence: dict[Span, float]  # for each sentence, from 0 to 1


def _windows(question: str, chunk: Chunk, network: Network) -> list[list[Span]]:
    """Runs of whole sentences. Of a long chunk, those with most of the question's words."""
    spans = [(start, min(end, start + _LONGEST_STATEMENT)) for start, end in statements(chunk.text)]
    asked = set(tokenize(question))
    runs = pack(spans, lambda span: network.count_tokens(chunk.text[span[0] : span[1]]), _WINDOW_TOKENS)
    best = sorted(runs, key=lambda run: -len(asked.intersection(tokenize(chunk.text[run[0] : run[1]]))))
    return [[span for span in spans if start <= span[0] < end] for start, end in best[:_WINDOWS_A_CHUNK]]


def _read(question: str, chunk: Chunk, spans: list[Span], network: Network) -> Reading:
    passage, places = "", []
    for start, end in spans:
        places.append((len(passage), len(passage) + end - start))
        passage += chunk.text[start:end] + " "
    (logits,), (evidence,), tokens = network.read(" / ".join(chunk.headings[-2:]), passage, (question,))

    def strength(place: Span) -> float:
        inside = [e for e, (_, end) in zip(evidence, tokens, strict=True) if place[0] < end <= place[1]]
        return fmean(1 / (1 + math.exp(-e)) for e in inside) if inside else 0.0

    chance = 1 / sum(math.exp(logit - logits[0]) for logit in logits)
    return Reading(chance, chunk, dict(zip(spans, map(strength, places), strict=True)))


def readings(question: str, chunks: Sequence[Chunk], network: Network) -> Iterator[Reading]:
    question = question[-_LONGEST_QUESTION:]  # a long question usually ends with what it asks
    windows = ((chunk, spans) for chunk in chunks for spans in _windows(question, chunk, network))
    for chunk, spans in islice(windows, _MOST_WINDOWS):
        yield (reading := _read(question, chunk, spans, network))
        if reading.chance >= _SURE_FROM:
            return


def extract(question: str, chunks: Sequence[Chunk], network: Network) -> Answer:
    best = max(readings(question, chunks, network), key=lambda reading: reading.chance, default=None)
    if best is None or best.chance < ANSWERS_FROM:
        return Answer((), tuple(chunks), confidence=round(best.chance, 3) if best else 0.0)
    ranked = sorted(best.evidence, key=lambda span: -best.evidence[span])[:_MOST_SENTENCES]
    kept = sorted(span for span in ranked if best.evidence[span] >= _SENTENCE_FROM * best.evidence[ranked[0]])
    citations = (Citation(best.chunk, span) for span in kept)
    claims = tuple(Claim(citation.quote, citation) for citation in citations)
    return Answer(claims, tuple(chunks), confidence=round(best.chance, 3))
