"""The rubrics that an answer could have: a few points to start with, and then the lines that add most."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from engine.bank.importing.claims import Claim, Claims, claim_of
from engine.bank.importing.coverage import Coverage
from engine.bank.importing.entries import label_of
from engine.bank.importing.enumerations import Enumerations
from engine.bank.importing.listings import Form
from engine.bank.importing.ratings import Reading
from engine.bank.importing.subjects import halves, head_and_tail
from engine.bank.questions import MAX_POINTS, MIN_POINTS

_MOST_LINES = 8  # the likeliest
_NEEDED_OF_A_LINE, _LEAST_GAIN, _ADRIFT = 0.1, 0.02, 0.6
_REPEATS = 0.75  # of a claim's words


class Proposal(NamedTuple):
    claims: tuple[Claim, ...]  # in the note's order
    origin: Form | Literal["lines", "sides", "halves", "head and tail"]
    listed: int = 0  # how many claims it started with


class _Proposer:
    def __init__(self, reading: Reading, coverage: Coverage) -> None:
        self._reading, self._coverage, self._claims = reading, coverage, Claims(reading)
        self._repeats = cache(self._is_repeat)
        self._likeliest: list[int] = (-coverage.wanted).argsort(kind="stable").tolist()
        self._additions = [
            addition
            for rank, place in enumerate(self._likeliest[:_MOST_LINES])
            if (coverage.wanted[place] >= _NEEDED_OF_A_LINE or rank < MAX_POINTS)
            and (coverage.ratings.adrift[place] < _ADRIFT or rank < MIN_POINTS)
            for claim in self._claims.of_line(place)
            if (addition := self._with_what_it_leans_on(claim))
        ]

    def _with_what_it_leans_on(self, claim: Claim, most: int = 2) -> list[Claim]:
        if not claim.leans or claim.lines[0] == 0:
            return [claim]
        before = self._claims.of_line(claim.lines[0] - 1) if most else []
        chain = self._with_what_it_leans_on(before[-1], most - 1) if before else []
        return [*chain, claim] if chain else []

    def _fitted(self, claims: Sequence[Claim]) -> tuple[Claim, ...]:
        """In order, with the shortest neighbours paired to make room. Empty if they cannot fit."""
        ordered = sorted(claims, key=lambda claim: claim.lines[0])
        while len(ordered) > MAX_POINTS:
            pairs = [
                (len(pair.text), at, pair)
                for at, neighbours in enumerate(pairwise(ordered))
                if max(len(one.lines) for one in neighbours) == 1
                and (pair := self._claims.paired(*neighbours))
            ]
            if not pairs:
                return ()
            _, at, pair = min(pairs)
            ordered[at : at + 2] = [pair]
        return tuple(ordered)

    def _is_repeat(self, claim: Claim, other: Claim) -> bool:
        """The same words about another entry, or the other side of a contrast, are no repeat."""
        ask = self._reading.ask
        news = claim.words - ask.words
        return (
            len(news & other.words) >= _REPEATS * len(news)
            and all(side & other.words for side in ask.sides if side & claim.words)
            and len({label_of(claim.text), label_of(other.text)} - {""}) < 2
            and ask.side_told_of(claim.text) == ask.side_told_of(other.text)
        )

    def _is_news(self, claim: Claim, chosen: Sequence[Claim]) -> bool:
        return not any(self._repeats(claim, other) for other in chosen)

    def _grown(self, start: Sequence[Claim], origin: Form | Literal["lines", "sides"]) -> Iterator[Proposal]:
        chosen, coverage = [*start], self._coverage
        additions = [
            addition
            for addition in self._additions
            if not any(one.lines[0] in entry.lines for one in addition for entry in start)
        ]
        while True:
            if len(chosen) >= MIN_POINTS:
                yield Proposal(self._fitted(chosen), origin, len(start))
            elif chosen:
                yield from self._split(chosen[0])
            additions = [addition for addition in additions if self._is_news(addition[-1], chosen)]
            news = (
                [*(one for one in before if self._is_news(one, chosen)), last] for *before, last in additions
            )
            if not (options := [one for one in news if self._fitted(chosen + one)]):
                return
            gains = [
                gain / len(one) ** 0.5
                for gain, one in zip(coverage.gains(chosen, options), options, strict=True)
            ]
            if max(gains) < _LEAST_GAIN and len(chosen) >= MIN_POINTS:
                return
            chosen += options[gains.index(max(gains))]

    def _split(self, claim: Claim) -> Iterator[Proposal]:
        if parts := halves(claim.text, self._reading.ask):
            yield Proposal(tuple(claim_of(part, claim.lines) for part in parts), "halves")
        elif parts := head_and_tail(claim.text):
            yield Proposal(tuple(claim_of(part, claim.lines) for part in parts), "head and tail")

    def _about(self, side: set[str]) -> Iterator[Claim]:
        ask, lines = self._reading.ask, self._reading.lines
        for place in self._likeliest:
            for claim in self._claims.of_line(place) if side & lines[place].words else ():
                if not claim.leans and (
                    ask.side_told_of(claim.text) == side if ask.sides else side & claim.words
                ):
                    yield claim

    def _one_for_each_side(self) -> list[Claim]:
        """The likeliest line about each side of a contrast, or each part of a question."""
        ask, chosen = self._reading.ask, list[Claim]()
        for side in (ask.sides or ask.parts)[:MAX_POINTS]:
            chosen += islice((claim for claim in self._about(side) if claim not in chosen), 1)
        return chosen

    def proposals(self, enumerations: Enumerations) -> Iterator[Proposal]:
        named = enumerations.asked_for_by_name()
        for proposal in self._grown([], "lines"):
            # Such a list's details must not cost marks.
            if not any(all(claim.lines[0] in lines for claim in proposal.claims) for lines in named):
                yield proposal
        if len(sides := self._one_for_each_side()) >= MIN_POINTS:
            yield from self._grown(sides, "sides")
        for start, form in dict.fromkeys(enumerations.starts()):
            if len(start) >= MIN_POINTS:
                yield from self._grown(start, form)


def proposals(reading: Reading, coverage: Coverage) -> list[Proposal]:
    enumerations = Enumerations(reading, coverage.wanted)
    every = _Proposer(reading, coverage).proposals(enumerations)
    distinct = [one for one in every if len({claim.text for claim in one.claims}) == len(one.claims)]
    return [one for one in distinct if not enumerations.cuts_a_short_list(one.claims)] or distinct
