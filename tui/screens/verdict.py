"""The verdict: the score, each point, and the passages behind the lost ones."""

import time
from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from engine.grading.score import SELF_GRADED
from engine.interview.attempt import Attempt
from engine.practice.session import Session
from tui import phrases
from tui.keys import key
from tui.screens.page import HOME_KEY, Page, WorkerNews
from tui.screens.turn import Turn
from tui.strings import t
from tui.widgets.points import answer_view, missing_passage, passage_view, point_views
from tui.widgets.prose import Prose, text
from tui.widgets.scores import score_badge

_ROOM_FOR_WHOLE_PASSAGES = 45


class VerdictPage(Page):
    """One answer's verdict, which can be overruled."""

    AUTO_FOCUS = "#verdict"
    LEGEND = "help.grading"
    # Where a key has two bindings, `check_action` lets one through, so that the footer names what it does.
    BINDINGS = [
        Binding("1", "overrule(0)", "key.overrule", key_display="1-5"),
        Binding("1", "tick(0)", "key.tick", key_display="1-5"),
        *(Binding(str(position + 1), f"toggle_point({position})", show=False) for position in range(1, 5)),
        Binding("0", "none_hit", "key.none"),
        key("ask"),
        key("passages"),
        Binding("e", "edit", "key.rubric"),
    ]

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self.attempt = attempt
        self._whole_passages = self.app.size.height >= _ROOM_FOR_WHOLE_PASSAGES
        self._shown: object = None

    def body(self) -> ComposeResult:
        self._shown = self._appearance()
        yield VerticalScroll(*self._parts(), id="verdict", classes="body")

    def _notice(self) -> str:
        """What to say in place of a score."""
        marker, worker = self.coach.marker, self.coach.worker
        failure = marker.failures.get(self.attempt.id)
        if not self.attempt.question.rubric:
            asking = t("verdict.asking") if marker.is_judging(self.attempt.id) else ""
            return t("verdict.no_comment", cause=failure) if failure else asking
        if self.attempt.grade:
            return ""
        if failure:
            return f"{t('verdict.no_judge')}\n{failure}"
        if worker.settings.uses_llm and worker.status["judge"].stage in ("idle", "ready"):
            return t("verdict.asking")
        return t("verdict.grading" if worker.status["judge"].stage == "ready" else "verdict.waiting")

    def _appearance(self) -> object:
        return self.attempt, self._notice(), self._whole_passages

    def _parts(self) -> Iterator[Widget]:
        attempt = self.attempt
        yield Prose(attempt.question.text, classes="muted recap-above")
        if not attempt.question.rubric:
            yield Prose(t("verdict.unscored"), classes="score")
            if remark := t("verdict.comment", comment=attempt.comment) if attempt.comment else self._notice():
                yield Prose(text(remark, "$accent"), classes="caution")
            passage = attempt.passage("")
            yield passage_view(passage, whole=True) if passage else missing_passage(attempt)
        elif attempt.grade is None or attempt.score is None:
            yield Prose(text(self._notice(), "$warning"), classes="score")
        else:
            badge = score_badge(phrases.points(attempt.score), attempt.score)
            note = text(phrases.grade_note(attempt), "dim")
            yield Prose(Content.assemble(badge, f"  {phrases.arithmetic(attempt)}  ", note), classes="score")
            for caution in phrases.cautions(attempt.grade):
                yield Prose(text(caution, "$accent"), classes="caution")
        yield from point_views(attempt, whole_passages=self._whole_passages)
        yield Prose(attempt.question.text, classes="muted recap-below")
        yield answer_view(attempt)

    async def _redraw(self) -> None:
        self.attempt = self.coach.attempts.get(self.attempt.id)
        if self._shown == self._appearance():
            return
        self._shown = self._appearance()
        await self.refill("#verdict", self._parts())
        self.refresh_bindings()

    async def on_worker_news(self, news: WorkerNews) -> None:
        await self._redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        grade, has_points = self.attempt.grade, bool(self.attempt.question.rubric)
        ticking = has_points and (grade is None or grade.judge == SELF_GRADED)
        return {
            "next": not self.attempt.awaits_grade,
            "later": self.attempt.awaits_grade,
            "none_hit": self.attempt.awaits_grade,
            "overrule": has_points and not ticking,
            "tick": ticking,
            "passages": has_points,
            "edit": has_points,
        }.get(action, True)

    async def action_toggle_point(self, position: int) -> None:
        if position < len(self.attempt.question.rubric):
            with self.host.reporting_errors():
                self.coach.attempts.toggle_point(self.attempt.id, position, time.time())
            await self._redraw()

    action_overrule = action_tick = action_toggle_point

    async def action_none_hit(self) -> None:
        with self.host.reporting_errors():
            self.coach.attempts.self_grade(self.attempt, time.time())
        await self._redraw()

    def action_edit(self) -> None:
        from tui.screens.rubric import RubricScreen

        def save(_: str, rubric: list[dict[str, object]]) -> None:
            self.coach.library.set_rubric(self.attempt, rubric)
            self.notify(t("review.saved"), timeout=4)

        with self.host.reporting_errors():
            question = self.coach.library.question_now(self.attempt)
            points = [(point.weight, point.text) for point in question.rubric]
            if self.is_active:
                self.app.push_screen(RubricScreen(question.text, points, save, rewordable=False))

    def action_ask(self) -> None:
        if self.is_active:
            self.host.ask_about(self.attempt)

    async def action_passages(self) -> None:
        self._whole_passages = not self._whole_passages
        await self._redraw()


class VerdictScreen(VerdictPage):
    """In an interview."""

    BINDINGS = [
        Binding("enter", "next", "key.next"),
        Binding("enter", "later", "key.later"),
        key("finish"),
        HOME_KEY,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session.attempt())
        self._turn = Turn(self, session)

    def heading(self) -> str:
        return self._turn.heading()

    def on_mount(self) -> None:
        self._turn.show_progress(self.attempt.seconds)

    def action_next(self) -> None:
        self._turn.step(self._turn.session.proceed)

    action_later = action_next

    def action_finish(self) -> None:
        self._turn.step(self._turn.session.finish)


class PastVerdictScreen(VerdictPage):
    """Opened from a report, which is where an exam's verdicts are first seen."""

    BINDINGS = [Binding("escape,enter", "dismiss", "key.back")]

    def heading(self) -> str:
        return phrases.joined(self.attempt.question.topic, phrases.moment(self.attempt.at))
