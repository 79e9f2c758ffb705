"""An answer as lines: each sentence, heading and table row, with where it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bank.importing.blocks import Block
from engine.bank.importing.sentences import sentences_of
from engine.search.tokens import tokenize

_MOST_BLOCKS, _MOST_LINES = 80, 60  # what is further down is detail
_READ_AT_MOST = 400  # characters of a line


class Line(NamedTuple):
    text: str
    at: int  # its block's place in the answer
    number: int  # its place in that block
    words: frozenset[str]
    tokens: list[str]  # the same, in order


def lines_of(answer: Sequence[Block]) -> list[Line]:
    lines: list[Line] = []
    for at, block in enumerate(answer[:_MOST_BLOCKS]):
        if block.kind not in ("code", "picture") and len(lines) < _MOST_LINES:
            texts = sentences_of(block.text) if block.kind in ("paragraph", "item") else (block.text,)
            for number, text in enumerate(texts[: _MOST_LINES - len(lines)]):
                tokens = tokenize(text[:_READ_AT_MOST])
                lines.append(Line(text, at, number, frozenset(tokens), tokens))
    return lines
