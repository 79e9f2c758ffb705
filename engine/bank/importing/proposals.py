"""The rubrics that an answer could have: an enumeration or none, and then the lines that add most."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, islice, pairwise
from typing import Literal, NamedTuple

from engine.bank.importing.claims import Claim, Claims, claim_of
from engine.bank.importing.coverage import Coverage
from engine.bank.importing.entries import label_of
from engine.bank.importing.listings import Form, Listing, listings
from engine.bank.importing.points import packed, points_of
from engine.bank.importing.ratings import Reading
from engine.bank.importing.relevance import could_answer
from engine.bank.importing.subjects import halves, head_and_tail
from engine.bank.questions import MAX_POINTS, MIN_POINTS

_MOST_LINES, _MOST_LISTINGS = 10, 3  # the likeliest
_NEEDED_OF_A_LINE, _NEEDED_OF_A_LISTING = 0.1, 0.45
_LEAST_GAIN, _ADRIFT = 0.02, 0.6
_REPEATS = 0.75  # of a claim's words


class Proposal(NamedTuple):
    claims: tuple[Claim, ...]  # in the note's order
    origin: Form | Literal["lines", "sides", "halves", "head and tail"]
    listed: int = 0  # how many of the claims are an enumeration's


class _Proposer:
    def __init__(self, reading: Reading, coverage: Coverage) -> None:
        self._reading, self._coverage, self._claims = reading, coverage, Claims(reading)
        self._blocks = [line.at for line in reading.lines]
        self._repeats = cache(self._is_repeat)
        likeliest = (-coverage.wanted).argsort(kind="stable")[:_MOST_LINES].tolist()
        self._additions = [
            addition
            for rank, place in enumerate(likeliest)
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
            options = [
                grown
                for *before, last in additions
                if self._fitted(
                    grown := [*chosen, *(one for one in before if self._is_news(one, chosen)), last]
                )
            ]
            now, *then = (coverage.held([chosen, *options])[0] ** 2 @ coverage.wanted).tolist()
            gains = [
                (held - now) / (len(one) - len(chosen)) ** 0.5
                for held, one in zip(then, options, strict=True)
            ]
            if not gains or (max(gains) < _LEAST_GAIN and len(chosen) >= MIN_POINTS):
                return
            chosen = options[gains.index(max(gains))]

    def _split(self, claim: Claim) -> Iterator[Proposal]:
        if parts := halves(claim.text, self._reading.ask):
            yield Proposal(tuple(claim_of(part, claim.lines) for part in parts), "halves")
        elif parts := head_and_tail(claim.text):
            yield Proposal(tuple(claim_of(part, claim.lines) for part in parts), "head and tail")

    def _lines_in(self, start: int, end: int) -> range:
        return range(bisect_left(self._blocks, start), bisect_left(self._blocks, end))

    def _need(self, start: int, end: int) -> float:
        return float(sum(sorted(self._coverage.wanted[self._lines_in(start, end)].tolist())[-3:]))

    def _listings(self) -> list[Listing]:
        ask, answer, lines, _ = self._reading
        found = listings(
            answer[: lines[-1].at + 1], ask, lambda *span: self._need(*span) >= _NEEDED_OF_A_LISTING
        )
        usable = (one for one in found if could_answer(one, ask))
        return sorted(usable, key=lambda one: -self._need(one.start, one.end))[:_MOST_LISTINGS]

    def _entries(self, listing: Listing, room: int, *, is_alone: bool = True) -> tuple[Claim, ...]:
        return self._as_claims(points_of(listing, self._reading.ask, room, is_alone=is_alone), listing)

    def _as_claims(self, points: Sequence[str], listing: Listing) -> tuple[Claim, ...]:
        lines = self._lines_in(listing.start, listing.end)
        return tuple(
            claim_of(point, lines) for point in dict.fromkeys(points) if any(map(str.isalnum, point))
        )

    def _one_for_each_side(self) -> list[Claim]:
        """The likeliest line about each side of a contrast, or each part of a question."""
        ask, chosen = self._reading.ask, list[Claim]()
        places = (-self._coverage.wanted).argsort(kind="stable").tolist()
        for side in (ask.sides or ask.parts)[:MAX_POINTS]:
            claims = (
                claim
                for place in places
                if side & self._reading.lines[place].words
                for claim in self._claims.of_line(place)
            )
            chosen += islice(
                (
                    claim
                    for claim in claims
                    if not (claim.leans or claim in chosen)
                    and (ask.side_told_of(claim.text) == side if ask.sides else side & claim.words)
                ),
                1,
            )
        return chosen if len(chosen) >= MIN_POINTS else []

    def _is_asked_for_by_name(self, listing: Listing) -> bool:
        listed, points = self._reading.ask.listed.lower(), self._entries(listing, MAX_POINTS)
        return bool(listed and points) and points[0].text.lower().startswith(listed)

    def proposals(self) -> Iterator[Proposal]:
        found = self._listings()
        named = [self._lines_in(one.start, one.end) for one in found if self._is_asked_for_by_name(one)]
        for proposal in self._grown([], "lines"):
            # Such a list's details must not cost marks.
            if not any(all(claim.lines[0] in lines for claim in proposal.claims) for lines in named):
                yield proposal
        yield from self._grown(sides, "sides") if (sides := self._one_for_each_side()) else ()
        starts = [(self._entries(one, room), one.form) for one in found for room in (5, 4, 3)]
        starts += [
            (self._as_claims(packed(one, self._reading.ask, room), one), one.form)
            for one in found
            for room in (5, 4)
        ]
        for first, second in combinations(sorted(found, key=lambda one: one.start), 2):
            if first.end <= second.start:  # as the cons go with the pros
                some = self._entries(first, 3, is_alone=False)
                more = self._entries(second, MAX_POINTS - len(some), is_alone=False)
                starts += [(some + more, first.form)] * bool(some and more)
        for start, form in dict.fromkeys(starts):
            if len(start) >= MIN_POINTS:
                yield from self._grown(start, form)


def proposals(reading: Reading, coverage: Coverage) -> list[Proposal]:
    every = _Proposer(reading, coverage).proposals()
    return [one for one in every if len({claim.text for claim in one.claims}) == len(one.claims)]
