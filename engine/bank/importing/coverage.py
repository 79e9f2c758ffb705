"""How much of an answer some points hold, and how fair each is, by the ratings of the answer's lines."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from engine.bank.importing.claims import Claim
from engine.bank.importing.networks import Floats
from engine.bank.importing.ratings import Ratings, Reading

_NOTHING = Claim("", frozenset(), range(0))
_HEAD = 8  # tokens: what a line is about comes first
_ECHO, _ECHO_OF_AN_ENTRY = 0.9, 0.7  # another line with the same words may not say the same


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
        self._echoes = np.array(
            [_ECHO_OF_AN_ENTRY if reading.list_of(at) else _ECHO for at in range(len(news))]
        )
        self._holds, self.rating = cache(self._shares_in), cache(self._rating)

    def _shares_in(self, claim: Claim) -> Floats:
        columns = [self._columns[word] for word in claim.words if word in self._columns]
        shares: Floats = self._shares[..., sorted(columns)].sum(-1)
        if len(claim.lines) == 1:
            shares[:, claim.lines] **= 0.5  # what was trimmed from it mattered least
        echoes = self._echoes.copy()
        echoes[claim.lines] = 1
        shares *= echoes
        return shares

    def _rating(self, claim: Claim) -> Ratings[float]:
        """That of the lines that it comes from."""
        within = slice(claim.lines.start, claim.lines.stop)
        shares = 1e-6 + self._holds(claim)[:, within].sum(0) ** 4
        return Ratings._make((self._table[:, within] @ shares / shares.sum()).tolist())

    def gains(self, chosen: Sequence[Claim], additions: Sequence[Sequence[Claim]]) -> list[float]:
        """How much more of what is wanted each addition would hold."""
        now, *added = self.held([chosen, *additions])[0]
        return [*map(float, (np.maximum(now, added) ** 2 - now**2) @ self.wanted)]

    def held(self, rubrics: Sequence[Sequence[Claim]]) -> Floats:
        """For each line and then each line's head: the most of its words that a point of each rubric has."""
        held = [reduce(np.maximum, map(self._holds, claims or [_NOTHING])) for claims in rubrics]
        return np.array(held).swapaxes(0, 1)
