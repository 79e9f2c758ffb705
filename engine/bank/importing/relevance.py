"""Which enumerations could be the answer to a question, before any is rated."""

import re
from collections.abc import Sequence

from engine.bank.importing.asking import Ask
from engine.bank.importing.listings import OUTLINE, Listing
from engine.bank.importing.sentences import as_claim
from engine.search.tokens import tokenize

_REMEDIES = re.compile(r"(?:做法|建议|方案|办法).{0,3}[:：]$|\bto (?:fix|avoid|prevent)\b", re.IGNORECASE)
_AFTERTHOUGHT = re.compile(
    r"^[^，]*(?:还[有要提可]|另外|此外|注意|\b(?:also|notes?|caveats?)\b)|还包括|一些缺点|应用场景",
    re.IGNORECASE,
)
_MOST_ENTRIES = 16  # more is a table to look things up in
_CAST = re.compile(r"(?:线程|进程|操作员?|事务|[Tt]hread) ?[A-D1-4]\b")
_SHOWS_A_CASE = re.compile(r"例子|示例|输出|这段代码|想象|假设|\b(?:example|output)\b", re.IGNORECASE)


def could_answer(listing: Listing, ask: Ask) -> bool:
    """Not a worked example, an outline, an afterthought, half of a contrast, or a cure for a cause."""
    names = [entry.name for entry in listing.entries]
    is_outline = listing.form == "parts" and any(map(OUTLINE.search, names))
    is_story = (
        sum(bool(_CAST.search(entry.claim())) for entry in listing.entries) > 1 and "steps" not in ask.kinds
    )
    told = set(tokenize(" ".join([listing.lead, *(entry.claim() for entry in listing.entries)])))
    heads_one = sum(bool(side & set(tokenize(listing.lead))) for side in ask.sides) == 1
    is_one_sided = heads_one and "contrast" in ask.kinds and not all(side & told for side in ask.sides)
    is_remedy = ask.kinds == {"reason"} and _REMEDIES.search(listing.lead)
    gives_no_reason = ask.kinds == {"reason"} and not any(
        entry.full or as_claim(entry.name) for entry in listing.entries
    )
    is_extra = "list" not in ask.kinds and listing.start > 1 and _AFTERTHOUGHT.search(listing.lead)
    is_beside_the_point = is_remedy or gives_no_reason or is_extra or is_one_sided or is_outline or is_story
    return 1 < len(names) <= _MOST_ENTRIES and not (is_beside_the_point or _SHOWS_A_CASE.search(listing.lead))


def is_told_again(names: Listing, others: Sequence[Listing]) -> bool:
    """Bare names often come before the same ones, explained."""
    return not any(entry.full for entry in names.entries) and any(
        len(other.entries) == len(names.entries)
        and all(
            told.full and bare.name in told.name
            for bare, told in zip(names.entries, other.entries, strict=True)
        )
        for other in others
    )
