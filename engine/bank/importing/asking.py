"""What a question asks for: its kinds, its subject and the things that it compares."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.search.tokens import tokenize
from engine.text import width

_KINDS = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "contrast": r"区别|不同|差异|异同|对比|比较|区分|差在|什么关系|的关系|分别|还是|时候.*时候|differ"
        r"|\bvs\b|versus|compare",
        "list": r"哪些|哪几|几种|优缺点|[优缺特]点|好处|优势|场景|方式|条件|(?:有|带来)什么(?:问题|风险)"
        r"|what are (?:the|some)|\bkinds"
        r"|\btypes|advantages|benefits|features|drawbacks|limitations|\bways|\bpros\b|^(?:list|name)\b"
        r"|^wh(?:at|ich) \w.*s (?:are there|do you know)",
        "definition": r"(?<!为)什么是|(?<!原理)(?<!区别)(?<!作用)(?<!条件)(?<!原因)是什么|何[谓为]"
        r"|了解[吗么]|介绍|what(?: is|'s| are)(?! the)|^define|know about|mean by",
        "purpose": r"什么用|作用|解决了?什么|做了?什么|purpose|use of|used for|role of|what does",
        "reason": r"为什么|为何|原因|导致|\bwhy\b",
        "method": r"如何|怎[么样]|原理|实现|\bhow\b",
        "steps": r"流程|过程|步骤|发生了?什么|\bsteps|what happens|life ?cycle",
        "verdict": r"(?<!了解)(?<![什怎])[吗么][?？]|^是否|要不要|能不能|会不会|是不是|true or false|能否"
        r"|^(?:is|are|can|do|does|should|will)\b",
    }.items()
}
_SUBJECT = re.compile(
    r"(?:什么是|何[谓为]|请解释：|请?介绍一下)\s*([^？?，（(]+)"
    r"|([^？?，]+?)\s*(?:(?:究竟|到底)?是什么|有什么|有哪|的(?:作用|原理|优缺点)|了解[吗么]|为什么|是?如何"
    r"|适合)"
    r"|(?:what(?: is|'s| are)|explain|define|describe) (?:the (?:purpose|use|role|benefits|advantages) of )?"
    r"(.+?)(?: in .*| \(.*| and (?:how|why|what|when).*)?[?.]?$",
    re.IGNORECASE,
)
_ASPECT = re.compile(r"的?(?:攻击|实现|底层|工作)?(?:原理|作用|思想|概念)$")
_COMPARED = re.compile(
    r"(?:.*\b(?:between|compare) |.*，)?(.+?)\s*(?:分别|之间|的?区别|[有的是](?:什么|何|啥|哪)| in |[?？]|$)",
    re.IGNORECASE,
)
_AND = re.compile(r"[和与、]|还是|什么是|, | and | or | vs\.? | versus ", re.IGNORECASE)
_LISTED = re.compile(
    r"(?:([^？?，]+?)\s*(?:主要|都)?)?(?:有|包[括含])哪(?:些|几.)([^？?，]*)"
    r"|(?:what are|list|name) ((?:the|some) (?:(?! and )[^?,.])+)[?.]?$"
    r"|wh(?:at|ich) (.+) (?:are there|do you know)",
    re.IGNORECASE,
)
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

    def echoed_by(self, words: Iterable[str]) -> float:
        return len(self.words.intersection(words)) / (len(self.words) or 1)

    def sides_left_out(self, text: str) -> list[set[str]]:
        """None, unless it tells of some side."""
        words = set(tokenize(text)) if self.sides else set()
        missing = [side for side in self.sides if not side & words]
        return missing if len(missing) < len(self.sides) else []


def _sides(question: str) -> list[set[str]]:
    found = _COMPARED.match(question.removeprefix("请解释："))
    asks_twice = re.search(r"\band (?:how|why|what|when|where)\b", question)
    names = _AND.split(found[1]) if found and not asks_twice else [""]
    if "的" not in names[0]:
        names[-1] = names[-1].partition("的")[0]  # what follows belongs to them all
    return _own_words(names)


def _own_words(names: list[str]) -> list[set[str]]:
    sides = [words for name in names if (words := set(tokenize(name)))]
    shared = set.intersection(*sides) if sides else set()
    return [words - shared or words for words in sides] if len(sides) > 1 else []


def read_question(question: str) -> Ask:
    text = question.partition("\n")[0].replace("`", "")
    is_section = bool(_EXPLAIN.match(text))
    if is_section or re.search("[?？][（ ]", text):
        text = _CONTEXT.sub("", text)
    kinds = {name for name, pattern in _KINDS.items() if pattern.search(text)} | (
        {"definition"} if is_section else set()
    )
    subject = next(filter(None, found.groups())).strip() if (found := _SUBJECT.match(text)) else ""
    is_one_thing = width(subject) <= _LONGEST_SUBJECT and not _AND.search(subject)
    listed = "的".join(filter(None, found.groups())).strip() if (found := _LISTED.match(text)) else ""
    return Ask(
        frozenset(tokenize(_MANNER.sub(" ", text))),
        frozenset(kinds - {"definition"} if "contrast" in kinds else kinds),
        _ASPECT.sub("", subject).strip() if is_one_thing else "",
        _sides(text) if kinds & {"contrast", "definition"} else [],
        _own_words(re.split(r"[?？]|\band (?=how|why|what|when)", _MANNER.sub(" ", text))),
        listed,
    )
