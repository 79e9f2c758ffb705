"""Gets each stored answer its grade, its passages and any comment from the worker."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from engine.bank.model import Question
from engine.errors import UserError
from engine.grading.score import Grade
from engine.interview.attempt import Attempt
from engine.models.client import ModelWorker, WorkerStopped
from engine.progress.attempts import Attempts

_Need = Literal["grade", "comment", "bm25", "fused"]


@dataclass
class _Preparation:
    """Work done for the question on screen, before it is answered."""

    attempt_id: str = ""
    searches: dict[_Need, Future[Any]] = field(default_factory=dict)
    draft: str = ""
    draft_grade: Future[Grade] | None = None
    waiting: Callable[[], None] | None = None  # a newer draft, for when the judge is free


@dataclass
class _Job:
    attempt: Attempt
    root: str
    needs: dict[_Need, Future[Any]]
    is_second_try: bool = False


def _failed(future: Future[Any]) -> bool:
    return future.done() and future.exception() is not None


class Marker:
    """Results arrive on the worker's thread, but are stored by `collect` on the database's."""

    def __init__(self, attempts: Attempts, worker: ModelWorker) -> None:
        self._attempts = attempts
        self._worker = worker
        self._jobs: dict[str, _Job] = {}
        self._unsaved: list[tuple[Attempt, _Need, Future[Any]]] = []
        self._prepared = _Preparation()
        self.failures: dict[str, str] = {}  # why an attempt's grade or comment did not come

    def prepare(self, attempt_id: str, root: str, question: Question) -> None:
        """Look for the passages while the user is still typing."""
        self._prepared = _Preparation(attempt_id, self._search(root, question))

    def grade_ahead(self, question: Question, draft: str) -> None:
        """Grade a draft, in case it is what gets submitted. Only the local judge ever sees one."""
        prepared = self._prepared
        prepared.waiting = None
        if self._worker.settings.uses_llm or not question.rubric or draft in ("", prepared.draft):
            return
        if prepared.draft_grade and not prepared.draft_grade.done():
            prepared.waiting = partial(self.grade_ahead, question, draft)
        else:
            prepared.draft, prepared.draft_grade = draft, self._worker.judge(question, draft, judge="local")

    def request(self, attempt: Attempt, root: str) -> None:
        """`root` is empty when the attempt's bank is gone; its snapshot can still be graded."""
        if attempt.id in self._jobs:
            return
        self.failures.pop(attempt.id, None)
        prepared = _Preparation()
        if self._prepared.attempt_id == attempt.id:
            prepared, self._prepared = self._prepared, prepared
        question, needs = attempt.question, dict[_Need, Future[Any]]()
        if attempt.awaits_grade:
            ahead = prepared.draft_grade if prepared.draft == attempt.answer else None
            needs["grade"] = (
                ahead if ahead and not _failed(ahead) else self._worker.judge(question, attempt.answer, root)
            )
        elif (
            self._worker.settings.uses_llm and attempt.answer and not question.rubric and not attempt.comment
        ):
            needs["comment"] = self._worker.comment(question, attempt.answer, root)
        if attempt.passages is None and root:
            usable = prepared.searches and not _failed(prepared.searches["bm25"])
            needs |= prepared.searches if usable else self._search(root, question)
        self._jobs[attempt.id] = _Job(attempt, root, needs)

    def collect(self) -> bool:
        """Store what has arrived. True if anything had."""
        if self._prepared.waiting:
            self._prepared.waiting()
        waiting, self._unsaved = self._unsaved, []
        for result in waiting:
            self._store(*result)
        arrived = len(self._unsaved) < len(waiting)
        for job in list(self._jobs.values()):
            arrived |= self._collect(job)
        return arrived

    def _collect(self, job: _Job) -> bool:
        attempt, needs = job.attempt, job.needs
        done = {need: future for need, future in needs.items() if future.done()}
        if not job.is_second_try and any(isinstance(f.exception(), WorkerStopped) for f in done.values()):
            # Only once, in case this answer is what stops the worker.
            del self._jobs[attempt.id]
            self.request(self._attempts.get(attempt.id), job.root)
            self._jobs[attempt.id].is_second_try = True
            return self._collect(self._jobs[attempt.id])
        for need, future in done.items():
            self._store(attempt, need, future)
            del needs[need]
        # BM25's passages come at once; the fused ones replace them when the vectors are ready.
        if "fused" in done and not _failed(done["fused"]):
            needs.pop("bm25", None)
        if not needs:
            del self._jobs[attempt.id]
        return bool(done)

    def _store(self, attempt: Attempt, need: _Need, future: Future[Any]) -> None:
        failure = future.exception()
        try:
            if not failure:
                self._write(attempt, need, future.result())
        except UserError as error:
            failure = error
            self._unsaved.append((attempt, need, future))
        if need in ("grade", "comment"):
            self.failures.pop(attempt.id, None)
            if failure:
                self.failures[attempt.id] = str(failure)

    def _write(self, attempt: Attempt, need: _Need, result: Any) -> None:
        if need == "grade":
            self._attempts.set_grade(attempt, result, time.time())
        elif need == "comment":
            self._attempts.set_comment(attempt.id, result)
        else:
            self._attempts.set_passages(attempt.id, result)

    @property
    def has_unsaved(self) -> bool:
        """Results that the disk refused are tried again by each `collect`."""
        return bool(self._unsaved)

    def is_judging(self, attempt_id: str) -> bool:
        return attempt_id in self._jobs and bool({"grade", "comment"} & self._jobs[attempt_id].needs.keys())

    def is_busy_with(self, attempt_id: str) -> bool:
        return attempt_id in self._jobs

    def forget(self) -> None:
        """Drop the work in hand, for a worker that has been stopped."""
        self._jobs.clear()
        self._prepared = _Preparation(self._prepared.attempt_id)

    def _search(self, root: str, question: Question) -> dict[_Need, Future[Any]]:
        return {
            "bm25": self._worker.passages(root, question, use_vectors=False),
            "fused": self._worker.passages(root, question, use_vectors=True),
        }
