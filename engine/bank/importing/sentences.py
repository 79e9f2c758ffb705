"""Trim a sentence into a claim, or see that it cannot be one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from engine.bank.importing import phrases
from engine.text import HAN, HAN_CHARACTER, sentence_spans, width

SHORTEST, _SHORTEST_WITHOUT_A_VERB = 14, 18
COMFORTABLE, _LONGEST = 150, 270
_READ_AT_MOST = 800  # characters of a sentence: far more than a claim can hold

NUMBERING = re.compile(
    r"^(?:[(（]?(\d{1,2})(?:[、)）．]|\.(?!\d))|(?:方式|方法|方案|步骤"
    r"|第)?([一二三四五六七八九])[种步点类]?[、：，]|([①-⑨]))\s*"
)
_STATES = re.compile(
    r"[是会能可有要用把将被在为比让使不没即指]|通过|支持|表示|保[证存]|提供|负责|属于|基于|包[括含]|导致"
    r"|记录|根据"
    r"| (?:is|are) |^[A-Za-z@]\S*(?: \S+){3}"
)
_ASIDE = re.compile(r"\s*[(（][^()（）]+[)）]")
_EXAMPLE = re.compile(
    r"\s*(?:就?比如|例如|譬如|举个|具体来说|for example|for instance|e\.g\.)", re.IGNORECASE
)
_CLAUSE_START = re.compile(
    r"(?=[，；;]|——|\s—\s|,\s(?:which|but|so|because|while|whereas|as|and (?:it|then)|for \w+|e\.g|\w+ing)\b)"
    r"(?![^()（）]*[)）])"
)
# A sentence may be cut only where what follows adds to it, and nothing later takes it back.
_ADDS = re.compile(
    r"$|[；;]|——|\s—|，\s*(?:也就是|即|哪怕|从而|进而|这[样也就是些]|因此|所以|因为|就?比如|例如|并且?|而且|同时|以便|使得"
    r"|其中|它|可以|用于|具体|主要|通常|常见|尤其|甚至|类似)|,\s(?!but|while|whereas|and then)"
)
_TURNS = re.compile(r"[^；;]*(?:，(?:但|而是|才|否则)|, but )|[；;]\s*(?:但|不过|but)")
_MARKS = "，；;,—：:。.！! "
_PADDING = re.compile(
    f"(?<=[{HAN}，）]) (?=[{HAN}])|(?<=[，：]) |[也其实]*(?:很|非常)(?:直接|简单)(?=：)|简单来说|，顾名思义"
)
_SECOND_STATEMENT = re.compile(r"[；;]\s*(?![^()（）]*[)）]|\s*(?:但|but ))")


@lru_cache(maxsize=512)
def sentences_of(text: str) -> tuple[str, ...]:
    """A stop inside brackets or code, as in `? super T`, ends nothing."""
    masked = re.sub(
        '`[^`]*`|"[^"]*[！？]"|（[^（）]*）|(?:\\.{3}|etc\\.\\)?)(?= [a-z])',
        lambda code: "x" * len(code[0]),
        text,
    )
    return tuple(text[start:end] for start, end in sentence_spans(masked)) or ("",)


def statements(sentence: str) -> list[str]:
    """A long sentence is split at its semicolons, since cutting it short would lose a side."""
    return _SECOND_STATEMENT.split(sentence) if width(sentence) > 1.25 * COMFORTABLE else [sentence]


def labelled(label: str, said: str) -> str:
    label = label.replace("`", "").rstrip(_MARKS)
    name = re.split("[(（]", label)[0].strip().lower()
    is_said = re.sub("^(?:the|an?) ", "", said.lower()).startswith(name + " " * name.isascii())
    if is_said or not label or not said:
        return said or label
    return label + ("：" if HAN_CHARACTER.search(label + said) else ": ") + said


@lru_cache(maxsize=512)  # a clause is looked at for each length of its sentence
def is_talk(text: str) -> bool:
    return bool(phrases.TALK.search(re.sub("`[^`]*`", "", text)))


def is_whole(text: str) -> bool:
    """It does not stop inside brackets, or at a condition with no consequence."""
    is_balanced = all(text.count(a) == text.count(b) for a, b in ("()", "（）", "“”", "「」"))
    return is_balanced and not phrases.OPEN_CLAUSE.search(re.split("[，；：]", text)[-1].strip())


@lru_cache(maxsize=512)
def without_lead_in(sentence: str) -> str:
    # Twice: an emoji may come before "Note:", and a colon after it.
    said = phrases.LEAD_IN.sub("", phrases.LEAD_IN.sub("", NUMBERING.sub("", sentence)))
    lost_its_capital = sentence[:1].isupper() and re.match("[a-z]+ ", said)
    return said[0].upper() + said[1:] if lost_its_capital else said


def _is_example(clause: str) -> bool:
    """A short run of names is no mere example: it is often the answer."""
    return bool(_EXAMPLE.match(clause.lstrip(_MARKS))) and not ("、" in clause and width(clause) < 90)


def _needs_examples(clause: str) -> bool:
    return is_hollow(clause) or bool(phrases.ONLY_COUNTS.match(clause.lstrip(_MARKS)))


def _heads(sentence: str, limit: int) -> Iterator[str]:
    """Each run of clauses that states something, up to any talk or long example."""
    is_long = width(sentence) > 0.7 * limit
    text = _ASIDE.sub(
        lambda aside: "" if is_talk(aside[0]) or (is_long and width(aside[0]) > 20) else aside[0], sentence
    )
    clauses = _CLAUSE_START.split(text.rstrip(_MARKS))
    if text.endswith((":", "：")) and (phrases.ANNOUNCES.search(clauses[-1]) or width(text) < 44):
        clauses.pop()
    for count, clause in enumerate(clauses, 1):
        if is_talk(clause) or (is_long and _is_example(clause) and not _needs_examples(clauses[count - 2])):
            return
        rest = "".join(clauses[count:])
        if (_ADDS.match(rest) or is_talk(clauses[count])) and not _TURNS.match(rest):
            yield "".join(clauses[:count]).replace("`", "").strip()


@lru_cache(maxsize=512)
def trimmed(sentence: str, limit: int = COMFORTABLE) -> str:
    """Cut at the last clause that fits and ends a thought. Empty if nothing is stated."""
    if not sentence or sentence.endswith(("?", "？")):
        return ""
    heads = _heads(phrases.HAND_OVER.sub("", without_lead_in(sentence[:_READ_AT_MOST])), limit)
    whole = [head for head in heads if width(head) <= _LONGEST and is_whole(head)]
    # A sentence that is only a little too long is worth more whole.
    limit = round(limit * 1.25) if whole and width(whole[-1]) <= limit * 1.25 else limit
    fitting = [head for head in whole if limit / 2.5 <= width(head) <= limit]
    longer = [head for head in whole if width(head) > limit]
    return _PADDING.sub("", (fitting[-1:] or longer or whole[-1:] or [""])[0]).rstrip(_MARKS)


def is_hollow(text: str) -> bool:
    return bool(phrases.HOLLOW.search(text))


def leans(text: str) -> bool:
    return bool(phrases.LEANS_ON_THE_LAST.match(text))


def as_claim(sentence: str, *, may_lean: bool = False) -> str:
    """Empty if it could not be marked right or wrong by itself, or else after the sentence before it."""
    text = trimmed(sentence)
    stands = width(text) >= SHORTEST and (may_lean or not leans(text)) and not phrases.ONLY_COUNTS.match(text)
    # No list of verbs is complete, so a full stop after enough words will do as well.
    has_verb = _STATES.search(text) or (
        sentence.endswith(("。", ".")) and width(text) >= _SHORTEST_WITHOUT_A_VERB
    )
    return text if stands and has_verb else ""
