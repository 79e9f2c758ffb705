"""Text that shows exactly as written, and wraps well when Chinese and English mix."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells
from textual import _wrap
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from engine.text import HAN
from tui.phrases import printable

_OPENS, _CLOSES = "（《「『“‘", "，。、；：？！）》」』”’…"
# What must stay on one line: a word or a Chinese character, with the punctuation that clings to it.
_UNIT = re.compile(
    rf"[{_OPENS}]{{0,4}}(?:[{HAN}]|[^\s{HAN}{_OPENS}{_CLOSES}]+(?:’\w+)?)[{_CLOSES},.;:?!)]* *|. *"
)


def wrap_editors_like_prose() -> None:
    """TextArea breaks lines at spaces alone, and has no hook for another rule."""
    _wrap.re_chunk = re.compile(rf"(?:{_UNIT.pattern})\s*|\s+")


def text(value: str, style: str = "") -> Content:
    """The only way a user's or a bank's words reach the screen: never parsed as markup."""
    return (
        Content.styled(printable(value).expandtabs(4), style)
        if style
        else Content(printable(value).expandtabs(4))
    )


def line_breaks(line: str, width: int) -> Iterator[int]:
    """Offsets at which to break. Textual breaks at spaces alone, which leaves Chinese lines ragged."""
    used = 0
    for unit in _UNIT.finditer(line):
        offset, word = unit.start(), unit[0].rstrip(" ")
        pieces = chop_cells(word, width) if cell_len(word) > width else [word]
        for piece in pieces:
            if used and used + cell_len(piece) > width:
                yield offset
                used = 0
            used += cell_len(piece)
            offset += len(piece)
        used += unit.end() - offset


class Prose(Widget):
    DEFAULT_CSS = "Prose { height: auto; width: 1fr; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(
        self, content: Content | str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.content = text(content) if isinstance(content, str) else content

    def update(self, content: Content | str) -> None:
        self.content = text(content) if isinstance(content, str) else content
        self.refresh(layout=True)

    def _lines(self, width: int) -> list[Content]:
        return [
            piece
            for line in self.content.split("\n", allow_blank=True)
            for piece in line.divide(list(line_breaks(line.plain, max(width, 2))))
        ]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.content_size.width))


def hanging(lead: Content, rest: Content) -> Widget:
    """`rest` wraps under its own start, clear of `lead`."""
    margin = Prose(lead)
    margin.styles.width = lead.cell_length
    return HorizontalGroup(margin, Prose(rest))
