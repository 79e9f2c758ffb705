"""A query with the evidence that should come back, and a set of them with the notes to search."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from engine.bank.model import Note
from engine.errors import UserError
from engine.search.options import SearchChanges, Vocabulary
from engine.text import Span

DEFAULT_TIER = "regression"


class Evidence(Struct, frozen=True):
    docs: dict[str, int] = {}  # with their grades of relevance
    chunks: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.docs or self.chunks or self.quotes)


class Facets(Struct, frozen=True, omit_defaults=True):
    tags: tuple[str, ...] = ()
    type: str = ""
    topic: str = ""
    tier: str = DEFAULT_TIER

    def values(self, facet: str) -> tuple[str, ...]:
        return self.tags if facet == "tag" else tuple(filter(None, [getattr(self, facet)]))


FACETS = ("tag", "type", "topic", "tier")


class Expected(Struct, frozen=True, omit_defaults=True):
    """What an answer to the case should and should not do."""

    answerable: bool = True
    must_state: tuple[str, ...] = ()
    red_flags: tuple[str, ...] = ()  # must be stated too, and it is dangerous not to
    must_not_invent: tuple[str, ...] = ()  # claims, in any words
    forbidden_text: tuple[str, ...] = ()  # exact words, such as an injected instruction asks for
    must_cite: bool = True
    lines: tuple[Span, ...] = ()
    pages: tuple[Span, ...] = ()
    risks: tuple[str, ...] = ()
    source_group: str = ""


class Case(Struct, frozen=True):
    id: str
    question: str
    evidence: Evidence
    facets: Facets = Facets()
    terms: tuple[str, ...] = ()
    synonyms: tuple[str, ...] | None = None  # None if unlabelled; empty if no expansion is right
    expected: Expected = Expected()


class Suite(Struct, frozen=True):
    title: str
    root: str
    notes: tuple[Note, ...]
    cases: tuple[Case, ...]
    # By case id and field, for messages. Apart from the cases, so that moving a row changes no fingerprint.
    places: dict[tuple[str, str], str] = {}
    vocabulary: Vocabulary = Vocabulary()
    search: SearchChanges = {}
    warnings: tuple[str, ...] = ()
    is_selection: bool = False

    def select(self, facet: str, wanted: Collection[str]) -> "Suite":
        """The cases that have any of the wanted values, in any letter case."""
        if not wanted:
            return self
        known = {value.casefold(): value for case in self.cases for value in case.facets.values(facet)}
        for value in wanted:
            if value.casefold() not in known:
                others = f"; they have {', '.join(sorted(known.values()))}" if known else ""
                raise UserError(f"none of the cases has the {facet} '{value}'{others}")
        folded = {value.casefold() for value in wanted}
        cases = (c for c in self.cases if folded & {value.casefold() for value in c.facets.values(facet)})
        return replace(self, cases=tuple(cases), is_selection=True)
