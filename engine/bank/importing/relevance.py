"""Which sentences and enumerations could be the answer to a question, before any is rated."""

import re

from engine.bank.importing.asking import Ask
from engine.bank.importing.entries import OUTLINE
from engine.bank.importing.listings import Listing
from engine.search.tokens import tokenize

_REMEDIES = re.compile(
    r"(?:做法|建议|方案|办法).{0,3}[:：]$|\bto (?:fix|avoid|prevent)\b|^(?:solutions?|fix)", re.IGNORECASE
)
_AFTERTHOUGHT = re.compile(
    r"^[^，]*(?:还[有要提可]|另外|此外|注意|\b(?:also|notes?|caveats?)\b)|还包括|一些缺点|应用场景"
    r"|简单介绍|先了解|个概念|术语",
    re.IGNORECASE,
)
_MOST_ENTRIES = 16  # more is a table to look things up in
_CAST = re.compile(
    r"(?:线程|进程|操作员?|事务|主机|节点|用户|[Tt]hread) ?[A-D1-4]\b(?!\.\d)"
    r"|\b[TP][12]\b|\b[AB] [已也向发收]|[给向到据] [AB]\b|这 ?\d[\d,.]+"
)
_SUPPOSES = re.compile(r"(?:如果|假[设如]|If ).*\d ?(?:[KMG]B|字节|bytes|ms|秒)")
_SHOWS_A_CASE = re.compile(r"例子|示例|输出|这段代码|想象|假设|\b(?:example|output)\b", re.IGNORECASE)


def has_a_cast(text: str) -> bool:
    return bool(_CAST.search(text))


def needs_its_example(claim: str, ask: Ask, *, is_staged: bool) -> bool:
    """It tells of characters or figures that only the note's reader has met."""
    figures = set(re.findall(r"(?<![\w.(])\d+", claim)) - ask.words
    return bool(len(set(_CAST.findall(claim))) > 1 or (figures and (is_staged or _SUPPOSES.match(claim))))


def could_answer(listing: Listing, ask: Ask) -> bool:
    """Not a worked example, an outline, an afterthought, half of a contrast, or a cure for a cause."""
    names = [entry.name for entry in listing.entries]
    is_outline = listing.form == "parts" and any(map(OUTLINE.search, names))
    is_story = sum(has_a_cast(entry.claim()) for entry in listing.entries) > 1 and "steps" not in ask.kinds
    told = set(tokenize(" ".join([listing.lead, *(entry.claim() for entry in listing.entries)])))
    sides_told = sum(bool(side & told) for side in ask.sides)
    is_one_sided = "contrast" in ask.kinds and ask.sides and sides_told < 2
    is_remedy = ask.kinds == {"reason"} and _REMEDIES.search(listing.lead)
    is_extra = "list" not in ask.kinds and listing.start > 1 and _AFTERTHOUGHT.search(listing.lead)
    is_beside_the_point = is_remedy or is_extra or is_one_sided or is_outline or is_story
    return 1 < len(names) <= _MOST_ENTRIES and not (is_beside_the_point or _SHOWS_A_CASE.search(listing.lead))
