"""The mistake book: topics on the left, the chosen mistake on the right."""

import time
from collections import Counter
from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Tree

from engine.interview.mastery import mastery
from engine.interview.standing import Standing, day_of
from engine.progress.book import SHELVES, Shelf, entries_among, matching, on_shelf
from tui import phrases
from tui.keys import key
from tui.screens.page import Page, WorkerNews
from tui.strings import t
from tui.widgets.entry import entry_views
from tui.widgets.line_input import LineInput
from tui.widgets.prose import Prose, text
from tui.widgets.scores import mastery_bar
from tui.widgets.topic_tree import Branch, TopicTree


class BookScreen(Page):
    AUTO_FOCUS = "#entries"
    LEGEND = "help.book"
    BINDINGS = [
        key("drill"),
        key("ask"),
        key("search"),
        key("filter"),
        key("compare"),
        key("note"),
        key("archive"),
        key("undo", show=False),
        Binding("tab", "app.focus_next", "key.pane", show=False),
        Binding("escape", "back", "key.home", show=False),
        Binding("q", "app.quit", "key.quit", show=False),
    ]

    def __init__(self, shelf: Shelf = "active") -> None:
        super().__init__()
        self._shelf = shelf
        self._moved: list[Standing] = []  # as each was before it was archived or brought back

    def heading(self) -> str:
        return t("book.title")

    def body(self) -> ComposeResult:
        self._tree = TopicTree()
        self._search = LineInput(placeholder=t("book.search"), compact=True, id="search")
        self._search.display = False
        with Horizontal(classes="body"):
            yield Vertical(self._search, self._tree, id="index")
            yield VerticalScroll(id="entry", classes="panel")

    async def on_mount(self) -> None:
        await self._load()

    async def _load(self) -> None:
        now, standings = time.time(), self.coach.book.standings(self.coach.scope)
        self._entries, self._mastery = entries_among(standings), mastery(standings, now)
        self._interview_day = self.coach.settings.interview_day(now)
        await self._list()

    async def _list(self) -> None:
        today = day_of(time.time())
        shelved = (
            entry for entry in self._entries if on_shelf(entry, self._shelf, today, self._interview_day)
        )
        shown = matching(shelved, words=self._search.value)
        self._tree.border_title = f"{t(f'shelf.{self._shelf}')} ({len(shown)})"
        self._tree.show(shown, self._mastery)
        await self._describe()

    @property
    def _entry(self) -> Standing | None:
        chosen = self._tree.chosen
        return chosen.entries[0] if chosen and chosen.is_entry else None

    def _parts(self) -> Iterator[Widget]:
        chosen = self._tree.chosen
        if chosen is None:
            yield Prose(t("book.none_here" if self._entries else "book.empty"), classes="muted")
        elif entry := self._entry:
            yield from entry_views(entry, self.coach.attempts, self._interview_day)
        else:
            yield Prose(chosen.name, classes="question")
            counts = Counter(entry.status for entry in chosen.entries)
            yield Prose(
                phrases.joined(*(f"{t(f'shelf.{s}')} {n}" for s, n in counts.items())), classes="score"
            )
            for topic in dict.fromkeys(entry.topic for entry in chosen.entries):
                yield Prose(mastery_bar(self._mastery.get(topic), 10) + text(f" {topic.rpartition('/')[2]}"))

    async def _describe(self) -> None:
        await self.refill("#entry", self._parts())
        for pane in self.query("#entry"):  # there is none if the app is closing
            pane.scroll_home(animate=False)
        self.refresh_bindings()

    async def on_tree_node_highlighted(self) -> None:
        await self._describe()

    def on_tree_node_selected(self, event: Tree.NodeSelected[Branch]) -> None:
        if self._entry:
            self.query_one("#entry").focus()

    async def on_input_changed(self) -> None:
        await self._list()

    def on_input_submitted(self) -> None:
        self._tree.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("compare", "note", "archive", "ask"):
            return self._entry is not None
        return {"drill": self._tree.chosen is not None, "undo": bool(self._moved)}.get(action, True)

    def action_search(self) -> None:
        self._search.display = True
        self._search.focus()

    def action_back(self) -> None:
        if self._search.display:
            self._search.display, self._search.value = False, ""
            self._tree.focus()
        else:
            self.host.action_home()

    async def action_filter(self) -> None:
        self._shelf = SHELVES[(SHELVES.index(self._shelf) + 1) % len(SHELVES)]
        await self._list()

    def action_drill(self) -> None:
        if self.is_active and (chosen := self._tree.chosen):
            with self.host.reporting_errors():
                self.host.show_session(self.coach.drill(sorted(chosen.entries, key=lambda entry: entry.due)))

    def action_compare(self) -> None:
        from tui.screens.attempts import AttemptsScreen

        if self.is_active and (entry := self._entry):
            self.app.push_screen(AttemptsScreen(self.coach.attempts.of_question(entry.bank, entry.key)))

    def action_ask(self) -> None:
        if self.is_active and (entry := self._entry):
            # The latest answer may have lost nothing.
            attempt_id = entry.lost[0].attempt_id if entry.lost else entry.attempt_id
            self.host.ask_about(self.coach.attempts.get(attempt_id))

    def action_note(self) -> None:
        from tui.screens.note import NoteScreen

        if not self.is_active or (entry := self._entry) is None:
            return

        def save(note: str) -> bool:
            with self.host.reporting_errors():
                if note != entry.note:
                    self.coach.book.set_note(entry, note, time.time())
                    self.call_later(self._load)
                return True
            return False

        self.app.push_screen(NoteScreen(entry.note, save))

    async def action_archive(self) -> None:
        if entry := self._entry:
            with self.host.reporting_errors():
                self.coach.book.set_archived(entry, not entry.archived, time.time())
                self._moved.append(entry)
                undo = self.host.key_of("undo")
                self.notify(t("book.unarchived" if entry.archived else "book.archived", key=undo), timeout=3)
            await self._load()

    async def action_undo(self) -> None:
        with self.host.reporting_errors():
            self.coach.book.set_archived(self._moved[-1], self._moved[-1].archived, time.time())
            self._moved.pop()
        await self._load()

    async def on_worker_news(self, news: WorkerNews) -> None:
        if news.results_arrived:
            await self._load()
