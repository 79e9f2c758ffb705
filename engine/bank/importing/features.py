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
        "defines": r"是一[种个]|是指|指的是|就是|即|称为|理解为|\b(?:is an?|is the|are|refers to|means)\b",
        "purpose": r"用于|用来|为了|目的|作用|旨在|负责|解决|\b(?:used (?:to|for)|lets|allows?|enables?"
        r"|purpose)\b",
        "cause": r"因为|由于|原因|导致|所以|因此|从而|造成|\b(?:because|since|so|therefore|causes?"
        r"|reasons?)\b",
        "means": r"通过|利用|采用|基于|使用|\b(?:by|using|uses?|through|via)\b",
        "gain": r"避免|减少|提[高升]|保证|确保|防止|降低|\b(?:avoid|reduce|improve|ensure|prevent)",
        "essence": r"核心|本质|关键|根本|主要|\b(?:main|key|core|essentially|primary)\b",
        "opposes": r"而|则|区别|不同|相比|\b(?:whereas|while|unlike|but|than|differences?)\b",
        "history": r"(?:JDK|Java|Python|Linux|RFC|JEP|JSR)\s?\d|\d{4} ?年|引入|最早|早期|诞生|提出|版本"
        r"|预览|孵化"
        r"|\b(?:introduced|version|originally|released|(?:19|20)\d\d)\b",
        "caveat": r"^\W*(?:不过|但|另外|此外|当然|注意|需要注意|虽然|however|also|note|although)|不一定"
        r"|并不|未必",
        "condition": r"^(?:如果|当|若|if|when)",
        "vague": r"很多|一些|各种|许多|非常|比较|复杂|重要|常见|广泛|经典|方面|\b(?:many|various|several"
        r"|very|popular)\b",
        "advice": r"建议|做法|注意|不要|推荐|应该|最好|如果.*需要|\b(?:should|recommend\w*|tips?"
        r"|best practices?)\b",
        "shares": r"都是|都属于|两[个种]|\bboth\b",
        "personal": r"我们|你|\b(?:we|our)\b|[！!]",
        "points back": r"这[个种些样两一]|该|\b(?:this|these|that)\b",
        "likens": r"类似|比作|相当于|一样|像|\b(?:like|similar)\b",
        "example": r"比如|例如|为例|结果|输出|\b(?:examples?|output)\b",
        "announces": r"[:：]$|[几两三四五六\d]\s*[种个点类步]",
        "code": r"\w\(|[=<>{]|\w\.\w+\.\w|(?<!\w)--?[A-Za-z]",
        "figures": r"\d\d",
    }.items()
}
_OF_A_LEAD = ("cause", "caveat", "example", "essence", "code", "history", "advice")
_OF_THE_WHOLE_SENTENCE = ("cause", "caveat", "announces")
# What may matter more for one kind of question than for the others.
_ANSWERS = {
    "contrast": ("shares", "sides", "about the subject"),
    "list": ("defines", "opening"),
    "definition": ("defines", "about the subject", "opening"),
    "purpose": ("purpose", "gain"),
    "reason": ("cause", "defines", "gain"),
    "method": ("means", "defines"),
    "steps": (),
    "verdict": ("opening",),
}
_ORNAMENT = re.compile(
    r"^[^，]*(?:全称|名字|字面意思)[^，]*(?:，(?:简称|翻译).*)?$|(?:看作|比喻|比作).*“|将成为|未来|\d{4} ?年"
)
_NAME = re.compile(r"[a-z]+[A-Z]\w+|[A-Z]{2,}\w*|\w+_\w+")


def _is_padding(claim: str, features: dict[str, float], ask: Ask) -> bool:
    """True, but no answer: an empty announcement, a date, a name, an image, or what two things share."""
    is_dated = features["history"] and not any(word[0].isdigit() for word in ask.words) and width(claim) < 90
    is_dated = is_dated and not re.search("一种[^，]{4}", claim)  # a definition may mention its date
    is_likeness = "contrast" in ask.kinds and features["shares"] and not features["opposes"]
    return bool(features["hollow"] or is_dated or is_likeness or _ORNAMENT.search(claim))


def _described(
    one: Candidate, ask: Ask, rivals: Sequence[Candidate], spread: Counter[str]
) -> dict[str, float]:
    news = one.words - ask.words
    peers = [other.place for other in rivals if bool(other.listing) == bool(one.listing)]
    sides = sum(bool(side & one.words) for side in ask.sides) / (len(ask.sides) or 1)
    before = next(
        (other for other in reversed(rivals) if other.place < one.place and other.place[0] == one.place[0]),
        None,
    )
    entries = len(one.listing.entries) if one.listing else 1
    features = one.layout | {
        "bias": 1,
        "first of its form": bool(one.listing) and peers[0] == one.place,
        "echoes most": bool(one.words & ask.words)
        and len(one.words & ask.words) == max(len(other.words & ask.words) for other in rivals),
        "follows an echo": before is not None and ask.echoed_by(before.words),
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
        "new names": math.log1p(
            len({name for name in _NAME.findall(one.text) if not ask.words & set(tokenize(name)[:1])})
            / entries
        ),
    }
    for name, cue in _CUES.items():
        if one.listing and name not in _OF_A_LEAD:
            continue
        features[name] = bool(
            cue.search(one.written if one.listing or name in _OF_THE_WHOLE_SENTENCE else one.text)
        )
    if one.listing:
        features["lead echoes question"] = ask.echoed_by(tokenize(one.written))
        features["no lead"] = not one.written
    else:
        features["padding"] = _is_padding(one.text, features, ask)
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
