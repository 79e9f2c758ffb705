"""Which passages a question is answered from, by whom, and what happens when the LLM fails."""

import re
import time
from collections.abc import Callable, Collection
from functools import cached_property

from msgspec.structs import replace

from engine.endpoint import endpoint_of
from engine.errors import UserError
from engine.grading.local_judge import Network
from engine.home import Home
from engine.models.loader import ModelLoader
from engine.models.protocol import Ask
from engine.search.ask.answer import EXTRACTED, Answer, Claim
from engine.search.ask.extraction import extract
from engine.search.ask.generation import MalformedReplyError, Writer, generate
from engine.search.ask.support import Judge
from engine.search.results import Match
from engine.settings import Settings

Retrieve = Callable[[Ask, Collection[str]], tuple[list[Match], bool]]  # says whether it used the vectors

_PASSAGES, _PASSAGES_OF_CONTEXT = 4, 1
_BEFORE_A_REMARK = re.compile(r"(.{8,}[?？])[^?？\w]*+\w[^?？]*+$", re.DOTALL)


class Asker:
    def __init__(
        self, home: Home, settings: Settings, models: ModelLoader, retrieve: Retrieve, judge: Judge
    ) -> None:
        self._home = home
        self._settings = settings
        self._models = models
        self._retrieve = retrieve
        self._judge = judge

    @cached_property
    def _reader(self) -> Network:
        with self._models.reporting("reader"):
            return self._models.reader()

    @cached_property
    def _writer(self) -> Writer:
        from engine.models.chat import ChatClient

        return ChatClient(endpoint_of(self._settings, self._home.keys_file))

    def answer(self, task: Ask, on_claim: Callable[[Claim], None]) -> Answer:
        started = time.perf_counter()
        answer = self._answer(task, on_claim)
        # A remark or an order after the question mark can throw the reader off.
        if answer.refused and answer.author == EXTRACTED and (asked := _BEFORE_A_REMARK.match(task.question)):
            alone = self._answer(replace(task, question=asked[1], offline=True), on_claim)
            if alone.claims:
                answer = replace(
                    answer, claims=alone.claims, retrieved=alone.retrieved, confidence=alone.confidence
                )
        return replace(answer, milliseconds=round(1000 * (time.perf_counter() - started), 1))

    def _answer(self, task: Ask, on_claim: Callable[[Claim], None]) -> Answer:
        found, used_vectors = self._retrieve(task, ())
        near = self._retrieve(task, task.about.gold_docs)[0] if task.about else []
        first = near[:_PASSAGES_OF_CONTEXT]
        matches = [*first, *(m for m in found if all(m.chunk != one.chunk for one in first))][:_PASSAGES]
        if self._settings.uses_llm and not task.offline and matches:
            answer = self._generate(task.question, matches, on_claim)
        else:
            answer = extract(task.question, matches, self._reader)
        return replace(answer, keywords_only=not used_vectors)

    def _generate(self, question: str, matches: list[Match], on_claim: Callable[[Claim], None]) -> Answer:
        try:
            answer = generate(
                question, [match.chunk for match in matches], self._writer, self._judge, on_claim
            )
        except UserError as error:
            try:
                extracted = extract(question, matches, self._reader)
            except UserError as local_error:
                raise UserError(f"the LLM failed: {error}\n{local_error}") from local_error
            return replace(
                extracted, llm_failure=str(error), malformed=isinstance(error, MalformedReplyError)
            )
        if answer.refused and answer.dropped:
            # Losing every claim does not show that the notes lack the answer.
            extracted = extract(question, matches, self._reader)
            return replace(extracted, dropped=answer.dropped, usage=answer.usage)
        return answer
