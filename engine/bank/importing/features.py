"""What tells whether an interviewer would expect a line: its place, its form and its words."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.bank.importing.asking import Ask
from engine.bank.importing.blocks import Block
from engine.bank.importing.cues import SETS_A_SCENE, VERDICT, cues_in, is_ornament
from engine.bank.importing.lines import Line
from engine.bank.importing.listings import is_title, number_of
from engine.bank.importing.networks import Features
from engine.bank.importing.relevance import has_a_cast
from engine.bank.importing.sentences import is_hollow, is_talk, leans
from engine.text import width

_OPENING = 6  # tokens
_READ_AT_MOST = 240  # characters of a line


class Described(NamedTuple):
    whole: Features  # of the question and the answer
    features: list[Features]
    # For each line, the lines that it comes under, or -1.
    leads: list[int]  # what brings its list or table in
    titles: list[int]


def _of_the_words(line: Line, block: Block) -> Features:
    text = line.text[:_READ_AT_MOST]
    bare, stressed = text.rstrip("。. "), [bold for bold in block.bold if bold in text or text in bold]
    return dict.fromkeys(cues_in(text), 1.0) | {
        "length": math.log(min(max(width(text), 6), 240) / 70),
        "English": text.isascii(),
        "stressed": min(sum(map(len, stressed)) / (len(text) or 1), 1),
        "has a bold term": bool(stressed),
        "begins in bold": bool(stressed) and text.startswith(stressed[0]),
        "talk": is_talk(text),
        "leans": leans(text),
        "hollow": is_hollow(bare),
        "ornament": is_ornament(bare),
        "verdict": bool(VERDICT.fullmatch(text)),
        "sets a scene": bool(SETS_A_SCENE.match(text)),
        "has a cast": has_a_cast(text),
    }


def _of_the_matter(lines: Sequence[Line], ask: Ask) -> Iterator[Features]:
    """How each line's words stand to the question's, and to the other lines'."""
    spread, said = Counter(word for line in lines for word in line.words), set[str]()
    most = max(len(line.words & ask.words) for line in lines)
    for line in lines:
        news, echoes, opening = line.words - ask.words, line.words & ask.words, line.tokens[:_OPENING]
        size, fresh = len(news) or 1, line.words - said
        yield {
            "echoes": ask.echoed_by(echoes),
            "echoes most": 0 < len(echoes) == most,
            "echoes nothing": not echoes,
            "echoes first": ask.echoed_by(fresh),
            "echoed before": ask.echoed_by(said),
            "echoes rare words": sum(1 / spread[word] for word in echoes) / (len(ask.words) or 1),
            "opening echoes": ask.echoed_by(opening),
            "begins with the question": not ask.words.isdisjoint(opening[:1]),
            "about the subject": any(
                name.lower() in line.text[: len(name) + 12].lower() for name in ask.names
            ),
            "sides": sum(bool(side & line.words) for side in ask.sides) / (len(ask.sides) or 1),
            "brings in a side": any(side & fresh for side in ask.sides),
            "brings in a part": any(part & fresh for part in ask.parts),
            "news": math.log1p(len(news)) - 2.5,
            "central": sum(spread[word] > 1 for word in news) / size,
            "said before": len(news & said) / size,
            "taken up later": sum(math.log(spread[word]) for word in news & fresh) / size,
            "strange names": math.log1p(sum(spread[word] == 1 and word.isascii() for word in news))
            * (not line.text.isascii()),
        }
        said |= line.words


def _of_the_blocks(answer: Sequence[Block]) -> Iterator[Features]:
    kinds = ["title" if is_title(block) else block.kind for block in answer]
    is_all_quoted = all(block.is_quoted for block in answer if block.kind in ("paragraph", "item"))
    passed, runs, in_run, since_title = Counter[str](), 0, 0, 0
    for at, (block, kind) in enumerate(zip(answer, kinds, strict=True)):
        in_run = in_run + 1 if at and answer[at - 1].kind == block.kind else 0
        is_listed = block.kind in ("item", "row")
        rest = next((n for n, other in enumerate(answer[at:]) if other.kind != block.kind), len(answer) - at)
        yield {f"{other} before": math.log1p(count) for other, count in passed.items()} | {
            f"is {block.kind}": 1,
            f"is {kind}": 1,
            f"after {kinds[at - 1] if at else 'nothing'}": 1,
            f"before {kinds[at + 1] if at + 1 < len(kinds) else 'nothing'}": 1,
            "quoted": block.is_quoted and not is_all_quoted,
            "numbered": number_of(block) > 0,
            "nested": block.kind == "item" and block.level > answer[at - in_run].level,
            "header": block.kind == "row" and not in_run,
            "place in its list": math.log1p(in_run) * is_listed,
            "size of its list": math.log(in_run + rest) * is_listed,
            "lists before": math.log1p(runs - (is_listed and in_run > 0)),
            "since a title": math.log1p(since_title) * bool(passed["title"]),
        }
        passed[kind] += 1
        runs, since_title = runs + (is_listed and not in_run), 0 if kind == "title" else since_title + 1


def _of_the_whole(answer: Sequence[Block], lines: Sequence[Line], ask: Ask) -> Features:
    code = sum(len(block.text) for block in answer if block.kind == "code")
    return dict.fromkeys((f"asks {kind}" for kind in ask.kinds), 1.0) | {
        "lines": math.log(len(lines)) - 2,
        "names wanted": ask.wants_names,
        "has sides": bool(ask.sides),
        "has parts": bool(ask.parts),
        "is a section": ask.is_section,
        "question's length": math.log1p(len(ask.words)) - 1.5,
        "share of code": math.sqrt(code / (code + sum(len(line.text) for line in lines) + 1)),
        "pictures": math.log1p(sum(block.kind == "picture" for block in answer)),
        "announces what it shows": math.log1p(
            sum(
                one.text.endswith((":", "：")) and other.kind in ("code", "picture")
                for one, other in pairwise(answer)
            )
        ),
        "share of items": sum(answer[line.at].kind == "item" for line in lines) / len(lines),
    }


def describe(answer: Sequence[Block], lines: Sequence[Line], ask: Ask) -> Described:
    whole, blocks = _of_the_whole(answer, lines, ask), list(_of_the_blocks(answer[: lines[-1].at + 2]))
    described, lead, title, is_staged = Described(whole, [], [], []), -1, -1, False
    for place, (line, matter) in enumerate(zip(lines, _of_the_matter(lines, ask), strict=True)):
        block, words = answer[line.at], _of_the_words(line, answer[line.at])
        is_staged = bool(words["sets a scene"]) or (is_staged and line.number > 0)
        own = {
            "first": place == 0,
            "second": place == 1,
            "last": place == len(lines) - 1,
            "place": math.log1p(place) - 1.5,
            "share passed": place / len(lines),
            "opening block": line.at == lines[0].at,
            "closing block": line.at == lines[-1].at,
            "first of its block": line.number == 0,
            "last of its block": place == len(lines) - 1 or lines[place + 1].at != line.at,
            "place in its block": math.log1p(line.number),
            "in an example": is_staged,
        }
        described.features.append(whole | blocks[line.at] | matter | words | own)
        described.leads.append(lead if block.kind in ("item", "row") else -1)
        described.titles.append(title)
        lead = lead if block.kind in ("item", "row") else place
        title = place if "is title" in blocks[line.at] else title
    return described
