"""Which judge grades an answer, and what happens when the LLM fails."""

import threading
from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from engine.bank.model import Point, Question, Written
from engine.cache import ContentCache
from engine.endpoint import endpoint_of
from engine.errors import UserError
from engine.grading.llm_judge import LlmError, LlmJudge
from engine.grading.local_judge import LocalJudge
from engine.grading.score import Grade, Verdict
from engine.home import Home
from engine.models.catalog import JUDGE
from engine.models.loader import ModelLoader
from engine.models.protocol import JudgeAnswer
from engine.search.reranking import ScorePairs
from engine.search.results import Passage
from engine.settings import Settings

_PROBE = Question(
    *("probe", "", 1, "What does a cache do?", "en", "", ()),
    rubric=(Point("1", "A cache keeps copies of data", 5), Point("2", "A cache can hold stale data", 5)),
)


class Judges:
    def __init__(
        self,
        home: Home,
        settings: Settings,
        models: ModelLoader,
        passages: Callable[[str, Question], list[Passage]],
    ) -> None:
        self._home = home
        self._settings = settings
        self._models = models
        self._passages = passages
        self._cache = ContentCache(home.cache / "judged")
        self._one_local, self._one_llm = threading.Lock(), threading.Lock()

    @cached_property
    def _local(self) -> LocalJudge:
        with self._models.reporting("judge"):
            return LocalJudge(self._models.judge())

    @cached_property
    def _llm(self) -> LlmJudge:
        from engine.models.chat import ChatClient

        return LlmJudge(ChatClient(endpoint_of(self._settings, self._home.keys_file)), self._cache)

    @cached_property
    def _plain_nli(self) -> ScorePairs:
        with self._models.reporting("judge"):
            return self._models.plain_nli()

    def warm(self) -> object:
        """With an LLM, the local model is not even downloaded until it is needed."""
        return self._llm if self._settings.uses_llm else self._local

    def grade(self, task: JudgeAnswer) -> Grade:
        question, answer = task.question, task.answer
        if task.judge == "plain-nli":
            return self._grade_plainly(question, answer)
        if task.judge == "local" or (task.judge == "chosen" and not self._settings.uses_llm):
            return self.grade_locally(question, answer)
        try:
            with self._one_llm:
                return self._llm.grade(question, answer, self._background(task.root, question))
        except UserError as llm_error:
            if task.judge == "llm":
                raise
            try:
                return replace(self.grade_locally(question, answer), llm_failure=str(llm_error))
            except UserError as local_error:
                raise LlmError(f"the LLM failed: {llm_error}\n{local_error}") from local_error

    def comment(self, root: str, question: Question, answer: str) -> str:
        with self._one_llm:
            return self._llm.comment(question, answer, self._background(root, question))

    def draft(self, question: str, note: str) -> Written | None:
        from engine.grading.llm_drafts import write_rubric

        with self._one_llm:
            return write_rubric(self._llm.chat, question, note)

    def test_endpoint(self) -> Grade:
        with self._one_llm:
            return self._llm.grade(_PROBE, "It keeps copies of data close at hand.", [], fresh=True)

    def grade_locally(self, question: Question, answer: str) -> Grade:
        with self._one_local:
            return self._local.grade(question, answer)

    def _background(self, root: str, question: Question) -> list[Passage]:
        """An answer can still be judged when its bank has moved or broken since."""
        try:
            return self._passages(root, question) if root else []
        except UserError:
            return []

    def _grade_plainly(self, question: Question, answer: str) -> Grade:
        """The baseline: the untrained model, the answer as premise, one pass for each point."""
        key = ("plain-nli", JUDGE.revision, answer, question.rubric)
        if grade := self._cache.get(key, Grade):
            return grade
        chances = self._plain_nli([(answer, point.text) for point in question.rubric])
        verdicts = tuple(
            Verdict(point.id, "hit" if chance > 0.5 else "miss", round(max(chance, 1 - chance), 3))
            for point, chance in zip(question.rubric, chances, strict=True)
        )
        self._cache.put(key, grade := Grade("plain-nli", verdicts))
        return grade
