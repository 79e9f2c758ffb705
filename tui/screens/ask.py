"""Ask the notes: a question, the claims that answer it, and where each comes from."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from itertools import starmap

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from engine.bank.model import Bank, Chunk
from engine.interview.attempt import Attempt
from engine.models.protocol import Ask
from engine.search.ask.answer import Answer, Claim
from engine.search.results import checked_query
from engine.search.tokens import tokenize
from tui import asking, phrases
from tui.screens.page import Page, WorkerNews
from tui.strings import t
from tui.widgets.line_input import LineInput
from tui.widgets.link import Link
from tui.widgets.markdown import note_text
from tui.widgets.prose import Prose, text


class AskScreen(Page):
    """Opened on an answer, it starts by asking why the first lost point holds."""

    AUTO_FOCUS = "#ask"
    # Without priority, the field and the pane would take the arrows for scrolling.
    BINDINGS = [
        Binding("down", "choose", "key.choose", key_display="↑↓", priority=True),
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("escape", "dismiss", "key.back"),
    ]

    def __init__(self, bank: Bank, attempt: Attempt | None = None, question: str = "") -> None:
        super().__init__()
        self._bank, self._about = bank, attempt.question if attempt else None
        self._offered = asking.why_questions(attempt) if attempt else []
        self._question = question or next(iter(self._offered), "")
        self._pending: Future[Answer] | None = None
        self._streamed: list[Claim] = []
        self._shown: object = None

    def heading(self) -> str:
        return t("asked.title")

    def body(self) -> ComposeResult:
        with Vertical(classes="body"):
            yield LineInput(placeholder=t("asked.placeholder"), id="ask", classes="panel")
            yield VerticalScroll(id="answered", can_focus=False)

    async def on_mount(self) -> None:
        await (self._ask(self._question) if self._question else self._redraw())

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            # A bare "why?" is about the point.
            await self._ask(event.value if tokenize(event.value) or not self._offered else self._offered[0])

    async def _ask(self, question: str) -> None:
        with self.host.reporting_errors():
            self._question, self._streamed = checked_query(question), []
            task = Ask(self._bank.root, self._question, self._about, "if_quick")
            self._pending = self.coach.worker.ask(task, self._streamed.append)
            self.query_one("#ask", Input).focus().select_all()
        await self._redraw()

    async def on_worker_news(self, news: WorkerNews) -> None:
        await self._redraw()

    async def _redraw(self) -> None:
        appearance = self._pending, self._pending and self._pending.done(), len(self._streamed)
        if appearance != self._shown:
            self._shown = appearance
            await self.refill("#answered", self._parts())
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "choose" or bool(self.query(Link))

    def action_choose(self) -> None:
        self.focus_next()

    def _parts(self) -> Iterator[Widget]:
        if (pending := self._pending) is None:
            yield Prose(t("asked.about"), classes="muted")
            return
        yield Prose(self._question, classes="question asked")
        if not pending.done():
            yield from starmap(self._claim, enumerate(self._streamed, 1))
            yield Prose(t("asked.reading"), classes="muted")
        elif error := pending.exception():
            yield Prose(text(f"{t('asked.failed')}\n{error}", "$warning"), classes="caution")
        else:
            yield from self._answer(pending.result())
        if pending.done() and (others := [one for one in self._offered if one != self._question]):
            yield Prose(t("asked.others"), classes="muted")
            yield from (
                Link(text("› ", "$primary") + text(one), partial(self._ask, one), classes="offer")
                for one in others
            )

    def _answer(self, answer: Answer) -> Iterator[Widget]:
        yield from starmap(self._claim, enumerate(answer.claims, 1))
        if answer.refused and answer.retrieved and self._question in self._offered:
            # A point comes from the notes, so its passage is worth reading even so.
            chunk = answer.retrieved[0]
            yield Prose(text(t("asked.no_reason"), "$warning"), classes="caution")
            passage = Content.assemble(note_text(chunk.text), "\n", text(phrases.source(chunk), "$primary"))
            yield Link(passage, partial(self._open, chunk))
        elif answer.refused:
            yield Prose(text(t("asked.refused"), "$warning"), classes="caution")
            for chunk in answer.retrieved[:1]:
                nearest = text(t("asked.nearest", source=phrases.source(chunk)), "$primary")
                yield Link(nearest, partial(self._open, chunk))
        yield from (Prose(text(caution, "$accent"), classes="caution") for caution in asking.cautions(answer))

    def _claim(self, number: int, claim: Claim) -> Widget:
        source = text(f"[{number}] {asking.source(claim)}", "$warning" if claim.unchecked else "$primary")
        return Link(
            Content.assemble(note_text(claim.text), "\n", source), partial(self._open, claim.citation.cited)
        )

    def _open(self, passage: Chunk) -> None:
        from tui.screens.notes import PassageScreen

        self.app.push_screen(PassageScreen(self._bank, passage))
