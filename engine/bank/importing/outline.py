"""Find the questions in a document, each with the blocks that answer it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec.structs import replace

from engine.bank.importing import titles, wording
from engine.bank.importing.blocks import INLINE_LEVEL, Block, Document
from engine.bank.importing.listings import number_of

_QUESTION_LABEL = re.compile(r"(?:interview )?question|问题|题目|面试题", re.IGNORECASE)
_ANSWER_LABEL = re.compile(
    r"(?:short |detailed )?answer|solution|(?:参考)?答案|回答|解答|面试.{0,4}回?答.?", re.IGNORECASE
)
_FOLLOWUP_LABEL = re.compile(
    r"follow[- ]?ups?(?: questions)?|(?:面试官?|常见)?追问|[延拓扩][伸展]问题", re.IGNORECASE
)
_MOST_FOLLOWUPS = 2
_QUESTIONS_AMONG_SIBLINGS = 0.5


@dataclass
class Section:
    heading: Block
    title: str
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    @property
    def asks(self) -> bool:
        if self.heading.level == INLINE_LEVEL and not self.heading.cells and titles.is_rhetorical(self.title):
            return False
        return bool(self.title) and (self.heading.is_question or wording.asks(self.title))

    def is_subquestion(self, above: "Section") -> bool:
        """Under a question, "How it works" heads a part of the answer, and so does a part of the question."""
        if not self.asks or (wording.tells(self.title) and not self.heading.is_question):
            return False
        is_a_heading = self.heading.level < INLINE_LEVEL and wording.ends_as_question(self.title)
        return is_a_heading or not above.asks or not titles.is_part_of(self.title, above.title)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def answer(self) -> list[Block]:
        """Its own blocks, and those of the subsections that are not questions."""
        parts = (
            child
            for child in self.children
            if not child.is_subquestion(self) and not _FOLLOWUP_LABEL.fullmatch(child.title)
        )
        blocks = [*self.blocks]
        for part in parts:
            blocks += replace(part.heading, text=part.title, number=number_of(part.heading)), *part.answer()
        return blocks


@dataclass
class Found:
    text: str
    place: int
    answer: list[Block]
    subject: str  # the heading that it is under
    followups: list["Found"] = field(default_factory=list)
    stated: tuple[str, ...] = ()  # a table's own topic and difficulty
    is_section: bool = False  # of a topic note, and not a question as written


def _wanted(blocks: list[Block]) -> Iterator[Block]:
    """Without clutter and other languages. A question under the label "Question" becomes the heading."""
    skipping_below, label = 0, None
    for block in blocks:
        if block.kind == "heading" and block.cells:  # a table's row is a question whatever it says
            skipping_below = 0
            yield block
        elif block.kind == "heading":
            title, tag = wording.title_of(block.text), wording.language_tag(block.text)
            is_label = _ANSWER_LABEL.fullmatch(title) or _QUESTION_LABEL.fullmatch(title)
            # A README's "Contents" is often followed by questions at a deeper level.
            ends_contents = skipping_below < 0 and wording.asks(title)
            if 0 < abs(skipping_below) < block.level and not (tag or is_label or ends_contents):
                continue
            skipping_below, label = 0, None
            is_foreign = wording.is_foreign(title) and not wording.opens_in_english(title)
            if tag not in ("", "EN", "ZH", "CN") or is_foreign or wording.is_clutter(title):
                skipping_below = -block.level if re.search("contents|目录|toc", title, re.I) else block.level
            elif _QUESTION_LABEL.fullmatch(title):
                label = block
            elif not is_label:
                yield block
        elif skipping_below or wording.is_foreign(block.text):
            continue
        elif label and block.kind in ("paragraph", "item"):
            yield Block("heading", block.text, block.place, label.level, is_question=True)
            label = None
        else:
            yield block


def outline(document: Document, name: str) -> Section:
    """The root's title is the file's: from its front matter, its only top heading, or else its name."""
    front = document.front
    title = front.get("question") or front.get("title") or name
    root = Section(Block("heading", title, 1, 0, is_question="question" in front), wording.title_of(title))
    open_sections = [root]
    for block in _wanted(document.blocks):
        if block.kind != "heading":
            open_sections[-1].blocks.append(block)
            continue
        while open_sections[-1].heading.level >= block.level:
            open_sections.pop()
        open_sections[-1].children.append(section := Section(block, wording.title_of(block.text)))
        open_sections.append(section)
    if (
        len(root.children) == 1
        and (top := root.children[0]).heading.level == 1
        and not root.heading.is_question
    ):
        return Section(top.heading, top.title, root.blocks + top.blocks, top.children)
    return root


def find_questions(root: Section) -> list[Found]:
    sections = [section for section in root.walk() if section is not root]
    asked = sum(section.asks and section.heading.level < INLINE_LEVEL for section in sections)
    # "How an engine works" is the title of a topic, if sections follow.
    most_parts = 2 if root.title.isascii() and not wording.ends_as_question(root.title) else 7
    if root.heading.is_question or (root.asks and not asked and len(sections) <= most_parts):
        return list(_question(root, root.title, ""))
    is_topic_note = not any(section.asks for section in sections) or 0 < 4 * asked < len(sections)
    # A file that labels its question is about that question.
    is_topic_note &= not any(s.heading.is_question and s.heading.level < INLINE_LEVEL for s in sections)
    found = list(_under(root, [root.title], is_topic_note))
    if not found and is_topic_note and root.answer():
        return [Found(titles.explain(root.title, [], root.answer()), 1, root.answer(), "", is_section=True)]
    return found


def _under(parent: Section, path: list[str], is_topic_note: bool) -> Iterator[Found]:
    siblings = parent.children
    among_questions = sum(s.asks for s in siblings) >= max(_QUESTIONS_AMONG_SIBLINGS * len(siblings), 2)
    subject = (
        path[0] if is_topic_note else next((title for title in path[1:] if titles.is_subject(title)), path[0])
    )
    for section in siblings:
        title, has_questions = section.title, any(below.asks for below in section.walk())
        has_prose = any(block.kind in ("paragraph", "item", "row") for block in section.blocks)
        is_explicable = titles.can_be_explained(title)
        if section.asks:
            yield from _question(
                section, titles.standing_alone(title, path, is_in_article=is_topic_note), subject
            )
        elif not has_questions and (
            not title or not titles.is_subject(title) or _FOLLOWUP_LABEL.fullmatch(title)
        ):
            continue
        elif among_questions and section.answer() and titles.is_subject(title) and is_explicable:
            # Among questions, a bare subject is one too.
            yield from _question(section, titles.explain(title, path, section.answer()), subject)
        elif (
            is_topic_note and has_prose and is_explicable and not has_questions and len(section.children) < 3
        ):
            yield Found(
                titles.explain(title, path, section.answer()),
                section.heading.place,
                section.answer(),
                subject,
                is_section=True,
            )
        else:
            yield from _under(section, [*path, title], is_topic_note)


def _question(section: Section, text: str, subject: str) -> Iterator[Found]:
    """Its first sub-questions are its follow-ups. Any more would never be asked, so they stand alone."""
    answer = section.answer()
    if (put := titles.with_its_code(text, answer)) != text:
        # What is said after more code is about code that the candidate is not shown.
        said = [at for at, block in enumerate(answer) if block.kind != "code" and len(block.text) > 12] or [0]
        answer = answer[: said[0]] + list(takewhile(lambda block: block.kind != "code", answer[said[0] :]))
    found = Found(put, section.heading.place, answer, subject, [], section.heading.cells)
    others: list[Found] = []

    def gather(parent: Section) -> Iterator[Found]:
        for child in parent.children:
            if child.is_subquestion(parent):
                first, *rest = _question(child, titles.standing_alone(child.title, [subject]), subject)
                yield from (Found(first.text, first.place, first.answer, subject), *first.followups, *rest)
            elif _FOLLOWUP_LABEL.fullmatch(child.title):
                listed = (block for block in child.blocks if wording.ends_as_question(block.text))
                yield from (Found(block.text, block.place, [], subject) for block in listed)
                yield from gather(child)
            else:
                yield from gather(child)

    for below in gather(section):
        if len(found.followups) < _MOST_FOLLOWUPS:
            found.followups.append(below)
        elif below.answer:
            others.append(below)
    yield from (found, *others)
