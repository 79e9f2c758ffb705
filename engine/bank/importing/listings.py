"""The enumerations in an answer: lists, numbered or bold paragraphs, subheadings and tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from engine.bank.importing.asking import Ask
from engine.bank.importing.blocks import Block
from engine.bank.importing.entries import OUTLINE, Entry, entry_of, rows_of
from engine.bank.importing.sentences import NUMBERING, as_claim, is_whole, sentences_of
from engine.text import width

Form = Literal["items", "parts", "table", "names"]

_NUMERALS = {
    mark: number for marks in ("一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨") for number, mark in enumerate(marks, 1)
}
_LONGEST_TITLE = 80
_NAMES_FOLLOW = re.compile(r"(?:包括|包含|分为|有|[:：]|[例比]如| include | are )[:：]?\s*")
_BETWEEN_NAMES = re.compile(r"(?:、|,? and |, |以及|和(?=[^、]*$))(?![^()（）]*[)）])")
_LONGEST_NAME, _ESSAY = 36, 140


class Listing(NamedTuple):
    form: Form
    start: int  # its first block's place in the answer
    end: int
    lead: str  # the words that bring it in
    entries: list[Entry]
    is_numbered: bool = False
    has_essays: bool = False  # under its titles


def number_of(block: Block) -> int:
    found = NUMBERING.match(block.text) if block.kind in ("paragraph", "item", "heading") else None
    mark = next(filter(None, found.groups())) if found else ""
    return block.number or _NUMERALS.get(mark) or int(mark or 0)


def is_title(block: Block) -> bool:
    """A heading, or a short bold line that stands for one."""
    is_bold = bool(block.bold) and len(block.bold[0]) >= len(NUMBERING.sub("", block.text).rstrip("：:。 "))
    is_stress = block.text.endswith(("。", ".")) and not number_of(block)  # a bold sentence heads nothing
    return block.kind == "heading" or (is_bold and not is_stress and width(block.text) <= _LONGEST_TITLE)


def _style(block: Block) -> tuple[str, int] | None:
    """Blocks of one style head the entries of one enumeration."""
    if block.kind in ("heading", "item"):
        return ("numbered" if number_of(block) else block.kind), block.level
    if block.kind == "paragraph" and number_of(block):
        return "numbered", 0
    if block.kind != "paragraph" or not block.bold:
        return None
    has_headline = block.bold[0].endswith(("。", ".")) and block.text[:-1].startswith(block.bold[0])
    return ("bold", 0) if has_headline or is_title(block) else None


def _closes(block: Block, first: Block) -> bool:
    """It belongs to something that the enumeration is only a part of."""
    if block.kind == "heading":
        return first.kind != "heading" or block.level < first.level
    is_above = block.level < first.level if block.kind == "item" else number_of(block) > 0
    return first.kind == "item" and is_above


def _heads(answer: Sequence[Block], start: int) -> tuple[list[int], int]:
    """Where each entry of the enumeration that starts here begins, and where the last one ends."""
    first, heads, is_apart = answer[start], [start], False
    for at, block in enumerate(answer[start + 1 :], start + 1):
        if _style(block) == _style(first):
            last = answer[heads[-1]]
            # Prose ends a list of bullets, unless each bullet is a title for the prose under it.
            if (number_of(first) and number_of(block) != number_of(last) + 1) or (
                is_apart and block.kind == "item" and not number_of(block) and not is_title(last)
            ):
                return heads, at
            heads.append(at)
            is_apart = False
        elif _closes(block, first):
            return heads, at
        is_apart |= block.kind == "paragraph"
    return heads, len(answer)


def _lead(answer: Sequence[Block], start: int) -> str:
    before = (
        block for block in answer[max(start - 2, 0) : start][::-1] if block.kind not in ("picture", "code")
    )
    return next((sentences_of(block.text)[-1] for block in before), "")


def _named_in(block: Block, at: int) -> Iterator[Listing]:
    """A sentence such as "The states are solid, liquid and gas"."""
    for sentence in sentences_of(block.text.replace("`", "")):
        for found in reversed(list(_NAMES_FOLLOW.finditer(sentence))):
            run = re.split("[，。；]|等|,? etc", sentence[found.end() :])[0].rstrip(".")
            names = [name.strip() for name in _BETWEEN_NAMES.split(run)]
            if len(names) >= 3 and all(0 < width(name) <= _LONGEST_NAME and is_whole(name) for name in names):
                yield Listing(
                    "names", at, at + 1, sentence[: found.end()], [Entry(name, "", "") for name in names]
                )
                break


def _of_heads(answer: Sequence[Block], heads: list[int], end: int, ask: Ask) -> Listing:
    first, lead = answer[heads[0]], _lead(answer, heads[0])
    if first.kind != "item" and heads[0] and answer[heads[0] - 1].kind == "item":
        lead = ""  # the end of another list brings nothing in
    entries = [
        entry
        for head, stop in pairwise([*heads, end])
        if (entry := entry_of(answer[head], answer[head + 1 : stop], is_title(answer[head]), ask))
    ]
    if first.kind == "item":
        # Prose after the last bullet is no part of it.
        end = next((at for at in range(heads[-1], end) if answer[at].kind != "item"), end)
        return Listing("items", heads[0], end, lead, entries, bool(number_of(first)))
    if all(block.kind == "row" for head in heads[:2] for block in answer[head + 1 : head + 2]):
        entries = []  # only the captions of tables
    elif not ask.wants_names and not number_of(first):
        # Unless names are asked for, a title with nothing said under it claims nothing.
        entries = [
            entry for entry in entries if entry.full or (as_claim(entry.name) and not entry.name.isascii())
        ]
    named = [entry for entry in entries if not OUTLINE.search(entry.name)]
    is_mostly_named = len(named) >= max(2 * len(entries) / 3, 3)
    said = sum(width(block.text) for block in answer[heads[0] : end] if block.kind != "code")
    has_essays = said > _ESSAY * len(heads) or not all(entry.brief for entry in entries)
    entries = named if is_mostly_named else entries
    return Listing("parts", heads[0], end, lead, entries, bool(number_of(first)), has_essays)


def listings(answer: Sequence[Block], ask: Ask, is_wanted: Callable[[int, int], bool]) -> Iterator[Listing]:
    """`is_wanted` takes a start and an end, and spares the reading of most."""
    taken: set[int] = set()
    for at, block in enumerate(answer):
        if block.kind == "row" and (at == 0 or answer[at - 1].kind != "row"):
            rows = [row.cells for row in takewhile(lambda row: row.kind == "row", answer[at:])]
            if is_wanted(at, at + len(rows)):
                yield Listing("table", at, at + len(rows), _lead(answer, at), rows_of(rows, ask))
        elif at not in taken and _style(block):
            heads, end = _heads(answer, at)
            taken.update(heads)
            if len(heads) > 1 and is_wanted(at, end):
                yield _of_heads(answer, heads, end, ask)
        elif block.kind == "paragraph" and ask.wants_names:
            yield from _named_in(block, at)
