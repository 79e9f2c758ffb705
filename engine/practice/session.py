"""One interview, held by this process. Each step is on disk before it shows."""

import time
from random import Random
from typing import TYPE_CHECKING

from filelock import BaseFileLock

from engine.bank.model import Bank
from engine.grading.score import GAVE_UP, MAX_ANSWER_CHARS, all_missed, check_answer, tidy
from engine.interview.attempt import Attempt
from engine.interview.machine import advance
from engine.interview.picker import Pick, SoFar, pick, reason_for
from engine.interview.report import Report, build_report
from engine.interview.state import InterviewState, Turn
from engine.progress.interviews import SavedInterview

if TYPE_CHECKING:
    from engine.practice.coach import Coach


class Session:
    def __init__(self, coach: "Coach", bank: Bank, saved: SavedInterview, lock: BaseFileLock) -> None:
        self.bank = bank
        self.state = saved.state
        self.draft = self._stored_draft = saved.draft
        self._coach = coach
        self._lock = lock
        self._asked_at = time.monotonic() - saved.draft_seconds
        if self.state.phase == "select":
            self._step("route")

    @property
    def turn(self) -> Turn:
        assert self.state.turn
        return self.state.turn

    @property
    def seconds(self) -> float:
        """Time spent on this question, leaving out any time with the interview closed."""
        return time.monotonic() - self._asked_at

    def attempt(self) -> Attempt:
        """The answer just submitted."""
        return self._coach.attempts.get(self.state.attempt_id)

    def prepare(self) -> None:
        """Call once the question is showing, to use the time that the user spends typing."""
        self._coach.warm_up(self.bank)
        self._coach.marker.prepare(self.state.attempt_id, self.bank.root, self.turn.question)

    def save_draft(self, text: str) -> None:
        if self.state.phase == "ask":
            self.draft = text
            self._coach.interviews.save_draft(self.state.id, text, self.seconds)
            self._stored_draft = text

    @property
    def has_unsaved_draft(self) -> bool:
        """True while closing would lose text, because the last save failed."""
        return bool(self.draft.strip()) and self.draft != self._stored_draft

    def grade_ahead(self) -> None:
        """Call in a pause, so that the verdict is ready if the draft is submitted as it stands."""
        if self.state.phase == "ask" and len(self.draft) <= MAX_ANSWER_CHARS:
            self._coach.marker.grade_ahead(self.turn.question, tidy(self.draft))

    def submit(self, answer: str) -> None:
        """Store the answer; grading follows in the background. A blank one is "I don't know"."""
        if self.state.phase != "ask":
            return
        check_answer(answer)
        question, answer = self.turn.question, tidy(answer)
        attempt = Attempt(
            id=self.state.attempt_id,
            interview_id=self.state.id,
            bank=self.bank.id,
            kind=self.turn.kind,
            question=question,
            answer=answer,
            at=time.time(),
            seconds=self.seconds,
            grade=all_missed(question.rubric, GAVE_UP) if question.rubric and not answer else None,
            hinted=self.turn.hinted,
        )
        self._step("submit", attempt)
        if self.state.plan.exam_seconds:
            self._coach.marker.request(attempt, self.bank.root)

    @property
    def seconds_left(self) -> float | None:
        limit = self.state.plan.exam_seconds
        return max(limit - self.seconds, 0) if limit else None

    @property
    def offers_hint(self) -> bool:
        return bool(self.turn.question.rubric) and not self.state.plan.exam_seconds

    def take_hint(self) -> None:
        if self.state.phase == "ask" and self.offers_hint:
            state = advance(self.state, "hint", self._pick)
            with self._coach.db.transaction():
                self._coach.interviews.save(state)
                self._coach.interviews.save_draft(state.id, self.draft, self.seconds)
            self._stored_draft = self.draft
            self.state.turn = state.turn  # the same step as before, so the screen stays current

    def request_grade(self) -> None:
        """Call once the verdict is due: after `submit`, or on resuming there."""
        self._coach.marker.request(self.attempt(), self.bank.root)
        self._coach.warm_up(self.bank)

    def skip(self) -> None:
        self._step("skip")

    def proceed(self) -> None:
        """Leave the verdict. What comes next depends on the grade as it now stands, overrules included."""
        self._step("proceed", self.attempt())

    def finish(self) -> None:
        self._step("finish")

    def attempts(self) -> list[Attempt]:
        return self._coach.attempts.of_interview(self.state.id)

    def report(self) -> Report:
        return build_report(self.attempts(), self.state.skipped)

    @property
    def is_marked(self) -> bool:
        """Whether every grade and passage that can come has come."""
        self._coach.marker.collect()
        return not any(self._coach.marker.is_busy_with(attempt.id) for attempt in self.attempts())

    def close(self) -> None:
        self._lock.release()

    def _step(self, trigger: str, attempt: Attempt | None = None) -> None:
        state = advance(self.state, trigger, self._pick, attempt)
        with self._coach.db.transaction(flush=trigger == "submit"):
            self._coach.interviews.save(state)
            if attempt and trigger == "submit":
                self._coach.attempts.add(attempt)
        self.state, self._asked_at = state, time.monotonic()
        self.draft = self._stored_draft = ""

    def _pick(self, state: InterviewState) -> Pick | None:
        plan, position = state.plan, len(state.asked)
        if position < len(plan.pinned) and not plan.from_agenda:
            return Pick(plan.pinned[position], "chosen")
        learner = self._coach.learner(self.bank, plan.lang)
        if position < len(plan.pinned):
            return Pick(plan.pinned[position], reason_for(plan.pinned[position], learner))
        scores = [a.score for a in self.attempts() if a.kind == "main" and a.score is not None]
        # An exam's next question must not tell how the last one went.
        so_far = SoFar(state.asked, [] if plan.exam_seconds else scores, state.started)
        # Seeded by position, so that a resumed interview goes on as it would have.
        return pick(
            plan.pool(self.bank), so_far, learner, self._coach.settings.mix, Random(f"{plan.seed}/{position}")
        )
