"""One entry of an enumeration: its name, and the first thing that is said of it."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.bank.importing.asking import Ask
from engine.bank.importing.blocks import Block
from engine.bank.importing.sentences import (
    NUMBERING,
    SHORTEST,
    as_claim,
    is_hollow,
    is_talk,
    labelled,
    leans,
    sentences_of,
    trimmed,
)
from engine.search.tokens import tokenize
from engine.text import HAN_CHARACTER, width

_LABELLED = re.compile(
    r"((?:[^：:，。,(（]|[(（][^()（）]*[)）]){1,60}?)\s*(?:：|:(?=\s|[^\x00-\x7f])|\s[—–-]\s|——)\s*(.+)"
)
_NAME_THEN_STOP = re.compile(r"([^，。]{2,24})。(.+)")
_NO_ENTRY = re.compile(
    r".*(?:示例|例子|举例|图示)|(?:案例|示例) ?\d.*|思考|.{0,2}(?:代码|注意|提示|修正|拓展)|输出|结果"
    r"|.*(?:总结|小结).{0,2}|.*(?:是这样的|一句话.*|方式有)"
    r"|(?:\S+ )*(?:examples?|summary)|notes?|output|tips?|usage|example\b.*",
    re.IGNORECASE,
)
OUTLINE = re.compile(
    r"^(?:[优缺]点|共同点|区别|(?:应用|使用)场景|定义|概述)$|^(?:key|core|common|best|when|how|why|what"
    r"|pros|cons)\b"
    r"|\b(?:overview|implementation|requirements|comparison|(?:dis)?advantages|differences|benefits|usage"
    r"|use cases)$",
    re.IGNORECASE,
)
_SIDE_COLUMN = re.compile(r"英文|示例|例子|版本|序号|编号|^#$|example|version|^no\.?$", re.IGNORECASE)
_ASPECTS = re.compile(r"|.*(?:维度|对比项?|比较项?)|特[性点征]|feature|aspect|criteri\w+|basis.*", re.I)
_CHATTY = re.compile(r"我|你|比如说|命令|最早|推出|\d{4}|\b(?:we|introduced)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"这[一个种些样]|该|\b[Tt]h(?:is|ese)\b")
_CONCEDES, _BUT = re.compile("本身|虽然|确实|itself"), re.compile("但|不过|然而|But|However")
_LONGEST_NAME, _BRIEF, _FULL = 56, 84, 124
_READ_UNDER_A_TITLE = 5  # blocks
_MOST_COLUMNS = 4  # of a table whose short cells are all kept
_TOO_LITTLE = 22  # a gloss this short takes the next sentence with it


class Entry(NamedTuple):
    name: str  # empty for a plain statement
    brief: str
    full: str

    def claim(self, *, briefly: bool = False) -> str:
        return labelled(self.name, self.brief if briefly else self.full)


def joined(parts: Sequence[str]) -> str:
    return ("；" if HAN_CHARACTER.search("".join(parts)) else "; ").join(filter(None, parts))


def is_chatty(said: str) -> bool:
    return bool(_CHATTY.search(said))


def _first(text: str) -> str:
    return trimmed(sentences_of(text)[0], _BRIEF).strip("— ").removesuffix("-")


def _gloss(text: str, limit: int, ask: Ask) -> str:
    """Its first statement, and the next if that says too little, is taken back or tells of one side."""
    sentences = sentences_of(text)[:4]
    rest = (said for one in sentences if (said := trimmed(one, limit)))
    first = next(rest, "")
    if not trimmed(sentences[0], limit) and _POINTS_BACK.search(first):
        return ""
    if missing := ask.sides_left_out(first):
        both = (trimmed(sentences[0], 2 * limit), *(joined([first, other]) for other in rest))
        return next((said for said in both if missing[0] & set(tokenize(said))), first)
    says_little = width(first) < _TOO_LITTLE or is_hollow(first)
    is_turned = len(sentences) > 1 and _BUT.match(sentences[1]) and _CONCEDES.search(sentences[0])
    return joined([first, next(rest, "")]) if is_turned or says_little else first


def _split(text: str) -> tuple[str, str]:
    found = _LABELLED.match(text)
    is_label = found and not is_talk(found[1]) and found[1].count("`") % 2 == 0
    return (found[1], found[2]) if found and is_label else ("", text)


def label_of(text: str) -> str:
    """What comes before its colon, if that is a name."""
    name = _split(NUMBERING.sub("", text) + " …")[0].strip()
    return "" if _NO_ENTRY.fullmatch(name) or OUTLINE.search(name) or re.search("[?？]", name) else name


def _from_below(name: str, body: Sequence[Block], limit: int, ask: Ask) -> str:
    """What is said under a title: the first of its items, or its most telling sentence."""
    prose = [block for block in body if block.kind in ("paragraph", "item")][:_READ_UNDER_A_TITLE]
    if prose and prose[0].kind == "item":
        items = takewhile(lambda item: item.kind == "item", prose)
        parts = [_split(item.text) for item in items if item.level == prose[0].level]
        return joined([labelled(label, _first(said)) for label, said in parts[: len(ask.sides) or 2]])
    words = set(tokenize(name))

    def worth(said: str, bold: Sequence[str]) -> int:
        names_it = bool(words & set(tokenize(said))) + bool(ask.subject and ask.subject in said)
        return names_it + any(stressed in said for stressed in bold) - 2 * is_chatty(said)

    told = [
        (worth(said, block.bold), said)
        for block in prose
        for one in sentences_of(block.text)[:3]
        if not one.endswith((":", "："))
        and width(said := trimmed(one, limit)) >= SHORTEST
        and (block.text.startswith(one) or not leans(said))
    ]
    # The sooner a sentence comes, the likelier it is the gist.
    score, said = max(((score - 0.4 * at, said) for at, (score, said) in enumerate(told)), default=(0, ""))
    return said if score >= 0 else ""


def entry_of(head: Block, body: Sequence[Block], is_title: bool, ask: Ask) -> Entry | None:
    text = NUMBERING.sub("", head.text)
    name, said = _split(text)
    if is_title or (not name and width(text) <= 30):
        name, said = text, ""
    elif not name and head.bold and text.startswith(head.bold[0]) and head.bold[0].endswith(("。", ".")):
        name, said = head.bold[0], text.removeprefix(head.bold[0])
    elif not name and (found := _NAME_THEN_STOP.match(text)) and not as_claim(found[1]):
        name, said = found[1], found[2]
    name = name.replace("`", "").strip("：:。.；;，, ")
    if _NO_ENTRY.fullmatch(name) or is_talk(name) or name.endswith(("?", "？")):
        return None
    if width(name) > _LONGEST_NAME and not said:
        name, said = "", name
    if any(side & set(tokenize(name)) for side in ask.sides):
        ask = ask._replace(sides=[])  # it is about one side, and another entry is about the other
    full = _gloss(said, _FULL, ask)
    brief = _gloss(said, _BRIEF, ask) if width(said) > _BRIEF / 2 else full
    # A title that is a whole statement needs nothing more.
    least = 40 if name.isascii() else SHORTEST if "reason" in ask.kinds else 20
    is_statement = width(name) >= least and as_claim(name)
    needs_more = not said and (not is_statement or "contrast" in ask.kinds)
    if needs_more and (is_title or (body and body[0].kind == "item") or head.kind == "paragraph"):
        brief, full = (_from_below(name, body, limit, ask) for limit in (_BRIEF, _FULL))
    return Entry(name, brief if name else full, full) if name or full else None


def rows_of(table: Sequence[Sequence[str]], ask: Ask) -> list[Entry]:
    """A table compares the things in its header, or else each row is a thing. No row loses a side."""
    header = [name.replace("`", "") for name in table[0]]
    columns = [at for at, name in enumerate(header) if not _SIDE_COLUMN.search(name)]
    compared = [at for at in columns if set(tokenize(header[at])) & ask.words]
    is_contrast = bool(ask.sides) or "contrast" in ask.kinds
    if len(columns) > 2 and _ASPECTS.fullmatch(header[columns[0]]):
        if not is_contrast:
            return []
        compared = columns[1:]
    # What is said of each thing: the first column that says much, and in a contrast the next as well.
    wordy = [
        at
        for at in columns[1:]
        if sum(width("".join(row[at : at + 1])) for row in table) > SHORTEST * len(table)
    ]
    telling = (wordy or columns[1:])[: 1 + is_contrast]
    kept = columns[1:] if not wordy and len(columns) <= _MOST_COLUMNS else telling
    entries = []
    for row in (row for row in table[1:] if columns and len(row) == len(header)):
        cells = [sentences_of(cell)[0].replace("`", "").rstrip("。. ") for cell in row]
        if is_contrast and len(compared) > 1:
            said = joined([labelled(header[at], cells[at]) for at in compared])
            said = said if columns[0] in compared else f"{cells[columns[0]]} — {said}"
            entries += [Entry("", said, said)] * all(cells[at] for at in compared)
            continue
        # A short cell, such as "Yes", means nothing without its column's name, and nor does one of several.
        is_short = width("".join(cells[at] for at in telling[:1])) < SHORTEST
        named = [labelled(header[at], cells[at]) for at in kept if cells[at]]
        said = joined(named) if is_contrast or is_short else cells[telling[0]]
        entries += [Entry(cells[columns[0]], said, said)] * bool(cells[columns[0]])
    return entries
