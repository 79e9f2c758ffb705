"""The question, and the editor for its answer."""

import math
from collections.abc import Callable
from importlib import import_module

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.timer import Timer
from textual.widgets import TextArea

from engine.errors import UserError
from engine.practice.session import Session
from tui import phrases
from tui.keys import key
from tui.screens.page import HOME_KEY, Page
from tui.screens.turn import Turn
from tui.strings import t
from tui.widgets.prose import Prose, text, wrap_editors_like_prose

_PAUSE_SECONDS = 0.4
_HURRY_SECONDS = 20

wrap_editors_like_prose()


class AnswerEditor(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        # Runs before TextArea's own handler, which would draw a pasted escape sequence as it is.
        event.text = phrases.printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))


class InterviewScreen(Page):
    AUTO_FOCUS = "AnswerEditor"
    # None has priority, so each waits behind the keys that were typed before it.
    BINDINGS = [
        key("submit"),
        key("skip"),
        key("give_up"),
        key("hint"),
        key("finish"),
        key("editor", show=False),
        HOME_KEY,
    ]

    _draft_problem = ""
    _pause: Timer | None = None

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._turn = Turn(self, session)

    def heading(self) -> str:
        return self._turn.heading()

    def body(self) -> ComposeResult:
        turn = self.session.turn
        question = turn.question
        with Vertical(classes="body"):
            with VerticalScroll(id="question", classes="panel") as panel:
                level = "●" * question.difficulty + "○" * (3 - question.difficulty)
                difficulty = f"  {level} {t(f'difficulty.{question.difficulty}')}"
                panel.border_title = Content.assemble(text(question.topic), (difficulty, "not bold $warning"))
                panel.border_subtitle = text(phrases.turn_note(self.session.state))
                if question.follows:
                    panel.add_class("following")
                    yield Prose(t("turn.follows", question=question.follows), classes="muted follows")
                yield Prose(question.text, classes="question")
                self._hint = Prose(phrases.hint(question), classes="hint paragraph")
                self._hint.display = turn.hinted
                panel.set_class(turn.hinted, "hinted")
                yield self._hint
            self.editor = AnswerEditor(
                phrases.printable(self.session.draft),
                placeholder=t("answer.placeholder"),
                highlight_cursor_line=False,
                classes="panel",
            )
            self.editor.border_title = t("answer.title")
            yield self.editor

    def on_mount(self) -> None:
        self.editor.move_cursor(self.editor.document.end)
        self._tick()
        self.set_interval(1, self._tick)
        self.call_after_refresh(self._prepare)
        if self.session.turn.question.follows:  # a long question before it must not push it out of sight
            self.call_after_refresh(self.query_one(".question").scroll_visible, animate=False)

    def _prepare(self) -> None:
        with self.host.reporting_errors():
            if not self._turn.is_stale:
                self.session.prepare()

    def _tick(self) -> None:
        if self._turn.is_stale:
            return
        left = self.session.seconds_left
        if left is None:
            self._turn.show_progress(self.session.seconds)
            return
        self._turn.show_progress(math.ceil(left), "bold $error" if left <= _HURRY_SECONDS else "bold")
        # The time is saved with the draft, so that leaving and coming back does not wind the clock back.
        if self.save_draft() and not left and self.is_active and not phrases.too_long(self.editor.text):
            self.notify(t("turn.time_up"), timeout=3)
            self._turn.step(lambda: self.session.submit(self.editor.text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "hint" or (not self._turn.is_stale and self.session.offers_hint)

    def action_hint(self) -> None:
        with self.host.reporting_errors():
            self.session.take_hint()
            self._hint.display = True
            self.query_one("#question").add_class("hinted").scroll_end(animate=False)

    def action_editor(self) -> None:
        from tui.editor import edited

        outcome: str | UserError = self.editor.text
        with self.app.suspend():
            # Textual would not resume after an exception.
            try:
                outcome = edited(self.editor.text)
            except UserError as error:
                outcome = error
        if isinstance(outcome, UserError):
            self.host.report_error(outcome)
        else:
            self.editor.replace(phrases.printable(outcome), (0, 0), self.editor.document.end)
            self.editor.move_cursor(self.editor.document.end)

    def on_text_area_changed(self) -> None:
        self.save_draft()
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE_SECONDS, self._grade_ahead)

    def _grade_ahead(self) -> None:
        import_module("tui.screens.verdict")  # now, rather than after Ctrl+S
        with self.host.reporting_errors():
            if not self._turn.is_stale:
                self.session.grade_ahead()

    def save_draft(self) -> bool:
        """False if it could not be saved. The user is told once, not at each key."""
        try:
            if not self._turn.is_stale:
                self.session.save_draft(self.editor.text)
        except UserError as error:
            if str(error) != self._draft_problem:
                self.host.report_error(error)
            self._draft_problem = str(error)
            return False
        self._draft_problem = ""
        return True

    def action_submit(self) -> None:
        answer = self.editor.text
        if (
            refusal := phrases.too_long(answer)
            if answer.strip()
            else t("answer.empty", key=self.host.key_of("give_up"))
        ):
            self.notify(refusal, severity="warning", markup=False)
        else:
            self._turn.step(lambda: self.session.submit(answer))

    def action_skip(self) -> None:
        self._leave_unanswered(self.session.skip)

    def action_give_up(self) -> None:
        self._leave_unanswered(lambda: self.session.submit(""))

    def action_finish(self) -> None:
        self._leave_unanswered(self.session.finish)

    def _leave_unanswered(self, action: Callable[[], None]) -> None:
        if not self.editor.text.strip():
            self._turn.step(action)
        elif not self._turn.is_stale and self.is_active:
            from tui.screens.choice import Choice

            choice = Choice(t("ask.discard"), t("ask.keep"), t("ask.discard_yes"))
            self.app.push_screen(choice, lambda discard: self._turn.step(action) if discard else None)
