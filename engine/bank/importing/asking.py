"""What a question asks for: its kinds, its subject and the things that it compares."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from engine.search.tokens import tokenize
from engine.text import width

_KINDS = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "contrast": r"区别|不同(?!的)|差异|异同|对比|比较(?![好多少快慢大小高低])|区分|差在|什么关系|的关系"
        r"|分别|还是|时候.*时候|differ|\bvs\b|versus|compare",
        "list": r"哪些|哪几|几种|优缺点|[优缺特]点|好处|优势|场景|方式|条件|(?:有|带来)什么(?:问题|风险)"
        r"|利弊|优劣|what are (?:the|some)|\bkinds"
        r"|\btypes|advantages|benefits|features|drawbacks|limitations|\bways|\bpros\b|^(?:list|name)\b"
        r"|^wh(?:at|ich) \w.*s (?:are there|do you know)",
        "definition": r"(?<!为)什么是|(?<!原理)(?<!区别)(?<!作用)(?<!条件)(?<!原因)是什么|何[谓为]"
        r"|了解[吗么]|介绍|怎么回事|what(?: is|'s| are)(?! the)|^define|know about|mean by",
        "purpose": r"什么用|作用|解决了?什么|做了?什么|purpose|use of|used for|role of|what does",
        "reason": r"为什么|为何|原因|导致|\bwhy\b",
        "method": r"如何|怎[么样](?!回事)|原理|实现|\bhow\b",
        "steps": r"流程|过程|步骤|发生了?什么|\b(?:steps|stages|phases)|what happens|life ?cycle",
        "verdict": r"(?<!了解)(?<![什怎])[吗么][?？]|^是否|要不要|能不能|会不会|是不是|true or false|能否"
        r"|^(?:is|are|can|do|does|should|will)\b",
    }.items()
}
_SUBJECT = re.compile(
    r"(?:什么是|何[谓为]|请解释：|请?介绍一下|[说讲谈聊](?:一?[说讲谈聊]|一?下))\s*([^？?，（(]+)"
    r"|([^？?，]+?)\s*(?:(?:究竟|到底)?是什么|有什么|有哪|的(?:作用|原理|优缺点)|了解[吗么]|为什么|是?如何"
    r"|适合|是?怎么|解决了?什么)"
    r"|(?:what(?: is|'s| are)|explain|define|describe) (?:the (?:purpose|use|role|benefits|advantages) of )?"
    r"(.+?)(?: in .*| \(.*|,? and (?:how|why|what|when).*|\? .*)?[?.]?$"
    r"|(?:how|what) does (.+) (?:work|do|mean)\b|why (?:do (?:you|we) )?(?:use|need) ([^?]+)",
    re.IGNORECASE,
)
_ASPECT = re.compile(r"的?(?:攻击|实现|底层|工作)?(?:原理|作用|思想|概念)$")
_COMPARED = re.compile(
    r"(?:.*\b(?:between|compare) |.*，)?(.+?)\s*(?:分别|之间|的?区别|[有的是](?:什么|何|啥|哪)| in |[?？]|$)",
    re.IGNORECASE,
)
_AND = re.compile(r"[和与、]|还是|什么是|, | and | or | vs\.? | versus ", re.IGNORECASE)
_LISTED = re.compile(
    r"(?:([^？?，]+?)\s*(?:主要|都)?)?(?:有|存在|包[括含])哪(?:些|几.)([^？?，]*)"
    r"|([^？?，]+的(?:应用|使用)场景)|([^？?，]+?(?:带来)?)(?:有?什么)(问题|风险|好处|优势|特点)"
    r"|(?:what are|list|name) ((?:the|some) (?:(?! and )[^?,.])+)[?.]?$"
    r"|wh(?:at|ich) (.+) (?:are there|do you know)",
    re.IGNORECASE,
)
_TASK = re.compile(r"(?:如何|怎么|怎样|how (?:to|(?:do|can|would) (?:you|we|I)) )([^？?，,]+)[?？]?$", re.I)
_USE = re.compile(r"(?:为什么要?|why (?:(?:do|should) (?:you|we) )?)((?:使?用|use )[^？?，,]+)[?？]?$", re.I)
_WEIGHS_UP = re.compile(
    r"优缺点|优劣|利弊|优[点势].*(?:缺点|劣势)|pros.*cons|(?:advantages|benefits) and (?:d|lim)", re.I
)
_PROS_AND_CONS = (
    "优点 优势 好处 pros advantages benefits",
    "缺点 劣势 不足 cons disadvantages drawbacks limitations",
)
_NEXT_QUESTION = re.compile(r"[?？]|，又|\band (?=how|why|what|when)")
_ARTICLE = re.compile("^(?:an?|the) ", re.IGNORECASE)
_EXPLAIN = re.compile("请解释：|explain ", re.IGNORECASE)
_CONTEXT = re.compile(r"\s*[(（][^()（）]*[)）]\.?$")  # the heading that the question was under
_MANNER = re.compile(
    "^请解释：|^explain |了解[吗么]|到底|究竟|常见的?|区别|有[啥何]|何[谓为]|differences? between",
    re.IGNORECASE,
)
_LONGEST_SUBJECT = 40


class Ask(NamedTuple):
    words: frozenset[str]
    kinds: frozenset[str]
    subject: str  # empty unless it is one thing
    sides: list[set[str]]  # for each thing compared, the words that only it has
    parts: list[set[str]]  # the same, for each of several questions in one
    listed: str  # what an answer's names are names of
    names: list[str]  # what a pronoun may stand for: its subject, or the things compared
    is_section: bool  # a heading, put as "Explain …"

    @property
    def wants_names(self) -> bool:
        return bool(self.listed) or self.kinds - {"definition"} == {"list"}

    def echoed_by(self, words: Iterable[str]) -> float:
        return len(self.words.intersection(words)) / (len(self.words) or 1)

    def side_told_of(self, text: str) -> set[str]:
        """The first that it names. One name may begin another, as 信号 does 信号量."""
        if not self.sides:
            return set()
        start = text[: 40 if text.isascii() else 24]
        name = min((name for name in self.names if name in start), key=start.find, default="")
        longer = (side for side in self.sides if side < set(tokenize(name)))
        return next(
            chain(longer, (side for word in tokenize(start) for side in self.sides if word in side)), set()
        )

    def sides_left_out(self, text: str) -> list[set[str]]:
        """None, unless it tells of some side."""
        words = set(tokenize(text)) if self.sides else set()
        missing = [side for side in self.sides if not side & words]
        return missing if len(missing) < len(self.sides) else []


def _compared(question: str) -> list[str]:
    found = _COMPARED.match(question.removeprefix("请解释：").replace("？什么是", "和"))
    asks_twice = re.search(r"\band (?:how|why|what|when|where)\b", question)
    names = _AND.split(found[1]) if found and not asks_twice else [""]
    if "的" not in names[0]:
        names[-1] = names[-1].partition("的")[0]  # what follows belongs to them all
    return [name.strip() for name in names] if len(names) > 1 else []


def _own_words(names: Iterable[str]) -> list[set[str]]:
    sides = [words for name in names if (words := set(tokenize(name)))]
    shared = set.intersection(*sides) if sides else set()
    return [words - shared or words for words in sides] if len(sides) > 1 else []


def _listed(question: str) -> str:
    if found := _LISTED.match(question):
        return "的".join(filter(None, found.groups())).strip()
    if found := _USE.match(question):
        return (
            f"reasons to {found[1]}"
            if question.isascii()
            else f"{found[1]}{' ' * found[1][-1].isascii()}的理由"
        )
    task = found[1].strip() if (found := _TASK.match(question)) else ""
    return task and (f"ways to {task}" if question.isascii() else f"{task}{' ' * task[-1].isascii()}的做法")


def read_question(question: str) -> Ask:
    text = question.partition("\n")[0].replace("`", "")
    is_section = bool(_EXPLAIN.match(text))
    if is_section or re.search("[?？][（ ]", text):
        text = _CONTEXT.sub("", text)
    kinds = {name for name, pattern in _KINDS.items() if pattern.search(text)}
    subject = next(filter(None, found.groups())).strip() if (found := _SUBJECT.match(text)) else ""
    if is_section or (subject and not kinds):
        kinds.add("definition")
    is_one_thing = width(subject) <= _LONGEST_SUBJECT and not _AND.search(subject)
    subject = _ASPECT.sub("", subject).strip() if is_one_thing else ""
    parts = _PROS_AND_CONS if _WEIGHS_UP.search(text) else _NEXT_QUESTION.split(_MANNER.sub(" ", text))
    compared = _compared(text) if kinds & {"contrast", "definition"} else []
    return Ask(
        frozenset(tokenize(_MANNER.sub(" ", text))),
        frozenset(kinds - {"definition"} if "contrast" in kinds else kinds),
        subject,
        _own_words(compared),
        _own_words(parts),
        _listed(text),
        sorted((_ARTICLE.sub("", name) for name in (subject, *compared) if name), key=len, reverse=True),
        is_section,
    )
