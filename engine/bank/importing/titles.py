"""Turn a heading into a question that can be put by itself."""

import re

from engine.bank.importing.blocks import Block
from engine.search.tokens import tokenize
from engine.text import HAN_CHARACTER, fenced, width

_INTRODUCTION = re.compile(
    r"introduction|overview|definition|basics|(?:基本)?(?:简介|介绍|概述|概念|定义)", re.IGNORECASE
)
_NOT_A_SUBJECT = re.compile(
    r"(?:summary|conclusion|examples?|usage|demo|notes?|others?|misc\w*|faq|.*questions.*|key \w+"
    r"|comparison\b.*|common .*)"
    r"|.*(?:总结|小结|示例|例子|案例|实战|演示|测试|代码|源码.*|其他.*|补充.*|速查.*|一览|回顾.*|常见问题"
    r"|面试题.*|高频问题)|回顾.*|第?.步.*|.*(?:验证|试试|建议|一下)",
    re.IGNORECASE,
)
# A step in the note's own story, an instruction, or a line of release notes.
_NOT_TO_EXPLAIN = re.compile(
    r"^(?:[先再用从把别让]|另|不要|一些|关于|设置|调整|选择|使用|通过|(?:another|more|putting|back to"
    r"|remove|deprecate|disable|start|use|avoid|keep)\b)"
    r"|^\d|[也还就才靠]|可能|问题$|[，。！]|初始化|源码|带你|误区|重点|历史|背景|相关|一些|以下|预览|孵化|实验|弃用|移除|增强|改进"
    r"|\b(?:preview|incubator|history|is|are|not|when)\b",
    re.IGNORECASE,
)
_LABEL_BEFORE_COLON = re.compile(r".*(?:\d|[一二三四五六七八九十])")
_RUN_UP = re.compile(
    r"^(?:那么?(?!些)|问题来了|所以|面试[里中时]?怎么回?答(?=：)|(?:so|but|and|then|now"
    r"|ok)\b)[，,：:\s]*(?:我们)?",
    re.IGNORECASE,
)
_TELLS = re.compile(
    r"(?:How|Why|What|Where) (?:an?|the|it|to) [^?.:(]*"
)  # a title, in the word order of an answer
_HOW_TO_ANSWER = re.compile(r"面试[里中时]?(?:怎么|如何)回?答\s*([^：？]+)？?")
_POINTS_BACK = re.compile(
    r"^(?:为什么呢|具体|接下来|有没有|既然说到)|(?<![和与])这[个样些三两种]|上[面述]|^why(?: not)?\?$",
    re.IGNORECASE,
)
_LEANS_ON_ITS_NOTE = re.compile(r"^(?:它们?|这些)|哪一种[?？]?$|^(?:\w+ ){2}(?:they|these)\b", re.IGNORECASE)
_NAMES_CODE = re.compile(
    r"(?:[以如]下|下面|下列|这段).{0,4}代码|\b(?:following|below|this) (?:code|snippet)|\bcode below\b",
    re.IGNORECASE,
)
_NEEDS_CODE = re.compile(rf"{_NAMES_CODE.pattern}|\boutput\b", re.IGNORECASE)
_TASK = re.compile(r"(?:Design|Implement|Build) an? |(?:设计|实现)一个")  # it is put as it stands
_BARE_TOKENS = 4
_LONGEST_NAME, _LONGEST_CODE = 50, 30


def is_subject(title: str) -> bool:
    return not _NOT_A_SUBJECT.fullmatch(title)


def can_be_explained(title: str) -> bool:
    name = _name_in(title)
    return width(name) <= _LONGEST_NAME and not _NOT_TO_EXPLAIN.search(
        name + "".join(re.findall("[(（].*", title))
    )


def is_rhetorical(question: str) -> bool:
    """It only moves the note's own explanation on."""
    names_nothing = not re.search("[A-Z`]", question[1:]) and not _NEEDS_CODE.search(question)
    return names_nothing and bool(_POINTS_BACK.search(question))


def is_part_of(question: str, whole: str) -> bool:
    own, asked = (set(tokenize(_RUN_UP.sub("", one).replace("的", " "))) for one in (question, whole))
    return bool(own) and len(own - asked) <= len(own) // 5


def _name_in(title: str) -> str:
    before, _, after = (part.strip() for part in title.replace("：", ": ").partition(": "))
    if re.search(r" (?:vs\.?|versus|and|or|[和与]) [^:]+: ", after):  # as in "display: none vs opacity: 0"
        return title
    # After a colon comes the gist, which would give the answer away, unless before it is only a label.
    name = after if after and _LABEL_BEFORE_COLON.fullmatch(before) and width(before) < 12 else before
    name = re.sub(
        r"(?<=..)\s*(?:(?:的?基本)?(?:简介|介绍|概述|概览|详解|总结|源码分析|常见面试题)).*", "", name
    )
    return re.sub(r"^\d+(?:\.\d+)* +|的$|[(（][^()（）]*[)）]$", "", name).strip()


def _aside(text: str, contexts: list[str]) -> str:
    """The nearest heading above that names a subject, in brackets, unless the text names it already."""
    names = (re.sub(r"\s*[(（].*", "", _name_in(context)) for context in reversed(contexts))
    name = next(
        (
            name
            for name in names
            if is_subject(name) and can_be_explained(name) and not re.search("[?？]", name)
        ),
        "",
    )
    if not set(tokenize(name)) - set(tokenize(text)):
        return ""
    return f"（{name}）" if HAN_CHARACTER.search(text + name) else f" ({name})"


def _is_bare(question: str) -> bool:
    if HAN_CHARACTER.search(question):
        is_short = len(tokenize(question)) <= _BARE_TOKENS and not re.search("[A-Za-z]", question)
        return bool(re.match("[两二]者", question)) or (
            is_short and not re.match("什么是|何[为谓]", question)
        )
    return bool(re.search(r"\b(?:it|this|they|them)\??$", question)) and not re.match(
        "what (?:is|are) (?!it|th)", question, re.I
    )


def standing_alone(question: str, above: list[str], *, is_in_article: bool = False) -> str:
    """A bare question makes sense only under its heading, and one within an article under its title."""
    if about := _HOW_TO_ANSWER.fullmatch(question):
        return f"请介绍一下{' ' * about[1][0].isascii()}{about[1]}"
    question = _RUN_UP.sub("", question) or question
    if _TELLS.fullmatch(question):
        return explain(question[0].lower() + question[1:], above, [])
    words = set(tokenize(question))
    if _is_bare(question) and not _aside(question, above) and above[-1].endswith(("?", "？")):
        return f"{above[-1]}{' ' * question.isascii()}{question}"
    if (len(above) == 1 or is_in_article) and _LEANS_ON_ITS_NOTE.search(question):
        return question + _aside(question, above[:1])
    if (
        is_in_article
        and not re.match("[两二]者", question)
        and not re.search(r"[A-Z]\w|什么是|何[为谓]", question[1:])
        and not words & set(tokenize(above[0]))
    ):
        return question + (_aside(question, above[:1]) or _aside(question, above))
    is_bare = _is_bare(question) and not words & set(tokenize(above[-1]))
    return question + _aside(question, above) * is_bare


def with_its_code(question: str, answer: list[Block]) -> str:
    """A question about some code cannot be put without it."""
    code = answer[0].text if answer and answer[0].kind == "code" and _NEEDS_CODE.search(question) else ""
    return f"{question}\n\n{fenced(code)}" if 0 < len(code.splitlines()) <= _LONGEST_CODE else question


def lacks_its_code(question: str) -> bool:
    return bool(_NAMES_CODE.search(question)) and "```" not in question


def explain(title: str, above: list[str], answer: list[Block]) -> str:
    name = _name_in(title)
    if _TASK.match(name):
        return name + "." * name.isascii()
    if _INTRODUCTION.fullmatch(name) and above:
        name = _name_in(above[-1])
    aside, is_chinese = _aside(name, above), any(HAN_CHARACTER.search(block.text) for block in answer)
    if HAN_CHARACTER.search(name + aside) or is_chinese:
        return f"请解释：{name}{aside}"
    return f"Explain {re.sub(r'^(?:An?|The) ', lambda article: article[0].lower(), name)}{aside}."
