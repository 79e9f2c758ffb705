"""Match a job description or a CV to a bank's topics."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.bank.importing.blocks import without_controls
from engine.bank.model import Bank, Question
from engine.errors import UserError
from engine.files import read_text
from engine.search.lexical import LexicalIndex
from engine.search.tokens import tokenize
from engine.text import HAN, sentence_spans, width

MAX_CHARS = 50_000

_NOT_A_SKILL = re.compile(
    r"薪|福利|五险|年终|学历|本科|硕士|博士|大学|毕业|沟通|团队|责任心|学习能力|抗压|热情|邮箱|电话|地点|双休|公司|岗位职责|任职|加分项|@\w|https?:"
    r"|\b(?:salary|benefits?|degree|bachelor|master's|university|communicat\w+|team ?(?:work|player)"
    r"|passion\w*|equal opp|remote|"
    r"location|phone|we (?:offer|are)|about (?:us|the)|insurance|vacation|responsibilities|requirements"
    r"|qualifications|nice to have)\b",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"[\d一二三四五六七八九十]{1,4}\s*年(?:及?以上)?|熟[悉练]|精通|掌握|了解|理解|深入|深刻|扎实|良好|丰富|具[备有]|拥有|使用|运用|负责|参与|能够|独立|常[用见]|主流|相关|"
    r"经验|能力|基础|知识|原理|机制|技术|后端|工程师|高级|开发|编程|语言|框架|工具|实际|项目|工作|者?优先|以上|[的等有对及]|"
    r"\b(?:\d+\+?\s*years?|experiences?|experienced|strong|solid|deep|good|excellent|proficien\w+|familiar\w*|knowledge|"
    r"understand\w*|skills?|ability|able|hands-on|working|work(?:ed)?|using|used|build\w*|built|develop\w*"
    r"|expert\w*|such as|"
    r"including|like|plus|preferred|professional|programming|languages?|frameworks?|tools?|fundamentals|internals|must|have|back-?end|software|senior|engineer)\b",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(
    rf"[、，,;；:：()（）。|]|\s(?:and|or|&)\s|(?<!CI)/(?=[^\dO])|以及|[和与或](?=[{HAN}A-Z ])|\.$"
)
_LONGEST_SKILL = 50
_HELD = 0.7  # of a skill's words
_NEAR_BEST, _TOPICS_A_SKILL = 0.7, 3
_MENTIONS = 2  # a passing mention does not cover a skill


class JobPlan(NamedTuple):
    topics: dict[str, list[str]]  # with the skills that call for each, the most called for first
    uncovered: list[str]


def read_job(path: Path) -> str:
    try:
        if path.suffix.lower() == ".pdf":
            from engine.bank.importing.pdf import pdf_pages

            text = "\n".join(pdf_pages(path))
        elif path.suffix.lower() in (".doc", ".docx", ".pages"):
            raise UserError("save it as text, Markdown or PDF")
        else:
            text = read_text(path)
        if len(text) > MAX_CHARS:
            raise UserError(
                f"a job description or CV has at most {MAX_CHARS:,} characters; this has {len(text):,}"
            )
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    return without_controls(text)


def skills_in(text: str) -> Iterator[str]:
    for line in text.replace("TCP/IP", "TCP").split("\n"):
        line = re.sub(r"^[\s#>*•·●-]*(?:\d+[.、)）])?|[*`]", "", line)
        for start, end in sentence_spans(line):
            for part in _SEPARATOR.split(line[start:end]):
                skill = " ".join(_FILLER.sub(" ", part).split())
                if width(skill) > 2 * _LONGEST_SKILL:
                    continue
                skill = re.sub(
                    r"^(?:(?:of|in|with|a|an|the|to|is)\b\s*)+|(?:\s+(?:of|in|with|is|a))+$",
                    "",
                    skill,
                    flags=re.I,
                )
                is_word = re.search(rf"[A-Za-z]|[{HAN}]{{2}}", skill) and tokenize(skill)
                if is_word and width(skill) <= _LONGEST_SKILL and not _NOT_A_SKILL.search(part):
                    yield skill


def plan_for_job(text: str, bank: Bank, pool: Sequence[Question]) -> JobPlan:
    """A topic is searched as its name, questions, rubrics and notes, in both languages if it has them."""
    topic_of = {question.history_key: question.topic for question in pool}
    bodies = {note.id: note.body for note in bank.notes}
    names, parts = defaultdict[str, set[str]](set), defaultdict[str, dict[str, None]](dict)
    for question in bank.questions:
        if topic := topic_of.get(question.history_key):
            names[topic].update(tokenize(question.topic))
            # An imported note can span many topics, and its drafts are already its own sentences.
            notes = () if question.source else (bodies[doc] for doc in question.gold_docs)
            parts[topic] |= dict.fromkeys(
                [question.topic, question.text, *(p.text for p in question.rubric), *notes]
            )
    topics, texts = list(parts), ["\n".join(part) for part in parts.values()]
    index = LexicalIndex(texts, bank.vocabulary)
    wanted, need, uncovered = defaultdict(list), Counter[str](), []
    for skill in {skill.casefold(): skill for skill in skills_in(text)}.values():
        tokens = index.analyse(skill).tokens
        matches = [topic for topic in topics if set(tokenize(skill)) <= names[topic]]
        if not matches:
            scores = index.scores(tokens)
            best = np.argsort(-scores, kind="stable")[:_TOPICS_A_SKILL].tolist()
            near = (at for at in best if scores[at] > _NEAR_BEST * scores[best[0]])
            matches = [topics[at] for at in near if index.held_share(tokens, at, _MENTIONS) >= _HELD]
        uncovered += [skill] * (not matches)
        for topic in matches:
            wanted[topic].append(skill)
            need[topic] += round(100 / len(matches) ** 0.5)
    return JobPlan({topic: wanted[topic] for topic, _ in need.most_common()}, uncovered)
