"""Review a bank's drafts, one at a time."""

from collections.abc import Callable, Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widget import Widget

from engine.bank.editing import Item
from engine.bank.importing.review import Review
from engine.bank.model import Question
from tui import phrases
from tui.screens.page import HOME_KEY, Page
from tui.screens.rubric import RubricScreen
from tui.strings import t
from tui.widgets.bars import TopBar
from tui.widgets.prose import Prose, hanging, text

_CONTEXT_CHARS = 1200


def _rubric(points: list[tuple[float, str]]) -> Iterator[Widget]:
    for weight, point in points:
        yield hanging(text(f"{phrases.points(weight):>3}  ", "bold $accent"), text(point))


def _points(question: Question) -> list[tuple[float, str]]:
    return [(point.weight, point.text) for point in question.rubric]


class ReviewScreen(Page):
    AUTO_FOCUS = "#draft"
    BINDINGS = [
        Binding("enter,a", "accept", "key.accept"),
        Binding("e", "edit", "key.edit"),
        Binding("d", "drop", "key.drop"),
        Binding("r", "redraft", "key.redraft"),
        Binding("u", "undo", "key.undo_review"),
        Binding("right", "move(1)", "key.skip", priority=True),
        Binding("left", "move(-1)", "key.earlier", show=False, priority=True),
        HOME_KEY,
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._position = review, 0
        self._bodies = {note.id: note.body for note in review.bank.notes}

    def heading(self) -> str:
        return t("review.title")

    @property
    def _question(self) -> Question | None:
        waiting = self._review.waiting
        return waiting[self._position % len(waiting)] if waiting else None

    @property
    def _redraft(self) -> Item | None:
        flag = self._review.flag(self._question) if self._question else None
        return flag.redraft if flag else None

    def body(self) -> ComposeResult:
        yield VerticalScroll(id="draft", classes="body")

    async def on_mount(self) -> None:
        await self._redraw()

    def _parts(self) -> Iterator[Widget]:
        if (question := self._question) is None:
            yield Prose(t("review.none"), classes="muted")
            return
        yield Prose(phrases.joined(question.topic, question.source), classes="muted")
        yield Prose(question.text, classes="question score")
        yield from _rubric(_points(question))
        if self._review.flag(question):
            yield Prose(
                text(t("review.changed" if self._redraft else "review.gone"), "$warning"), classes="paragraph"
            )
            yield from _rubric([(p["weight"], p["point"]) for p in (self._redraft or {}).get("rubric", ())])
        for followup in question.followups:
            yield Prose(f"↳ {followup.text}", classes="muted paragraph")
            yield from _rubric(_points(followup))
        body = self._bodies[question.gold_docs[0]]
        found = next(
            (at for words in (question.text, question.rubric[0].text[:12]) if (at := body.find(words)) >= 0),
            0,
        )
        note = Prose(
            body[body.rfind("\n#", 0, found) + 1 :][:_CONTEXT_CHARS].strip(), classes="panel muted paragraph"
        )
        note.border_title = t("review.note")
        yield note

    async def _redraw(self) -> None:
        self.query_one(TopBar).show_aside(text(f"{t('review.left', n=len(self._review.waiting))} "))
        await self.refill("#draft", self._parts())
        self.query_one("#draft").scroll_home(animate=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("accept", "edit", "drop", "move"):
            return self._question is not None
        return {"undo": self._review.can_undo, "redraft": self._redraft is not None}.get(action, True)

    async def _settle(self, how: Callable[[Question], None]) -> None:
        if question := self._question:
            with self.host.reporting_errors():
                self._position = self._review.waiting.index(question)
                how(question)
                self.coach.library.note_change()
            await self._redraw()

    async def action_accept(self) -> None:
        await self._settle(self._review.accept)

    async def action_drop(self) -> None:
        await self._settle(self._review.drop)

    async def action_redraft(self) -> None:
        fresh = {
            key: value
            for key, value in (self._redraft or {}).items()
            if key in ("question", "rubric", "source")
        }
        await self._settle(lambda question: self._review.accept(question, fresh))

    def action_edit(self) -> None:
        if not self.is_active or (question := self._question) is None:
            return

        def save(words: str, rubric: list[Item]) -> None:
            self._review.accept(question, {"question": words, "rubric": rubric})
            self.coach.library.note_change()

        self.app.push_screen(
            RubricScreen(question.text, _points(question), save, rewordable=True), lambda _: self._redraw()
        )

    async def action_undo(self) -> None:
        with self.host.reporting_errors():
            self._position = self._review.undo()
            self.coach.library.note_change()
        await self._redraw()

    async def action_move(self, step: int) -> None:
        self._position += step
        await self._redraw()
