"""Give a subject back to a sentence, or to half of one, that leaves it out."""

import re

from engine.bank.importing.asking import Ask
from engine.bank.importing.sentences import SHORTEST, as_claim, is_hollow, leans, without_lead_in
from engine.search.tokens import tokenize
from engine.text import HAN_CHARACTER, width

_VERB = (
    r"(?:既|就|都|还|也|则|主要|通常|一般|总是|只|不|常|无需)*"
    r"(?:是|指|即|用于|用来|表示|可以|能够?|属于|提供|允许|采用|使用|通过|支持|负责|会|把|将|让|利用|基于"
    r"|包[含括]|旨在|认为|解决|保证|避免|减少|作用是|目的是|具有|适[合用])"
)
_ENGLISH_VERB = r"(?:is|are|can|has|have|does|will|means|refers|lets|allows?|provides?|uses?|helps?|makes?)\b"
_SUBJECT = re.compile(
    rf"(?!在|当|如果|对于|为了|通过|由于|(?:If|When|In|There|You|We|To) )"
    rf"([^，。：:,（(]{{2,36}}?)\s*(?:[（(][^)）]*[)）])?\s*"
    rf"(?:{_VERB}|(?<= ){_ENGLISH_VERB})"
)
_PRONOUN = re.compile(
    r"它们?|其(?![中他实次余它])|(?:该|这个|这种|此)\s*(?:机制|技术|算法|模式|协议|特性|功能|类|接口"
    r"|API)(?!型)|(?:It|They)(?= )(?! is (?!able|used)\w+ (?:to|that) )"
)
# How an answer starts when the question has just named its subject.
_OPENING = re.compile(rf"这(?=是一|就是一)|(?=就?是一|指|用于|用来)|This(?= {_ENGLISH_VERB})")
_JOINT = re.compile(
    r"[；;]\s*|，(?:而(?!是)|但是?|所以|因此|因为|并且?|同时|从而)?|,? (?:and|but|so|while|whereas|because) "
)
_BETWEEN_STATEMENTS = re.compile(r"[；;]|，而|,? (?:but|so|while|whereas|because) ")
# "A poolish is a wet preferment that rests overnight"
_KIND_THAT = re.compile(
    r"(.{2,40}?)( (?:is|are)(?: (?!of |for |in |to |by |with )[\w-]+){1,5}),? (?:that|which) (?!the |an? "
    r"|you |we |it )(.+)"
)
_DETAIL = re.compile(
    r"，|(?<!\bused)(?<!\bway),? (?:as well as|without|with|by|using|where|when|which|such as|so that|and) "
)
_NEAR_THE_START = 8  # characters: room for "The" or "In Java,"
_PREDICATE = re.compile(rf"{_VERB}|{_ENGLISH_VERB}")


def subject_of(sentence: str, ask: Ask) -> str:
    """Only one that is sure: the question's own, or a short name before a verb."""
    text = sentence.replace("`", "")
    name = found[1].strip() if (found := _SUBJECT.match(text)) else ""
    is_known = set(tokenize(name)) & ask.words or (name.isascii() and 0 < len(name.split()) < 4)
    if is_known and not leans(name) and not re.search("的|除了|[既不先]", name):
        return name
    return (
        ask.subject if ask.subject and 0 <= text.lower().find(ask.subject.lower()) <= _NEAR_THE_START else ""
    )


def _joined(subject: str, rest: str) -> str:
    rest = rest.lstrip()
    is_chinese = HAN_CHARACTER.match(subject[-1]) and HAN_CHARACTER.match(rest)
    return subject + " " * (not is_chinese) + rest


def resolved(sentence: str, subject: str, *, is_opening: bool) -> str:
    found = _PRONOUN.match(sentence) or (_OPENING.match(sentence) if is_opening else None)
    if is_opening and not subject and sentence.startswith("它们"):
        return "两者" + sentence[2:]
    if not subject or not found:
        return sentence
    is_english = not HAN_CHARACTER.search(sentence)
    if is_english and " " in subject:
        subject = subject[0].upper() + subject[1:]
    return _joined(subject, sentence[found.end() :])


def _statement(rest: str, joint: str, subject: str, *, loosely: bool) -> str:
    """What follows a joint, if it stands alone or can be made to."""
    rest = without_lead_in(rest)
    if joint.strip(", ") == "while" and re.match(r"(?:\w+ly |still |also )?\w+ing ", rest):
        return ""
    capitalised = rest[:1].upper() + rest[1:]
    if _PRONOUN.match(capitalised):
        return resolved(capitalised, subject, is_opening=False)
    if _PREDICATE.match(rest):
        return _joined(subject, rest) if subject and "另一" not in rest else ""
    has_subject = (_SUBJECT.match(rest) and "它" not in rest[:8]) or _BETWEEN_STATEMENTS.match(joint)
    stands = has_subject or (loosely and not rest.isascii() and as_claim(rest))
    if not stands:
        return ""
    return capitalised if re.match("(?:an?|the|you) ", rest) else rest  # any other word may be a name in code


def halves(claim: str, ask: Ask, *, loosely: bool = False) -> list[str]:
    """A one-sentence answer is often two claims. The most even split that leaves both whole is taken."""
    subject = subject_of(claim, ask) or ask.subject * ("definition" in ask.kinds)
    splits = [
        [claim[: joint.start()], _statement(claim[joint.end() :], joint[0], subject, loosely=loosely)]
        for joint in _JOINT.finditer(claim)
    ]
    if defined := _KIND_THAT.fullmatch(claim):
        splits.append([defined[1] + defined[2], f"{defined[1]} {defined[3]}"])
    whole = (
        [first, second]
        for first, second in splits
        if min(width(first), width(second)) >= SHORTEST
        and as_claim(first) == first
        and not is_hollow(first)
        and not leans(second)
    )
    return min(whole, key=lambda pair: abs(width(pair[0]) - width(pair[1])), default=[])


def gist_and_whole(claim: str) -> list[str]:
    """A sentence that cannot be split is marked in two steps: its gist, and then with its detail."""
    gists = (claim[: found.start()] for found in _DETAIL.finditer(claim))
    fitting = (gist for gist in gists if 0.25 <= len(gist) / len(claim) <= 0.85 and as_claim(gist) == gist)
    return next(([gist, claim] for gist in fitting if width(gist) >= 2 * SHORTEST), [])
