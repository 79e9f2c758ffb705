"""Give the question's own subject back to a sentence, or to half of one, that leaves it out."""

import re

from engine.bank.importing.asking import Ask
from engine.bank.importing.sentences import SHORTEST, as_claim, is_hollow, labelled, without_lead_in
from engine.search.tokens import tokenize
from engine.text import HAN_CHARACTER, width

_VERB = (
    r"(?:既|就|都|还|也|则|主要|通常|一般|总是|经?常|只|不|无需)*"
    r"(?:是|指|即|用于|用来|表示|可以|能够?|属于|提供|允许|采用|使用|通过|支持|负责|会|把|将|让|利用|基于"
    r"|包[含括]|旨在|认为|解决|保证|避免|减少|作用是|目的是|具有|适[合用])"
)
_ENGLISH_VERB = r"(?:(?:only|also|just) )?(?:is|are|can|cannot|have|will|allow|provide|use|[a-z]+[^\Wsu]s)\b"
_SUBJECT = re.compile(
    rf"(?:In \w+, )?([^，。：:,（(]{{2,30}}?(?:\(\)(?: method| function)?)?)\s*(?:[（(][^)）]+[)）])?\s*"
    rf"(?:{_VERB}|(?<= ){_ENGLISH_VERB}(?! (?:is|are|can)\b))"
)
_KINDS_OF_THING = set(tokenize("method function keyword operator class object 方法 关键字 类 接口 协议"))
_NO_NAME = re.compile(r"[的和与在中时]|^(?:如果|当)|\b(?:and|or|of|in|to|if|when|you|we)\b", re.IGNORECASE)
# Not the empty "it" of "It is best to wait".
_PRONOUN = re.compile(
    r"它(?!们)|其(?:(?=实[现例])|(?![中他实次余它]))"
    r"|It(?= (?!depends|(?:\w+ly )?takes|(?:is|seems|makes) (?!(?:an?|the) (?!good|bad|best|common))"
    r"(?:\w+ ){1,3}(?<!used )(?:to|that) ))"
)
# How an answer starts when the question has just named its subject.
_OPENING = re.compile(r"这(?=就?是一[种个])|(?=就是|是一[种个]|是?指(?![令针定向标])|用于|用来)")
# After a name, these make it a part of a longer subject. "X 的全称" is still about X.
_NAME_GOES_ON = re.compile(r"\w(?<![^ -~])|\s*(?:的(?!全称|英文|字面)|[和与、中里'/.]|and |or )")
_JOINT = re.compile(
    r"(?:[；;]\s*|，(?:而且|而(?!是)|所以|因此|因为|也就是(?!说)|并且?|同时)?"
    r"|,? (?:and(?: then)?|because) |, (?:so(?! that)|while|whereas) )(?![^()（）]*[)）])"
)
_BETWEEN_STATEMENTS = re.compile(r"[；;]|，(?:而|所以|因此|因为|也就是)|,? (?:so|while|whereas|because) ")
_HAS_A_CONDITION = re.compile(r"如果|若|只[有要]|当(?!前)|时，|\b(?:if|when|unless|only)\b", re.IGNORECASE)
# "A poolish is a wet preferment that rests overnight"
_KIND_THAT = re.compile(
    r"((?:is|are)(?: (?!for |in |to |by |with |used |when |how )[\w-]+){2,6}?),? "
    r"(?:(?:that|which) (?!(?:the|an?|you|we|it|they|[A-Z]\w*) )"
    r"|(?=(used|designed) (?:to|for) )|(where|in which) )(.+)"
)
# The end of a sentence, as a second point that is read after its beginning.
_TAILS = {
    r"(.+?), which ((?!is |has )\w+s .+)": "This ",
    r"(.+?),? so that (.+)": "This way, ",
    r"(.+ (?:is|are) .+?),? (?:where|in which) (.+)": "In it, ",
    r"(.+?), and ((?:\w+ ){1,5}it \w+s .+)": "And ",
    r"([^，]+(?:，[^，]+)*?)，((?:从而|进而|因此|所以|因为|以便|也就是|通过|表示)[^，]{6,}.*)": "",
    r"(.*\bcan (?:\w+ )+(?:an?|the) \w+(?: \w+)??) ((?:by )?using .+|by \w+ing .+)": "This is done ",
}
_IS_QUALIFIED = re.compile(r"\b(?:not|never|cannot|if|when)\b|n't", re.IGNORECASE)
_NO_STATEMENT = re.compile(
    r"但|不过|我们|你|可以(?:[将把看说]|通过|使用|理解)|but |(?:\w+ly |still )?\w+ing "
)
_VERDICT_FIRST = re.compile(r"(Yes|No|True|False|不?(?:是|会|能|可以|一定)的?)(?:[:,] |：)(.+)")
_PREDICATE = re.compile(rf"{_VERB}|(?:is|are|can|has|returns|provides|allows|makes|helps) ")


def subject_of(sentence: str, ask: Ask) -> str:
    """The name that it starts with, if the question names that too."""
    sentence = sentence.replace("`", "")
    name = found[1].strip() if (found := _SUBJECT.match(sentence)) else ""
    words = set(tokenize(name)) - _KINDS_OF_THING
    if words and words <= ask.words and not _NO_NAME.search(name):
        return name
    start = len(article[0]) if (article := re.match("(?:An?|The) ", sentence)) else 0
    ends = (start + len(name) for name in ask.names if sentence.lower().startswith(name.lower(), start))
    return next((sentence[:end] for end in ends if not _NAME_GOES_ON.match(sentence, end)), "")


def _joined(subject: str, rest: str) -> str:
    rest = rest.lstrip()
    is_chinese = HAN_CHARACTER.match(subject[-1]) and HAN_CHARACTER.match(rest)
    return re.sub("^(?:an?|the) ", lambda word: word[0].capitalize(), subject) + " " * (not is_chinese) + rest


def begins_with_a_pronoun(sentence: str) -> bool:
    return bool(_PRONOUN.match(sentence) or re.match("它们|They |Its ", sentence))


def resolved(sentence: str, subject: str) -> str:
    sentence = re.sub("^It['’]s ", "It is ", sentence)
    found = _PRONOUN.match(sentence) or _OPENING.match(sentence)
    if not subject or not found or _NO_NAME.search(subject):
        return sentence
    return _joined(subject, "的" * (found[0] == "其") + sentence[found.end() :])


def _statement(rest: str, joint: str, subject: str) -> str:
    """What follows a joint, if it stands alone or can be made to."""
    if _NO_STATEMENT.match(rest):
        return ""
    rest = without_lead_in(rest)
    if _PREDICATE.match(rest):
        return _joined(subject, rest) if subject else ""
    rest = re.sub("^(?:an?|the|you|it|each) ", lambda word: word[0].capitalize(), rest)  # others may be code
    stands = _PRONOUN.match(rest) or _BETWEEN_STATEMENTS.match(joint)
    return resolved(rest, subject) if stands else ""


def _has_two_subjects(text: str) -> bool:
    later = re.split("[，；;：]", text)[1:]
    return bool(re.search(" (?:that|which|where) ", text)) or not all(map(_PREDICATE.match, later))


def halves(claim: str, ask: Ask) -> list[str]:
    """A one-sentence answer is often two claims. The most even split that leaves both whole is taken."""
    subject = subject_of(claim, ask)
    splits = [
        # After a clause with a subject of its own, nobody knows whose the next one is.
        [first, _statement(claim[joint.end() :], joint[0], subject * (not _has_two_subjects(first)))]
        for joint in _JOINT.finditer(claim)
        if not _HAS_A_CONDITION.search(first := claim[: joint.start()]) or joint[0][0] in "；;"
    ]
    if subject and (kind := _KIND_THAT.fullmatch(claim.removeprefix(subject).lstrip())):
        lead = f"{subject} {kind[1].split()[0]}" if kind[2] else f"In {subject}," if kind[3] else subject
        lead = re.sub("^In (?:An?|The) ", lambda words: words[0].capitalize(), lead)
        is_its_own = " of " not in kind[1] or re.search("(?:type|kind|form|piece) of ", kind[1])
        splits += [[f"{subject} {kind[1]}", f"{lead} {kind[4]}"]] * bool(is_its_own)
    whole = (
        pair
        for pair in splits
        if all(width(half) >= SHORTEST and as_claim(half + "。") == half for half in pair)
        and not is_hollow(pair[0])
    )
    return min(whole, key=lambda pair: abs(width(pair[0]) - width(pair[1])), default=[])


def head_and_tail(claim: str) -> list[str]:
    """For a sentence that has no halves: its verdict and its reason, or its beginning and its end."""
    if verdict := _VERDICT_FIRST.fullmatch(claim):
        return [labelled("The answer" if claim.isascii() else "答案", verdict[1]), verdict[2]]
    for tail, lead in _TAILS.items():
        if (found := re.fullmatch(tail, claim)) and as_claim(found[1]) and not _IS_QUALIFIED.search(found[1]):
            return [found[1], lead + found[2]]
    return []
