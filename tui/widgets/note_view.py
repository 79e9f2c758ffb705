"""A whole note, with one passage marked and scrolled to."""

import re
from collections.abc import Iterator

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from engine.bank.model import Chunk, Note
from tui.widgets.markdown import note_text
from tui.widgets.prose import Prose, text

_HEADING = re.compile(r"^#{1,6} .*", re.MULTILINE)
_LINES_AROUND = 300  # more would take too long to lay out; search reaches the rest


def _styled(markdown: str) -> Content:
    return note_text(markdown).highlight_regex(_HEADING, style="bold $primary")


def _parts(note: Note, passage: Chunk | None) -> Iterator[Widget]:
    lines = note.body.split("\n")
    first, last = (line - note.first_line for line in passage.lines) if passage else (0, -1)
    start, end = max(first - _LINES_AROUND, 0), last + 1 + _LINES_AROUND
    before, after = "\n".join(lines[start:first]), "\n".join(lines[last + 1 : end])
    if before.strip():
        yield Prose(_styled("…\n" * bool(start) + before.lstrip("\n")))
    if passage:
        head, found, tail = "\n".join(lines[first : last + 1]).partition(passage.text)
        marked = note_text(found, "bold $accent" if head.strip() or tail.strip() else "")
        yield Prose(Content.assemble(note_text(head), marked, note_text(tail)), classes="cited")
    yield Prose(_styled((after if passage else after.lstrip("\n")).rstrip() + "\n…" * (end < len(lines))))


class NoteView(VerticalScroll):
    async def show(self, note: Note | None, passage: Chunk | None = None) -> None:
        async with self.batch():
            await self.remove_children()
            if note and self.is_attached:
                await self.mount_all(_parts(note, passage))
        self.border_title = text(note.title or note.id) if note else ""
        self.border_subtitle = text(passage.place if passage else note.path) if note else ""
        self.call_after_refresh(self._scroll_to_passage)

    def _scroll_to_passage(self) -> None:
        top = next((cited.virtual_region.y for cited in self.query(".cited")), 0)
        self.scroll_to(y=max(top - 2, 0), animate=False)
