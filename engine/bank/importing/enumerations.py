"""The enumerations that could be an answer, each as the first points of a rubric."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.bank.importing.claims import Claim, claim_of
from engine.bank.importing.listings import Form, Listing, listings
from engine.bank.importing.networks import Floats
from engine.bank.importing.points import packed, points_of
from engine.bank.importing.ratings import Reading
from engine.bank.importing.relevance import could_answer
from engine.bank.questions import MAX_POINTS
from engine.text import width

_MOST = 3  # the likeliest
_NEEDED = 0.45  # of its three most wanted lines together
_SHORT = 300


class Enumerations:
    def __init__(self, reading: Reading, wanted: Floats) -> None:
        self._ask, answer, lines, _ = reading
        self._blocks, self._wanted = [line.at for line in lines], wanted
        found = listings(answer[: lines[-1].at + 1], self._ask, lambda *span: self._need(*span) >= _NEEDED)
        usable = (one for one in found if could_answer(one, self._ask))
        self._found = sorted(usable, key=lambda one: -self._need(one.start, one.end))[:_MOST]
        self._short = list(self._short_lists())

    def _lines_in(self, start: int, end: int) -> range:
        return range(bisect_left(self._blocks, start), bisect_left(self._blocks, end))

    def _need(self, start: int, end: int) -> float:
        return float(sum(sorted(self._wanted[self._lines_in(start, end)].tolist())[-3:]))

    def _as_claims(self, points: Sequence[str], listing: Listing) -> tuple[Claim, ...]:
        lines = self._lines_in(listing.start, listing.end)
        return tuple(
            claim_of(point, lines) for point in dict.fromkeys(points) if any(map(str.isalnum, point))
        )

    def _entries(self, listing: Listing, room: int, *, is_alone: bool = True) -> tuple[Claim, ...]:
        return self._as_claims(points_of(listing, self._ask, room, is_alone=is_alone), listing)

    def asked_for_by_name(self) -> list[range]:
        """The lines of each whose names alone are the answer."""
        listed = self._ask.listed.lower()
        firsts = (claim for one in self._found if listed for claim in self._entries(one, MAX_POINTS)[:1])
        return [claim.lines for claim in firsts if claim.text.lower().startswith(listed)]

    def _short_lists(self) -> Iterator[tuple[range, list[frozenset[str]]]]:
        for one in self._found:
            said = [entry.claim() for entry in one.entries]
            if one.form == "items" and len(said) <= MAX_POINTS + 2 and width("".join(said)) <= _SHORT:
                yield self._lines_in(one.start, one.end), [claim_of(text, range(0)).words for text in said]

    def cuts_a_short_list(self, claims: Sequence[Claim]) -> bool:
        """Nothing tells which of its entries a candidate would leave out."""
        return any(
            all(claim.lines[0] in lines for claim in claims)
            and not all(
                any(2 * len(entry & claim.words) > len(entry) for claim in claims) for entry in entries
            )
            for lines, entries in self._short
        )

    def starts(self) -> Iterator[tuple[tuple[Claim, ...], Form]]:
        """Some leave room for other lines."""
        for one in self._found:
            yield from ((self._entries(one, room), one.form) for room in (5, 4, 3))
            yield from ((self._as_claims(packed(one, self._ask, room), one), one.form) for room in (5, 4))
        for first, second in combinations(sorted(self._found, key=lambda one: one.start), 2):
            if first.end <= second.start:  # as the cons go with the pros
                some = self._entries(first, 3, is_alone=False)
                more = self._entries(second, MAX_POINTS - len(some), is_alone=False)
                if some and more:
                    yield some + more, first.form
