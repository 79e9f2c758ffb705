"""What every kind of source file is read into: a flat run of headings and content."""

import re
from typing import Literal

from msgspec import Struct

from engine.text import HAN

# A question that is not a heading (bold, `Q:`, a <summary>) lies under whatever heading is open.
INLINE_LEVEL = 7

_WIDE = f"{HAN}\u3000-\u303f\uff00-\uffef"
_WRAPPED_CHINESE = re.compile(f"(?<=[{_WIDE}])(?<!\u3000)[^\\S\n]*+\n\\s*(?=[{_WIDE}])")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]")


class Block(Struct, frozen=True):
    kind: Literal["heading", "paragraph", "item", "row", "code", "picture"]
    text: str
    place: int  # a line, a page or a row
    level: int = 0  # of a heading; or how deep a list item is
    bold: tuple[str, ...] = ()
    is_question: bool = False  # the layout says so, whatever the words
    cells: tuple[str, ...] = ()  # of a table's row; its first row is its header
    number: int = 0  # of an item in a numbered list
    is_quoted: bool = False


class Document(Struct, frozen=True):
    blocks: list[Block]
    front: dict[str, str] = {}
    unit: Literal["line", "page", "row"] = "line"


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def unwrapped(text: str) -> str:
    """Hard-wrapped lines as one."""
    return " ".join(without_controls(_WRAPPED_CHINESE.sub("", text)).split())
