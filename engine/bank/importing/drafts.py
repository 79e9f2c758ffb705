"""From a source file to its note and its draft questions."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import Literal

from msgspec import Struct

from engine.bank.editing import Item, rubric_of
from engine.bank.importing.blocks import INLINE_LEVEL, Block, Document
from engine.bank.importing.fairness import is_likely_fair, surest_section
from engine.bank.importing.outline import Found, Section, find_questions, outline
from engine.bank.importing.rubrics import draft_rubric
from engine.bank.importing.weights import Rubric
from engine.bank.importing.wording import is_foreign
from engine.bank.model import Written
from engine.bank.questions import MIN_POINTS
from engine.search.results import digest
from engine.text import fenced, guess_lang

Writer = Callable[[str, str], Written | None]  # from a question and its answer; None to draft offline
WhySkipped = Literal["no_answer", "only_code", "only_picture", "no_claims"]

_DIFFICULTIES = {
    name: level
    for level, names in enumerate(
        (
            "1 easy basic junior 简单 基础 初级 低",
            "2 medium middle 中等 中级 中",
            "3 hard advanced senior 困难 难 高级 高",
        ),
        1,
    )
    for name in names.split()
}
_EASY = re.compile(
    r"^(?:什么是|何为|what (?:is|are) (?!the diff)|define )|是什么[?？]?$|有哪些[?？]?$", re.IGNORECASE
)
_HARD = re.compile(
    r"原理|底层|源码|如何(?:实现|设计|优化|保证)|怎么(?:实现|设计|排查)|internal|under the hood|design"
    r"|implement",
    re.I,
)
_LONGEST_TOPIC = 60
_FRONT_PAGES = ("readme", "index", "summary")  # they introduce a folder, and teach nothing


class Draft(Struct, frozen=True):
    text: str
    answer_digest: str
    item: Item  # all but the id and the gold note


class Skipped(Struct, frozen=True):
    place: str
    question: str
    why: WhySkipped


class Drafted(Struct, frozen=True):
    note: str
    drafts: list[Draft]
    skipped: list[Skipped]


def _markdown(blocks: Sequence[Block]) -> Iterator[str]:
    for kind, group in groupby(blocks, lambda block: block.kind):
        if kind == "item":
            items = list(group)
            yield "\n".join(f"{'  ' * min(item.level - items[0].level, 1)}- {item.text}" for item in items)
        elif kind == "row":
            rows = [f"| {' | '.join(cell.replace('|', '/') for cell in row.cells)} |" for row in group]
            yield "\n".join([rows[0], "|---" * (rows[0].count("|") - 1) + "|", *rows[1:]])
        elif kind == "code":
            yield from (fenced(block.text) for block in group)
        else:
            yield from (re.sub(r"^(?=[#>]|```)", r"\\", block.text) for block in group if block.text)


def _note_body(section: Section, depth: int, paged: bool) -> Iterator[str]:
    page = f" (p. {section.heading.place})" * (paged and depth > 1)
    yield f"{'#' * min(depth, INLINE_LEVEL - 1)} {section.title}{page}"
    yield from _markdown(section.blocks)
    for child in section.children:
        yield from _note_body(child, depth + 1, paged)


def _topic(document: Document, path: PurePath, found: Found) -> str:
    front = document.front
    area = front.get("topic") or front.get("category") or front.get("categories") or path.parent.name
    if stated := found.stated[:1]:
        names = [stated[0] or path.stem]
    else:
        subject = re.sub(
            r"(?<=..)(?:常见)?(?:面试题|知识点)?(?:总结|详解|[:：（(]).*", "", found.subject
        ).replace("/", "／")
        names = [re.sub(r"^\d+[-_. ]+", "", area), subject.replace("`", "")[:_LONGEST_TOPIC]]
        names = [name for name in names if not is_foreign(name)]
    return "/".join(dict.fromkeys(filter(None, map(str.strip, names)))) or path.stem


def _difficulty(document: Document, found: Found) -> int:
    stated = [*found.stated[1:], document.front.get("difficulty", ""), document.front.get("level", "")]
    guessed = 3 if _HARD.search(found.text) else 1 if _EASY.search(found.text) else 2
    return next(
        (_DIFFICULTIES[name] for text in stated if (name := text.strip().lower()) in _DIFFICULTIES), guessed
    )


def _why_skipped(answer: Sequence[Block]) -> WhySkipped:
    kinds = {block.kind for block in answer if not block.text.endswith((":", "："))} - {"heading"}
    if kinds - {"code", "picture"}:
        return "no_claims"
    return "only_code" if "code" in kinds else "only_picture" if kinds else "no_answer"


def _followup(found: Found) -> Item | str:
    if not is_likely_fair(rubric := draft_rubric(found.text, found.answer), found):
        return found.text
    return {"question": found.text, "rubric": rubric_of(rubric.points, rubric.weights)}


def _place(document: Document, path: PurePath, found: Found) -> str:
    return f"{path.as_posix()}{', p. ' if document.unit == 'page' else ':'}{found.place}"


def _answer_and_digest(found: Found) -> tuple[str, str]:
    answer = "\n\n".join(_markdown(found.answer))
    return answer, digest([answer, *(block.text for f in found.followups for block in f.answer)])


def _item(document: Document, path: PurePath, found: Found, rubric: Rubric, written: Written | None) -> Item:
    followups = [_followup(followup) for followup in found.followups]
    followups += (
        {"question": f.question, "rubric": rubric_of(f.points)}
        for f in (written.followups if written else ())
    )
    return {
        "topic": _topic(document, path, found),
        "difficulty": _difficulty(document, found),
        "question": found.text,
        "lang": guess_lang(found.text + " " + " ".join(rubric.points)),
        "draft": True,
        "source": _place(document, path, found),
        "rubric": rubric_of(rubric.points, rubric.weights),
        "followups": followups,
    }


def draft_file(
    document: Document,
    path: PurePath,
    writer: Writer | None = None,
    is_known: Callable[[str, str], bool] = lambda *_: False,
) -> Drafted:
    """`path` is relative to the imported folder's parent. `is_known` spares the writer old questions."""
    root = outline(document, path.stem)
    drafts, skipped, doubtful = list[Draft](), list[Skipped](), list[tuple[Found, Rubric]]()
    waiting = find_questions(root)[::-1]
    while waiting:
        found = waiting.pop()
        why, (answer, key) = _why_skipped(found.answer), _answer_and_digest(found)
        is_new = why == "no_claims" and not is_known(found.text, key)
        written = writer(found.text, answer) if writer and is_new else None
        rubric = Rubric(written.points, [], 1) if written else draft_rubric(found.text, found.answer)
        if len(written.points) >= MIN_POINTS if written else is_likely_fair(rubric, found):
            drafts.append(Draft(found.text, key, _item(document, path, found, rubric, written)))
            continue
        if found.is_section:
            doubtful.append((found, rubric))
        elif why != "no_answer" or not found.followups:  # or else it was only its sub-questions' heading
            skipped.append(Skipped(_place(document, path, found), found.text, why))
        waiting += reversed([followup for followup in found.followups if followup.answer])
    # Sections are left out in silence, but a whole note never is.
    if not drafts and path.stem.lower() not in _FRONT_PAGES and (surest := surest_section(doubtful)):
        found, rubric = surest
        drafts.append(
            Draft(found.text, _answer_and_digest(found)[1], _item(document, path, found, rubric, None))
        )
    if not drafts and not skipped:
        skipped += (
            Skipped(_place(document, path, f), f.text, _why_skipped(f.answer)) for f, _ in doubtful[:1]
        )
    return Drafted("\n\n".join(_note_body(root, 1, document.unit == "page")) + "\n", drafts, skipped)
