"""Work out which chunks count as each piece of a case's evidence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.bank.model import Chunk
from engine.errors import UserError
from engine.search.tokens import units
from eval.cases.model import Case, Suite

_SHINGLE = 3  # words, or Chinese characters
_OVERLAP = 0.6  # of the quotation, or of the chunk if that is shorter
_LEAST_OF_QUOTE = 0.2
_NEAR_BEST = 0.9

Shingle = tuple[str, ...]


class Gold(NamedTuple):
    name: str  # a doc's id, or the id of a passage's first chunk
    grade: int
    docs: set[str]
    positions: set[int]  # any one of these chunks will do
    is_passage: bool


def _shingles(said: tuple[str, ...], size: int) -> set[Shingle]:
    return {said[start : start + size] for start in range(len(said) - size + 1)}


def quote_share(quote: str, text: str) -> float:
    """How much of a quotation the text holds, or of the text the quotation, if that is more."""
    size = min(len(units(quote)), _SHINGLE) or 1
    wanted, held = (_shingles(units(words), size) for words in (quote, text))
    return len(wanted & held) / (min(len(wanted), len(held)) or 1)


class GoldFinder:
    def __init__(self, suite: Suite, chunks: Sequence[Chunk]) -> None:
        self._suite = suite
        self._chunks = chunks
        self._by_id = {chunk.id: position for position, chunk in enumerate(chunks)}
        self._by_doc: dict[str, set[int]] = defaultdict(set)
        for position, chunk in enumerate(chunks):
            self._by_doc[chunk.doc].add(position)
        quotes = {quote: units(quote) for case in suite.cases for quote in case.evidence.quotes}
        self._quoted = {
            quote: _shingles(said, min(len(said), _SHINGLE) or 1) for quote, said in quotes.items()
        }
        self._holders: dict[Shingle, list[int]] = {
            part: [] for parts in self._quoted.values() for part in parts
        }
        self._sizes: list[int] = []
        lengths = set(map(len, self._holders))
        for position, chunk in enumerate(chunks if lengths else ()):
            said = units(chunk.searchable)
            self._sizes.append(len(_shingles(said, _SHINGLE)))
            for length in lengths:
                for part in _shingles(said, length) & self._holders.keys():
                    self._holders[part].append(position)

    def golds(self, case: Case) -> list[Gold]:
        """A doc is gold as a whole unless the case names a passage in it."""
        found = [self._chunk(case, name) for name in case.evidence.chunks]
        found += [self._quote(case, quote) for quote in case.evidence.quotes]
        passages: list[Gold] = []
        for gold in found:
            # Passages that one chunk can satisfy are one piece of evidence.
            same = [other for other in passages if other.positions & gold.positions]
            passages = [other for other in passages if other not in same]
            passages.append(
                gold._replace(positions=gold.positions.union(*(other.positions for other in same)))
            )
        narrowed = {doc for gold in passages for doc in gold.docs}
        docs = case.evidence.docs.items()
        return passages + [
            Gold(doc, grade, {doc}, self._by_doc[doc], False) for doc, grade in docs if doc not in narrowed
        ]

    def _refuse(self, case: Case, field: str, cause: str) -> UserError:
        places = self._suite.places
        return UserError(f"{places.get((case.id, field)) or places.get((case.id, ''), case.id)}: {cause}")

    def _chunk(self, case: Case, name: str) -> Gold:
        doc = name.rpartition("#")[0]
        if name not in self._by_id:
            cause = f"no chunk has the id '{name}'; that note has #1 to #{len(self._by_doc[doc])}"
            raise self._refuse(case, "chunks", cause)
        return Gold(name, 1, {doc}, {self._by_id[name]}, True)

    def _quote(self, case: Case, quote: str) -> Gold:
        parts, allowed = self._quoted[quote], case.evidence.docs
        in_chunks, in_docs = Counter[int](), Counter[str]()
        for part in parts:
            holders = [at for at in self._holders[part] if not allowed or self._chunks[at].doc in allowed]
            in_chunks.update(holders)
            in_docs.update({self._chunks[at].doc for at in holders})
        least = max(_OVERLAP * len(parts), _NEAR_BEST * max(in_docs.values(), default=0))
        docs = {doc for doc, shared in in_docs.items() if shared >= least}
        if not docs:
            where = f"is not in {', '.join(allowed)}" if allowed else "is in no note"
            raise self._refuse(case, "quotes", f"the quotation '{quote[:40]}' {where}; copy it from the note")
        positions = {
            at
            for at, shared in in_chunks.items()
            if self._chunks[at].doc in docs
            and shared >= max(_OVERLAP * min(len(parts), self._sizes[at]), _LEAST_OF_QUOTE * len(parts))
        }
        name = self._chunks[min(positions)].id if positions else f"{min(docs)}#split:{quote[:20]}"
        return Gold(name, 1, docs, positions, True)


def ranked_names(positions: Iterable[int], golds: list[Gold], chunks: Sequence[Chunk]) -> list[str]:
    """What a ranking returned, each thing once: docs, or chunks if the gold has a passage."""
    by_passage = any(gold.is_passage for gold in golds)
    names = {at: gold.name for gold in golds for at in gold.positions}
    return list(
        dict.fromkeys(names.get(at) or (chunks[at].id if by_passage else chunks[at].doc) for at in positions)
    )
