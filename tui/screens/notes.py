"""Browse and search the notes: a list on the left, the chosen note on the right."""

from concurrent.futures import Future

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from engine.bank.model import Bank, Chunk, Note
from engine.models.protocol import LookUp
from engine.search.results import MAX_QUERY_CHARS, Match
from engine.text import Lang
from tui.keys import key
from tui.screens.page import Page, WorkerNews
from tui.strings import t
from tui.widgets.line_input import LineInput
from tui.widgets.note_view import NoteView
from tui.widgets.prose import text


class _Line(Option):
    def __init__(self, note: Note, passage: Chunk | None = None) -> None:
        title = passage.headings[-1] if passage and passage.headings else note.title or note.id
        super().__init__(Content.assemble(text(title), "\n", text(f" {note.topic or note.path}", "dim")))
        self.note, self.passage = note, passage


class NotesScreen(Page):
    """Typing searches by keyword, and Enter by meaning too."""

    AUTO_FOCUS = "#notes"
    BINDINGS = [
        key("search"),
        key("ask"),
        key("language"),
        Binding("tab", "app.focus_next", "key.pane"),
        Binding("down", "to_list", show=False),
        Binding("escape", "back", "key.home"),
    ]

    def __init__(self, lang: Lang) -> None:
        super().__init__()
        self._lang = lang
        self._pending: Future[list[Match]] | None = None

    def heading(self) -> str:
        return t("notes.title")

    def body(self) -> ComposeResult:
        self._notes = {note.id: note for note in self.coach.bank.notes}
        self._search = LineInput(
            placeholder=t("notes.search"), compact=True, max_length=MAX_QUERY_CHARS, id="search"
        )
        self._list = OptionList(id="notes", classes="panel")
        with Horizontal(classes="body"):
            yield Vertical(self._search, self._list, id="index")
            yield NoteView(id="entry", classes="panel")

    async def on_mount(self) -> None:
        await self._browse()

    def _translated(self) -> set[str]:
        return {name for note in self._notes.values() if note.same_as for name in (note.id, note.same_as)}

    async def _browse(self) -> None:
        translated = self._translated()
        notes = (
            note for note in self._notes.values() if note.lang == self._lang or note.id not in translated
        )
        await self._fill([_Line(note) for note in notes], t("notes.title"))

    async def _fill(self, lines: list[_Line], title: str) -> None:
        self._list.border_title = f"{title} ({len(lines)})"
        self._list.set_options(lines).highlighted = 0 if lines else None
        if not lines:
            await self.query_one(NoteView).show(None)

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(line := event.option, _Line) and line is self._list.highlighted_option:
            await self.query_one(NoteView).show(line.note, line.passage)

    def on_option_list_option_selected(self) -> None:
        self.query_one(NoteView).focus()

    async def _look_up(self, *, thorough: bool) -> None:
        self._pending = None
        if not (query := self._search.value.strip()):
            await self._browse()
            return
        with self.host.reporting_errors():
            self._pending = self.coach.worker.look_up(LookUp(self.coach.bank.root, query, thorough))

    async def on_input_changed(self) -> None:
        await self._look_up(thorough=False)

    async def on_input_submitted(self) -> None:
        self._list.focus()
        await self._look_up(thorough=True)

    async def on_worker_news(self, news: WorkerNews) -> None:
        if (pending := self._pending) and pending.done():
            self._pending = None
            with self.host.reporting_errors():
                chunks = (match.chunk for match in pending.result())
                found = [_Line(self._notes[chunk.doc], chunk) for chunk in chunks if chunk.doc in self._notes]
                await self._fill(found, t("notes.found"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        offered = {
            "language": bool(self._translated()) and not self._search.value,
            "to_list": self._search.has_focus,
        }
        return offered.get(action, True)

    def action_search(self) -> None:
        self._search.focus()

    def action_to_list(self) -> None:
        self._list.focus()

    def action_ask(self) -> None:
        from tui.screens.ask import AskScreen

        if self.is_active:
            self.app.push_screen(AskScreen(self.coach.bank, question=self._search.value.strip()))

    async def action_language(self) -> None:
        self._lang = "en" if self._lang == "zh" else "zh"
        await self._browse()

    def action_back(self) -> None:
        if self._search.value or self._search.has_focus:
            self._search.value = ""
            self._list.focus()
        else:
            self.host.action_home()


class PassageScreen(Page):
    """What a citation opens."""

    AUTO_FOCUS = "NoteView"
    BINDINGS = [Binding("escape,enter", "dismiss", "key.back")]

    def __init__(self, bank: Bank, passage: Chunk) -> None:
        super().__init__()
        self._note = next((note for note in bank.notes if note.id == passage.doc), None)
        self._passage = passage

    def heading(self) -> str:
        return " / ".join(self._passage.headings) or self._passage.doc

    def body(self) -> ComposeResult:
        yield Vertical(NoteView(classes="panel"), classes="body")

    async def on_mount(self) -> None:
        await self.query_one(NoteView).show(self._note, self._passage)
