"""The little of a note's Markdown that is drawn: code, bold and tables. So `__init__` survives."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from textual.content import Content

from tui.widgets.prose import text

_MARKUP = re.compile(
    r"^```.*\n(?P<block>(?s:(?!\n```).)*+)\n```$"
    r"|`(?P<code>[^`\n]+)`"
    # Not the stars of `2**8` or `f(**a, **b)`.
    r"|(?<![A-Za-z0-9*/)\]])\*\*(?P<bold>[^\s*/,](?:[^*\n]*[^\s*(])?)\*\*(?![A-Za-z0-9*])"
    r"|(?P<table>^\|.*\|\n\|[-:| ]+\|$(?:\n\|.*\|$)*)",
    re.MULTILINE,
)
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_WIDEST_ALIGNED = 24  # cells; padding a wider column would only make its rows wrap


def _table(markdown: str, style: str) -> Content:
    header, _, *body = markdown.split("\n")
    rows = [
        [note_text(cell.strip().replace("\\|", "|"), style) for cell in _CELL_EDGE.split(line)[1:-1]]
        for line in (header, *body)
    ]
    columns = zip_longest(*rows, fillvalue=Content())
    widths = [min(max(cell.cell_length for cell in column), _WIDEST_ALIGNED) for column in columns]
    lines = [
        text(" │ ", "dim")
        .join(cell + " " * (width - cell.cell_length) for cell, width in zip(row, widths, strict=False))
        .rstrip()
        for row in rows
    ]
    return Content("\n").join([lines[0].stylize("bold"), *lines[1:]])


def _pieces(markdown: str, style: str) -> Iterator[Content]:
    done = 0
    for found in _MARKUP.finditer(markdown):
        yield text(markdown[done : found.start()], style)
        done = found.end()
        if found["bold"]:
            yield note_text(found["bold"], style).stylize("bold")
        elif found["table"]:
            yield _table(found["table"], style)
        else:
            yield text(found["block"] or found["code"] or "", "$secondary")
    yield text(markdown[done:], style)


def note_text(markdown: str, style: str = "") -> Content:
    return Content.assemble(*_pieces(markdown, style))


def cuts_markup(markdown: str, *offsets: int) -> bool:
    return any(found.start() < at < found.end() for found in _MARKUP.finditer(markdown) for at in offsets)
