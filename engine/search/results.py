"""What search takes and returns. Kept apart from the searcher, so that the screen need not import it."""

import hashlib
from functools import cached_property
from typing import Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

from engine.bank.model import Chunk
from engine.errors import UserError
from engine.search.options import Vocabulary

Mode = Literal["bm25", "vector", "hybrid", "hybrid+rerank"]
MODES: tuple[Mode, ...] = get_args(Mode)

DEPTH = 100  # candidates from each channel
MAX_QUERY_CHARS = 2_000


def checked_query(text: str) -> str:
    if not 0 < len(query := text.strip()) <= MAX_QUERY_CHARS:
        raise UserError(f"a query has 1 to {MAX_QUERY_CHARS:,} characters; this has {len(query):,}")
    return query


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


class Corpus(Struct, frozen=True, dict=True):
    name: str  # stays the same when the chunks change, so that their old indexes can be cleared away
    chunks: list[Chunk]
    vocabulary: Vocabulary
    translated: dict[str, str]  # from a note to its version in the other language

    @cached_property
    def fingerprint(self) -> str:
        return digest(self)


class Hit(NamedTuple):
    position: int  # of the chunk in its corpus
    score: float


class Analysis(Struct, frozen=True):
    """How the keyword channel read a query."""

    tokens: list[str]
    terms: list[str]
    expansions: dict[str, tuple[str, ...]]


class Found(Struct, frozen=True):
    """One query's hits in the mode that was asked for, and in the modes that it is built on."""

    analysis: Analysis
    hits: dict[Mode, list[Hit]]
    milliseconds: dict[Mode, float]  # lacks the reranked mode if that did not take its usual time


class Match(Struct, frozen=True):
    chunk: Chunk
    rank: int  # from 1
    held: float  # the share of the query's words that it holds, with rare words counting for more


class Passage(Struct, frozen=True):
    """The excerpt that teaches a rubric point, and the part of it that says the point."""

    point_id: str  # empty for a follow-up that has no rubric
    chunk: Chunk
    key_span: tuple[int, int]

    @property
    def key_text(self) -> str:
        return self.chunk.text[self.key_span[0] : self.key_span[1]]
