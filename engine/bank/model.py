"""What a bank holds."""

import hashlib
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import UserError, suggest
from engine.search.options import SearchChanges, Vocabulary
from engine.text import Lang, Span

_LARGE_BANK_CHARS = 500_000


def point_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


class Point(Struct, frozen=True):
    id: str
    text: str
    weight: float


TIERS = ("smoke", "regression", "challenge")


class SearchLabels(Struct, frozen=True, omit_defaults=True):
    """What `tui eval` needs to know about a question, beyond its gold notes."""

    chunks: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()
    type: str = ""
    tier: str = ""


class Question(Struct, frozen=True, omit_defaults=True):
    """A question or a follow-up. One with no rubric is asked but not scored."""

    id: str
    topic: str
    difficulty: int
    text: str
    lang: Lang
    track: str
    gold_docs: tuple[str, ...]
    rubric: tuple[Point, ...]
    followups: tuple["Question", ...] = ()
    follows: str = ""  # for a follow-up, the text of the question it comes after
    tags: tuple[str, ...] = ()
    same_as: str = ""
    draft: bool = False
    source: str = ""  # where an imported question came from

    @property
    def history_key(self) -> str:
        """Translations of one question share a history."""
        return self.same_as or self.id

    @property
    def family(self) -> str:
        """A question, its translations and its follow-ups are one unit when cases are split or resampled."""
        return self.history_key.rpartition(".f")[0] if self.follows else self.history_key


class Written(Struct, frozen=True):
    """An LLM's draft of a rubric, or of a follow-up with its rubric."""

    points: list[str]
    question: str = ""
    followups: list["Written"] = []


class Note(Struct, frozen=True):
    id: str
    path: str  # relative to the bank, with forward slashes
    title: str
    topic: str
    lang: Lang
    body: str
    first_line: int  # the line of the file on which the body starts
    same_as: str = ""  # the note that this translates
    asked_as: dict[str, tuple[str, ...]] = {}  # by heading in lower case: its subject in everyday words


class Chunk(Struct, frozen=True, omit_defaults=True):
    """A section of a note, or a part of a very long one: what search returns."""

    id: str
    doc: str
    path: str
    lines: tuple[int, int]
    headings: tuple[str, ...]
    lang: Lang
    text: str
    excerpt_spans: tuple[Span, ...] = ()  # none if the text is short enough to be one excerpt
    asked_as: tuple[str, ...] = ()

    def part(self, span: Span) -> "Chunk":
        first, last = (self.lines[0] + self.text.count("\n", 0, offset) for offset in span)
        text = self.text[span[0] : span[1]]
        return replace(self, lines=(first, last), text=text, excerpt_spans=(), asked_as=())

    def excerpts(self) -> list["Chunk"]:
        """The chunk in overlapping parts that each hold about one idea."""
        return [self.part(span) for span in self.excerpt_spans] or [self]

    @property
    def place(self) -> str:
        first, last = self.lines
        return f"{self.path}:{first}" if first == last else f"{self.path}:{first}-{last}"

    @property
    def searchable(self) -> str:
        return "\n".join((*self.headings, self.text))


class Problem(Struct, frozen=True, order=True):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Bank(Struct, frozen=True, dict=True):
    id: str
    title: str
    root: str
    notes: tuple[Note, ...]
    questions: tuple[Question, ...]
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    places: dict[str, tuple[str, int]] = {}  # each question's file and line
    search_labels: dict[str, SearchLabels] = {}
    search: SearchChanges = {}
    vocabulary: Vocabulary = Vocabulary()

    @property
    def is_large(self) -> bool:
        """Too large to index while one question is answered."""
        return sum(len(note.body) for note in self.notes) > _LARGE_BANK_CHARS

    def askable(self) -> Iterator[Question]:
        for question in self.questions:
            yield question
            yield from question.followups

    @cached_property
    def by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.askable()}

    def question(self, qid: str) -> Question:
        if qid not in self.by_id:
            raise UserError(f"no question has the id '{qid}'{suggest(qid, self.by_id)}")
        return self.by_id[qid]
