"""The report: scores by topic, and what to study next."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from engine.interview.attempt import Attempt
from engine.interview.report import Report, StudyItem, build_report
from engine.interview.state import InterviewState
from tui import phrases
from tui.keys import key
from tui.screens.page import HOME_KEY, Page, WorkerNews
from tui.strings import t
from tui.widgets.menu import Item, Menu
from tui.widgets.prose import Prose, hanging, text
from tui.widgets.scores import score_badge, score_bar, score_colour


def _panel(title: str, children: list[Widget]) -> Widget:
    panel = VerticalGroup(*children, classes="panel")
    panel.border_title = title
    return panel


def _study_view(item: StudyItem) -> Widget:
    chunk = item.passage.chunk if item.passage else None
    title = phrases.joined(item.topic, *chunk.headings[-1:]) if chunk else item.topic
    heading = (
        Content.assemble(text(title, "bold"), "\n", text(chunk.place, "$primary")) if chunk else text(title)
    )
    points = (hanging(text("○ ", "$warning"), text(point.text)) for point in item.points)
    return VerticalGroup(Prose(heading), *points, classes="study")


def _answer_label(attempt: Attempt) -> Content:
    score = attempt.score
    shown = text("   - ", "dim") if score is None else text(f"{score:4.1f} ", f"bold {score_colour(score)}")
    return shown + text("↳ " * (attempt.kind != "main") + " ".join(attempt.question.text.split()))


def _summary(report: Report) -> Iterator[Widget]:
    mean = text(t("report.no_score"), "bold")
    if report.mean is not None:
        mean = score_badge(f"{report.mean:.1f}", report.mean) + text(f" {t('report.mean')}", "bold")
    yield Prose(Content.assemble(mean, "   ", text(phrases.tally(report), "dim")), classes="score")
    if report.topics:
        rows = [
            hanging(
                score_bar(row.mean, 10) + "  ",
                text(row.topic) + text(f"  {t('count.answers', n=row.answers)}", "dim"),
            )
            for row in report.topics
        ]
        yield _panel(t("report.topics"), rows)
        yield _panel(
            t("report.study"), [*map(_study_view, report.study)] or [Prose(t("report.nothing_lost"))]
        )


class ReportScreen(Page):
    AUTO_FOCUS = "#report"
    BINDINGS = [
        Binding("tab", "app.focus_next", "key.answers"),
        key("new"),
        key("book", "app.book"),
        HOME_KEY,
        Binding("enter", "app.home", show=False),
        Binding("q", "app.quit", "key.quit"),
    ]

    def __init__(self, state: InterviewState) -> None:
        super().__init__()
        self._state = state

    def heading(self) -> str:
        return phrases.joined(t("report.title"), phrases.moment(self._state.started))

    def body(self) -> ComposeResult:
        yield VerticalScroll(*self._parts(), id="report", classes="body")

    def _parts(self) -> Iterator[Widget]:
        attempts = self.coach.attempts.of_interview(self._state.id)
        headline, *panels = _summary(build_report(attempts, self._state.skipped))
        items = [Item(_answer_label(attempt), partial(self._open, attempt)) for attempt in attempts]
        answers = [Menu(*items, id="answers", classes="panel", title=t("report.answers"))] if items else []
        yield from (headline, *panels[:1], *answers, *panels[1:])

    def _open(self, attempt: Attempt) -> None:
        from tui.screens.verdict import PastVerdictScreen

        self.app.push_screen(PastVerdictScreen(attempt), lambda _: self._redraw())

    async def _redraw(self) -> None:
        lines = [menu.highlighted for menu in self.query(Menu) if menu.has_focus]
        await self.refill("#report", self._parts())
        for menu, line in zip(self.query(Menu), lines, strict=False):
            menu.focus().highlighted = line

    def action_new(self) -> None:
        with self.host.reporting_errors():
            self.host.show_session(self.coach.start_another(self._state))

    async def on_worker_news(self, news: WorkerNews) -> None:
        if news.results_arrived:
            await self._redraw()
