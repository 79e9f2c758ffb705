"""The BM25 channel."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from rank_bm25 import BM25Okapi

from engine.bank.kept import made_once
from engine.search.options import Vocabulary
from engine.search.results import Analysis
from engine.search.tokens import characters, tokenize
from engine.search.vocabulary import PhraseFinder

Scores = NDArray[np.float64]


def _idf(holders: int, texts: int) -> float:
    """Okapi's own is zero or negative for a word in half the texts, which is most words of a tiny bank."""
    return math.log1p((texts - holders + 0.5) / (holders + 0.5))


class _Counts(Struct, frozen=True):
    lengths: list[int]  # of each text, in tokens
    # For each token, the position of each text that holds it and how often, as 32-bit pairs.
    holders: dict[str, bytes]


class _TokenScorer(BM25Okapi):  # type: ignore[misc]
    """rank-bm25 over one token's holders, so that a query costs only the texts that hold its tokens."""

    def __init__(self, counts: list[int], lengths: NDArray[np.int_], mean_length: float, idf: float) -> None:
        self.k1, self.b, self.idf = 1.2, 0.75, {"": idf}
        self.doc_freqs, self.corpus_size = [{"": count} for count in counts], len(counts)
        self.doc_len, self.avgdl = lengths, mean_length

    def scores(self) -> Scores:
        return np.asarray(self.get_scores([""]))


class LexicalIndex:
    def __init__(self, texts: Sequence[str], vocabulary: Vocabulary, folder: Path | None = None) -> None:
        """With a `folder`, the same texts are counted only once."""
        self._phrases = PhraseFinder(vocabulary)
        count = partial(self._count, texts)
        counts = made_once(folder, [texts, vocabulary], _Counts, count) if folder else count()
        self._holders, self._lengths, self._size = counts.holders, np.array(counts.lengths), len(texts)
        self._postings = lru_cache(maxsize=4096)(self._score_token)

    def _count(self, texts: Sequence[str]) -> _Counts:
        lengths, holders = [], defaultdict[str, "array[int]"](partial(array, "I"))
        for position, text in enumerate(texts):
            tokens = self._indexed(text)
            lengths.append(len(tokens) or 1)  # BM25 divides by the mean length
            for token, count in Counter(tokens).items():
                holders[token].extend((position, count))
        return _Counts(lengths, {token: pairs.tobytes() for token, pairs in holders.items()})

    def _held(self, token: str) -> NDArray[np.uint32]:
        """A row for each text that holds the token: its position, and how often."""
        return np.frombuffer(self._holders.get(token, b""), np.uint32).reshape(-1, 2)

    def _times_held(self, token: str, position: int) -> int:
        holders, counts = self._held(token).T
        return int(counts[holders == position].sum())

    def _weight(self, token: str) -> float:
        return _idf(len(self._held(token)), self._size)

    def _indexed(self, text: str) -> list[str]:
        tokens = self.analyse(text).tokens
        # So that a query of one character, such as 锁, finds it inside longer words.
        return [*tokens, *characters(tokens)]

    def analyse(self, query: str) -> Analysis:
        phrases = list(self._phrases.find(query))
        return Analysis(
            tokens=[*tokenize(query), *(phrase.token for phrase in phrases)],
            terms=[phrase.text for phrase in phrases if not phrase.synonyms],
            expansions={phrase.text: phrase.synonyms for phrase in phrases if phrase.synonyms},
        )

    def _score_token(self, token: str) -> tuple[NDArray[np.uint32], Scores]:
        holders, counts = self._held(token).T
        lengths, mean_length = self._lengths[holders], float(self._lengths.mean())
        return holders, _TokenScorer(counts.tolist(), lengths, mean_length, self._weight(token)).scores()

    def scores(self, tokens: Sequence[str]) -> Scores:
        scores = np.zeros(self._size)
        for token, count in Counter(tokens).items():
            if token in self._holders:
                holders, values = self._postings(token)
                scores[holders] += count * values
        return scores

    def full_score(self, tokens: Sequence[str]) -> float:
        """What a text of average length would score by holding each token once."""
        return sum(map(self._weight, tokens)) or 1.0

    def held_share(self, tokens: Sequence[str], position: int, times: int) -> float:
        """Of the tokens' full score, the part for those that one text holds at least so many times."""
        held = [token for token in tokens if self._times_held(token, position) >= times]
        return self.full_score(held) / self.full_score(tokens) if held else 0.0

    def coverage(self, query: str, text: str) -> float:
        """The share of the query's words that the text holds, with rare words counting for more."""
        weights = {
            token: self._weight(token) for token in self.analyse(query).tokens if token in self._holders
        }
        held = set(self._indexed(text))
        return float(sum(w for token, w in weights.items() if token in held) / (sum(weights.values()) or 1))
