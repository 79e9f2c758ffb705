"""What tells whether an interviewer would expect a candidate: its place, its form and its cue words."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from engine.bank.importing.asking import Ask
from engine.bank.importing.claims import Candidate
from engine.bank.importing.cues import cues_in, cues_in_a_lead, is_ornament
from engine.bank.importing.listings import Listing
from engine.bank.importing.sentences import is_hollow
from engine.search.tokens import tokenize
from engine.text import width

Features = dict[str, float]

# What may matter more for one kind of question than for the others.
_ANSWERS = {
    "contrast": ("shares", "sides", "about the subject", "effect", "claims before"),
    "list": ("defines", "opening"),
    "definition": ("defines", "about the subject", "opening", "acts"),
    "purpose": ("purpose", "effect", "claims before"),
    "reason": ("cause", "defines", "is the definition"),
    "method": ("effect", "means", "is the definition", "begins with the question"),
    "steps": (),
    "verdict": ("opening", "claims before"),
}
_LEADS = {
    "contrast": "区别|不同|对比|differ|[Cc]ompar",
    "reason": "原因|好处|优势|导致|问题|弊端|(?i:reasons|benefits|advantages)",
    "method": "方[式法案]|做法|办法|流程|步骤|逻辑|机制|(?i:ways|steps|how|rules)",
    "steps": "流程|步骤|过程|(?i:steps)",
}
_DEFINES_AS_WELL = re.compile("一种[^，]{4}|的[^，]+，[^，]{8}")
_GOES_ON = re.compile(r"[，：:]|[^ -~].{32}|\b(?:that|which|when|where|by|because|to)\b")


def _is_padding(claim: str, cues: frozenset[str], ask: Ask) -> bool:
    """True, but no answer: an empty announcement, praise, a date, a name, or what two things share."""
    is_dated = "history" in cues and not any(word[0].isdigit() for word in ask.words) and width(claim) < 90
    is_dated = is_dated and not _DEFINES_AS_WELL.search(claim)
    is_likeness = "contrast" in ask.kinds and "shares" in cues and "opposes" not in cues
    is_praise = "praises" in cues and not _GOES_ON.search(claim) and (claim.isascii() or "defines" in cues)
    return is_hollow(claim) or is_dated or is_likeness or is_praise or is_ornament(claim)


def _of_any(one: Candidate, ask: Ask, rivals: Sequence[Candidate], spread: Counter[str]) -> Features:
    news, echoes = one.words - ask.words, one.words & ask.words
    peers = [other.place for other in rivals if bool(other.listing) == bool(one.listing)]
    sides = sum(bool(side & one.words) for side in ask.sides) / (len(ask.sides) or 1)
    entries = len(one.listing.entries) if one.listing else 1
    return one.layout | {
        "bias": 1,
        "English": one.text.isascii(),
        "echoes most": bool(echoes) and len(echoes) == max(len(other.words & ask.words) for other in rivals),
        "echoes rare words": sum(1 / spread[word] for word in echoes) / (len(ask.words) or 1),
        "echoes nothing": not echoes,
        "begins with the question": bool(ask.words & one.opening),
        "brings in a side": any(
            next((other for other in rivals if side & other.opening), None) is one
            for side in ask.sides + ask.parts
        ),
        "last": one is rivals[-1],
        "position": math.log1p(peers.index(one.place)),
        "rivals": math.log(len(peers)),
        "length": math.log(min(max(width(one.text) / entries, 10), 140) / 70),
        "sides": sides,
        "no side": bool(ask.sides) and not sides,
        "central": sum(spread[word] > 1 for word in news) / (len(news) or 1),
    }


def _of_a_listing(listing: Listing, ask: Ask, before: Sequence[Candidate]) -> Features:
    lead = set(tokenize(listing.lead))
    return dict.fromkeys(cues_in_a_lead(listing.lead), 1.0) | {
        "first of its form": not any(other.listing for other in before),
        "sentences before": math.log1p(sum(not other.listing for other in before)),
        "entries echo": fmean(bool(ask.words & set(tokenize(one.claim()[:30]))) for one in listing.entries),
        "names wanted": ask.wants_names,
        "lead answers": any(re.search(_LEADS[kind], listing.lead) for kind in ask.kinds & {*_LEADS}),
        "lead echoes question": ask.echoed_by(lead),
        "lead names a part": any(part & lead for part in ask.parts),
    }


def _of_a_sentence(at: int, ask: Ask, found: Sequence[Candidate], spread: Counter[str]) -> Features:
    one, news = found[at], found[at].words - ask.words
    cues, lists = cues_in(one.text), [other.listing for other in found if other.listing]
    is_first = all(other.listing for other in found[:at])
    is_terse = one.layout["terse answer"]
    strange_names = sum(spread[word] == 1 and word.isascii() for word in news) * (not one.text.isascii())
    return dict.fromkeys(cues, 1.0) | {
        "padding": _is_padding(one.text, cues, ask),
        "is the definition": one.layout["about the subject"] and ("defines" in cues or is_first),
        "follows an echo": ask.echoed_by(found[at - 1].words) * (one.place[1] > 0 and at > 0),
        "news": math.log1p(len(news)) - 2.5,
        "strange names": math.log1p(strange_names),
        "first claim": is_first,
        "terse answer & first claim": is_terse and is_first,
        "terse answer & echoes nothing": is_terse and not one.words & ask.words,
        "announces": one.written.endswith((":", "：")),
        "brings in a list": any(listing.lead == one.written for listing in lists),
        "before a list": any(listing.start > one.place[0] for listing in lists),
        "inside a list": any(listing.start <= one.place[0] < listing.end for listing in lists),
    }


def features_of(found: Sequence[Candidate], ask: Ask) -> list[Features]:
    spread = Counter(word for one in found for word in one.words)
    described, claims_before = [], 0
    for at, one in enumerate(found):
        features = _of_any(one, ask, found, spread)
        if one.listing:
            features |= _of_a_listing(one.listing, ask, found[:at])
        else:
            features |= _of_a_sentence(at, ask, found, spread) | {"claims before": math.log1p(claims_before)}
            claims_before += not features["padding"]
        features |= {
            f"asks {kind} & {name}": features.get(name, 0)
            for kind in ask.kinds
            for name in (("bias",) if one.listing else ("bias", *_ANSWERS[kind]))
        }
        prefix = "list: " if one.listing else ""
        described.append({prefix + name: value for name, value in features.items() if value})
    return described
