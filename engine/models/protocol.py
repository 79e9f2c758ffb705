"""What the app and the worker say to each other: one JSON message a line."""

from typing import Literal

from msgspec import Raw, Struct

from engine.bank.model import Question
from engine.search.ask.answer import Claim
from engine.search.options import SearchSettings, Vocabulary
from engine.search.results import DEPTH, Corpus, Mode

Part = Literal["judge", "reader", "search", "reranker", "queries"]
JudgeChoice = Literal["chosen", "local", "llm", "plain-nli"]
Stage = Literal["idle", "downloading", "loading", "indexing", "storing", "searching", "ready", "failed"]
Trial = tuple[SearchSettings, Vocabulary]  # in place of a bank's own


class Warm(Struct, tag=True):
    """Load the local judge unless an LLM is chosen, then index the bank. Answers None."""

    root: str


class JudgeAnswer(Struct, tag=True):
    """Answers a Grade. "chosen" is the LLM if there is one, with the local judge to fall back on."""

    question: Question
    answer: str
    root: str
    judge: JudgeChoice


class Comment(Struct, tag=True):
    """Answers the LLM's remarks on an answer that has no rubric."""

    question: Question
    answer: str
    root: str


class DraftRubric(Struct, tag=True):
    """Answers the LLM's Written, or None if the note supports too little of it."""

    question: str
    note: str


class ProbeEndpoint(Struct, tag=True):
    """Answers the LLM's Grade of a fixed example."""


class FindPassages(Struct, tag=True):
    """Answers a list of Passage. Without vectors it never waits for a model."""

    root: str
    question: Question
    use_vectors: bool


class Search(Struct, tag=True):
    """Answers a Found for each query, with the models that the mode in `needs` takes."""

    corpus: Corpus
    settings: SearchSettings
    queries: list[str]
    needs: Mode
    depth: int = DEPTH


class LookUp(Struct, tag=True):
    """Answers a bank's best Matches. Unless it is `thorough`, it waits for no model."""

    root: str
    query: str
    thorough: bool


class Ask(Struct, tag=True):
    """Answers an Answer. An LLM's claims come ahead of it, each in a Streamed."""

    root: str
    question: str
    about: Question | None = None  # what the user was looking at; its notes are read first
    # "if_quick" searches a large bank by keyword while it is indexed; "needed" fails without the embedder.
    vectors: Literal["if_quick", "if_possible", "needed"] = "if_possible"
    offline: bool = False
    trial: Trial | None = None


Task = Warm | JudgeAnswer | Comment | DraftRubric | ProbeEndpoint | FindPassages | Search | LookUp | Ask


class Request(Struct):
    id: int
    task: Task


class Reply(Struct, tag=True):
    id: int
    result: Raw = Raw(b"null")
    error: str | None = None


class Streamed(Struct, tag=True):
    id: int
    claim: Claim


class Status(Struct, tag=True, frozen=True):
    part: Part
    stage: Stage = "idle"
    done: int = 0
    total: int = 0
    error: str = ""
    lacks_model: bool = False
