"""How much of an answer some points hold, and how fair each is, by the ratings of the answer's lines."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.bank.importing.claims import Claim
from engine.bank.importing.networks import Floats
from engine.bank.importing.ratings import Ratings, Reading

_HEAD = 8  # tokens: what a line is about comes first


class Coverage:
    def __init__(self, reading: Reading, ratings: Ratings[Floats]) -> None:
        self._lines, self._asked = reading.lines, reading.ask.words
        self.ratings, self._table = ratings, np.array(ratings)
        self.wanted = (ratings.needed + ratings.chosen) / 2
        news = [line.words - self._asked or line.words for line in self._lines]
        self._columns = {word: at for at, word in enumerate(sorted(set[str]().union(*news)))}
        # The share of each line that each word is, and the same of each line's head.
        self._shares = np.zeros((2, len(news), len(self._columns)), np.float32)
        for place, (line, words) in enumerate(zip(self._lines, news, strict=True)):
            for view, some in enumerate((words, words.intersection(line.tokens[:_HEAD]) or words)):
                self._shares[view, place, [self._columns[word] for word in some]] = 1 / (len(some) or 1)
        self._said, self.rating = cache(self._words), cache(self._rating)

    def _words(self, claim: Claim) -> Floats:
        said = np.zeros(len(self._columns), np.float32)
        said[[self._columns[word] for word in claim.words if word in self._columns]] = 1
        return said

    def _rating(self, claim: Claim) -> Ratings[float]:
        """That of the lines that it comes from."""
        within = slice(claim.lines.start, claim.lines.stop)
        shares = 1e-6 + (self._shares[:, within] @ self._said(claim)).sum(0) ** 4
        return Ratings._make((self._table[:, within] @ shares / shares.sum()).tolist())

    def held(self, rubrics: Sequence[Sequence[Claim]]) -> Floats:
        """For each line and then each line's head: the share of its words that each rubric has."""
        said = np.array([sum(map(self._said, claims), np.zeros(len(self._columns))) for claims in rubrics])
        held: Floats = said.clip(max=1).astype(np.float32) @ self._shares.transpose(0, 2, 1)
        return held
