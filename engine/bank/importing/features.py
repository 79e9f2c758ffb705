"""What tells whether an interviewer would expect a candidate: its place, its form and its cue words."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from engine.bank.importing.asking import Ask
from engine.bank.importing.claims import Candidate
from engine.bank.importing.sentences import is_hollow
from engine.search.tokens import tokenize
from engine.text import width

# Each cue is in both languages, so that what is learnt from Chinese notes holds for English ones.
_CUES = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "defines": r"^[^，]*(?<![不但于只])是|是一[种个]|是指|指的是|就是|即|称为|理解为"
        r"|\b(?:is an?|is the|are|refers to|means)\b",
        "purpose": r"用于|用来|为了|目的|作用|旨在|负责|解决|\b(?:used (?:to|for)|lets|allows?|enables?"
        r"|purpose)\b",
        "cause": r"因为|由于|原因|导致|所以|因此|从而|造成|\b(?:because|since|so|therefore|causes?"
        r"|reasons?)\b",
        "means": r"通过|利用|采用|基于|使用|\b(?:by|using|uses?|through|via)\b",
        "essence": r"核心|本质|关键|根本|主要|\b(?:main|key|core|essentially|primary)\b",
        "opposes": r"而|则|区别|不同|相比|\b(?:whereas|while|unlike|but|than|differences?)\b",
        "history": r"(?:JDK|Java|Python|Linux|RFC|JEP|JSR)\s?\d|\d{4} ?年|引入|最早|早期|诞生|提出|版本"
        r"|预览|孵化"
        r"|\b(?:introduced|version|originally|released|(?:19|20)\d\d)\b",
        "vague": r"很多|一些|各种|许多|非常|比较|复杂|重要|常见|广泛|经典|方面|\b(?:many|various|several"
        r"|very|popular)\b",
        "advice": r"建议|做法|注意|不要|推荐|应该|最好|如果.*需要|\b(?:should|recommend\w*|tips?"
        r"|best practices?)\b",
        "shares": r"都是|都属于|两[个种]|\bboth\b",
        "personal": r"我们|你|\b(?:we|our)\b|[！!]",
        "example": r"比如|例如|为例|结果|输出|\b(?:examples?|output)\b",
        "announces": r"[:：]$|[几两三四五六\d]\s*[种个点类步]",
        "code": r"\w\(|[=<>{]|\w\.\w+\.\w|(?<!\w)--?[A-Za-z]",
        "figures": r"\d\d",
    }.items()
}
_OF_A_LEAD = ("cause", "example", "essence", "code", "history", "advice")
_OF_THE_WHOLE_SENTENCE = ("cause", "announces")
# What may matter more for one kind of question than for the others.
_ANSWERS = {
    "contrast": ("shares", "sides", "about the subject"),
    "list": ("defines", "opening"),
    "definition": ("defines", "about the subject", "opening"),
    "purpose": ("purpose",),
    "reason": ("cause", "defines"),
    "method": ("means", "defines"),
    "steps": (),
    "verdict": ("opening",),
}
_LEADS = {
    "contrast": "区别|不同|对比|differ|[Cc]ompar",
    "reason": "原因|好处|优势|导致|问题|弊端|reasons|benefits",
    "method": "方[式法案]|做法|流程|步骤|逻辑|机制|ways|steps",
}
_ORNAMENT = re.compile(
    r"[也又]被?[称叫][为作做][^，]*$|别称|全名|名叫|较新|即 ?[A-Za-z /]+(?:，[^，]*)?$"
    r"|非常类似|很多问题$|an important"
    r"|^[^，]*(?:全称|名字|字面意思)[^，]*(?:，(?:简称|翻译).*)?$|(?:看作|比喻|比作).*“|将成为|未来|\d{4} ?年"
    r"|^[^，]*(?:不是|不只|不要)[^，；：]*$"
)
_DEFINES_AS_WELL = re.compile("一种[^，]{4}|的[^，]+，[^，]{8}")


def _is_padding(claim: str, features: dict[str, float], ask: Ask) -> bool:
    """True, but no answer: an empty announcement, a date, a name, an image, or what two things share."""
    is_dated = features["history"] and not any(word[0].isdigit() for word in ask.words) and width(claim) < 90
    is_dated = is_dated and not _DEFINES_AS_WELL.search(claim)
    is_likeness = "contrast" in ask.kinds and features["shares"] and not features["opposes"]
    return bool(features["hollow"] or is_dated or is_likeness or _ORNAMENT.search(claim))


def _described(
    one: Candidate, ask: Ask, rivals: Sequence[Candidate], spread: Counter[str]
) -> dict[str, float]:
    news = one.words - ask.words
    peers = [other.place for other in rivals if bool(other.listing) == bool(one.listing)]
    sides = sum(bool(side & one.words) for side in ask.sides) / (len(ask.sides) or 1)
    before = [other for other in rivals if other.place < one.place and other.place[0] == one.place[0]]
    entries = len(one.listing.entries) if one.listing else 1
    features = one.layout | {
        "bias": 1,
        "first of its form": bool(one.listing) and peers[0] == one.place,
        "echoes most": bool(one.words & ask.words)
        and len(one.words & ask.words) == max(len(other.words & ask.words) for other in rivals),
        "follows an echo": bool(before) and ask.echoed_by(before[-1].words),
        "echoes rare words": sum(1 / spread[word] for word in one.words & ask.words) / (len(ask.words) or 1),
        "begins with the question": bool(ask.words & one.opening),
        "hollow": not one.listing and is_hollow(one.text),
        "brings in a side": any(
            next((other for other in rivals if side & other.opening), None) is one
            for side in ask.sides + ask.parts
        ),
        "last": one is rivals[-1],
        "position": math.log1p(peers.index(one.place)),
        "rivals": math.log(len(peers)),
        "length": math.log(min(max(width(one.text) / entries, 10), 100) / 70),
        "echoes question": ask.echoed_by(one.words),
        "restates": len(news) < 1.5 * len(one.words & ask.words) and not one.text.isascii(),
        "echoes nothing": not one.words & ask.words,
        "sides": sides,
        "no side": bool(ask.sides) and not sides,
        "central": sum(spread[word] > 1 for word in news) / (len(news) or 1),
    }
    for name, cue in _CUES.items():
        if not one.listing or name in _OF_A_LEAD:
            is_whole = one.listing or name in _OF_THE_WHOLE_SENTENCE
            features[name] = bool(cue.search(one.written if is_whole else one.text))
    if one.listing:
        features["lead answers"] = any(re.search(_LEADS[kind], one.written) for kind in ask.kinds & {*_LEADS})
        features["lead echoes question"] = ask.echoed_by(tokenize(one.written))
    else:
        features["padding"] = _is_padding(one.text, features, ask)
        features["is the definition"] = features["about the subject"] and (
            features["defines"] or one.place == peers[0]
        )
        features["before a list"] = any(other.listing and other.place > one.place for other in rivals)
    crossed = {
        f"asks {kind} & {name}": features.get(name, 0)
        for kind in ask.kinds
        for name in (("bias",) if one.listing else ("bias", *_ANSWERS[kind]))
    }
    prefix = "list: " if one.listing else ""
    return {prefix + name: value for name, value in (features | crossed).items() if value}


def features_of(found: Sequence[Candidate], ask: Ask) -> list[dict[str, float]]:
    spread = Counter(word for one in found for word in one.words)
    return [_described(one, ask, found, spread) for one in found]
