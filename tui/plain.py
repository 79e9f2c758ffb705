"""The interview line by line, for screen readers, awkward IMEs and pipes."""

import io
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.errors import UserError
from engine.files import read_stream
from engine.interview.attempt import Attempt
from engine.interview.plan import Plan
from engine.models.protocol import Ask
from engine.practice.coach import Coach
from engine.practice.session import Session
from engine.search.results import checked_query
from tui import phrases, printing
from tui.editor import edited
from tui.printing import say
from tui.strings import t
from tui.waiting import Waiter


class PlainInterview:
    """At a terminal it stops after each verdict for overrules. From a pipe it reads nothing but answers."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._waiter = Waiter(coach.worker)
        self._interactive = sys.stdin.isatty()
        self._input_ended = False
        self._draft_problem = ""
        if self._interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  gives input() line editing that knows wide characters
        elif sys.stdin.seekable():
            sys.stdin = io.StringIO(read_stream(sys.stdin.buffer))

    def open(self, plan: Plan) -> Session:
        if saved := self._coach.interrupted():
            say(t("ask.resume", summary=phrases.unfinished(saved)), err=not self._interactive)
            if not self._interactive:
                say(t("plain.resume_hint"), err=True)
            elif self._agrees(t("plain.confirm_resume")):
                return self._coach.resume(saved.state)
        return self._coach.start(plan)

    def run(self, session: Session) -> None:
        say(t("plain.intro"))
        try:
            self._conduct(session)
        except UserError:
            if session.has_unsaved_draft:  # this is its only copy
                say(t("answer.title"), session.draft, err=True)
            raise
        finally:
            session.close()

    def _conduct(self, session: Session) -> None:
        try:
            while session.state.phase != "report":
                if session.state.phase == "ask":
                    self._ask(session)
                else:
                    self._show_verdict(session)
            self._show_report(session)
        except KeyboardInterrupt:
            if session.has_unsaved_draft:
                session.save_draft(session.draft)
            say("", t("plain.saved"), t("plain.resume_hint"), err=True)

    def _succeeds(self, action: Callable[[], object]) -> bool:
        """At a terminal the user can mend a failure and try again. A pipe would run into its next answer."""
        try:
            action()
        except UserError as error:
            if self._input_ended or not self._interactive:
                raise
            say(str(error), err=True)
            return False
        return True

    def _save_draft(self, session: Session, text: str) -> None:
        """The session keeps a draft that the disk refuses. The user is told once, not at each line."""
        problem = ""
        try:
            session.save_draft(text)
        except UserError as error:
            problem = str(error)
        if problem and problem != self._draft_problem and self._interactive:
            say(problem, err=True)
        self._draft_problem = problem

    def _show_report(self, session: Session) -> None:
        if session.state.plan.exam_seconds:
            self._waiter.until(lambda: session.is_marked)
            say(*map(self._waiter.explain, set(self._coach.marker.failures.values())), err=True)
            say(*printing.answer_lines(session.attempts()))
        self._coach.marker.collect()
        say("", *printing.report_lines(session.report()))

    def _read(self, prompt: str = "") -> str | None:
        try:
            return None if self._input_ended else input(prompt).removeprefix("\ufeff").removesuffix("\r")
        except EOFError:
            self._input_ended = True
            return None

    def _agrees(self, prompt: str) -> bool:
        return not phrases.as_command(self._read(prompt) or "").startswith(("n", "不", "否"))

    def _ask(self, session: Session) -> None:
        if self._input_ended:
            session.finish()
            return
        say("", *printing.question_lines(session.state))
        session.prepare()
        if session.draft:
            say(t("plain.draft"), session.draft)
        asking = session.state
        while session.state is asking:
            self._succeeds(partial(self._take_line, session, self._read()))
            # A line cannot be cut short, so the limit is applied as each one ends.
            if session.state is asking and session.seconds_left == 0 and not phrases.too_long(session.draft):
                say(t("turn.time_up"))
                self._succeeds(partial(session.submit, session.draft))

    def _take_line(self, session: Session, line: str | None) -> None:
        command = "." if line is None else phrases.as_command(line)
        if (line is None and not session.draft.strip()) or command == ":finish":
            session.finish()
        elif command == ".":
            self._submit(session)
        elif command == ":idk":
            session.submit("")
        elif command == ":skip":
            session.skip()
        elif command == ":hint":
            session.take_hint()
            say(phrases.hint(session.turn.question) if session.offers_hint else t("plain.no_hint"))
        elif command == ":edit" and self._interactive:
            self._edit(session)
        elif command == ":clear":
            self._save_draft(session, "")
        elif command == ":quit":
            raise KeyboardInterrupt
        else:
            self._save_draft(session, f"{session.draft}\n{line}" if session.draft else line or "")
            self._refuse_if_too_long(session)
            if self._interactive:
                session.grade_ahead()

    def _edit(self, session: Session) -> None:
        self._succeeds(lambda: session.save_draft(edited(session.draft)))
        say(t("plain.draft"), session.draft)

    def _refuse_if_too_long(self, session: Session) -> bool:
        refusal = phrases.too_long(session.draft)
        if refusal and (self._input_ended or not self._interactive):
            raise UserError(f"{refusal}\n{t('plain.resume_hint')}")
        if refusal:
            say(refusal, t("plain.clear_hint"), err=True)
        return bool(refusal)

    def _submit(self, session: Session) -> None:
        if self._refuse_if_too_long(session):
            return
        if self._interactive and not session.draft.strip():
            say(t("plain.empty"))
        else:
            session.submit(session.draft)

    def _show_verdict(self, session: Session) -> None:
        session.request_grade()
        self._wait_for_marks(session)
        attempt = session.attempt()
        if failure := self._coach.marker.failures.get(attempt.id):
            say(self._waiter.explain(failure), err=True)
        say("", *printing.verdict_lines(attempt))
        if self._interactive and attempt.question.rubric:
            self._take_overrules(attempt)
        self._coach.marker.collect()
        while not self._succeeds(session.finish if self._input_ended else session.proceed):
            if phrases.as_command(self._read(f"{t('key.next')} [Enter] ") or "") == ":quit":
                raise KeyboardInterrupt

    def _wait_for_marks(self, session: Session) -> None:
        marker, attempt_id = self._coach.marker, session.state.attempt_id

        def judged() -> bool:
            marker.collect()
            return not marker.is_judging(attempt_id)

        def downloading() -> bool:
            status = self._coach.worker.status["judge"]
            return status.stage == "downloading" and status.total > 0

        def explained() -> bool:
            marker.collect()
            # A pipe waits for the fused passages too, so that the same input gives the same output.
            return not marker.is_busy_with(attempt_id) or (
                (self._interactive or session.bank.is_large) and session.attempt().passages is not None
            )

        self._waiter.until(lambda: judged() or (self._interactive and downloading()))
        if not judged() and self._agrees(t("plain.wait")):
            self._waiter.until(judged)
        self._waiter.until(explained)

    def _ask_notes(self, attempt: Attempt, typed: str) -> None:
        from tui.asking import ask_aloud, why_questions

        try:
            question = checked_query(typed or why_questions(attempt)[0])
            say(question)
            root = self._coach.library.open(attempt.bank).root
            ask_aloud(self._coach.worker, self._waiter, Ask(root, question, attempt.question, "if_quick"))
        except UserError as error:
            say(str(error), err=True)

    def _take_overrules(self, attempt: Attempt) -> None:
        count = len(attempt.question.rubric)
        while typed := phrases.as_command(
            line := self._read(t("plain.overrule" if attempt.grade else "plain.tick")) or ""
        ):
            if typed == ":quit":
                raise KeyboardInterrupt
            if typed.startswith("?"):
                self._ask_notes(attempt, line.strip()[1:].strip())
                continue
            if not re.fullmatch(rf"[1-{count}\s,、]+" if attempt.grade else rf"[1-{count}\s,、]+|0", typed):
                say(t("plain.bad_number", n=count))
                continue
            if self._succeeds(partial(self._toggle_points, attempt, typed)):
                attempt = self._coach.attempts.get(attempt.id)
                say(*printing.verdict_lines(attempt))

    def _toggle_points(self, attempt: Attempt, typed: str) -> None:
        with self._coach.db.transaction():
            self._coach.attempts.self_grade(attempt, time.time())
            for digit in sorted(set(re.findall("[1-9]", typed))):
                self._coach.attempts.toggle_point(attempt.id, int(digit) - 1, time.time())
