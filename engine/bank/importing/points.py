"""An enumeration as rubric points. Its entries are equals, so as many as possible are kept."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.bank.importing.asking import Ask
from engine.bank.importing.entries import is_chatty
from engine.bank.importing.listings import Listing
from engine.bank.importing.sentences import as_claim, is_talk, labelled, without_lead_in
from engine.bank.importing.subjects import resolved
from engine.text import HAN_CHARACTER, width

_MOST_NAMES, _LONGEST_NAME = 12, 50
_LONG_ASIDE = re.compile(r"\s*[(（][^()（）]{12,}[)）]")
# "…提供了下面这些能力" and "…有三种方式": what they are of, and what they are.
_COUNTED = re.compile(
    r"(.*?)(?:主要|通常|一般)?(?:有|分为|包[括含]|了)?\s*(?:(?:以下|下面|如下|这些)+"
    r"|(?=这?[几两三四五六七八\d]\s*[种个点类步]))"
    r"\s*(?:这?[几两三四五六七八\d]\s*[种个点类步])?(.*)"
)
_DATED = re.compile(r"\d ?才?被?引入|\b(?:introduced|available (?:from|since))\b", re.IGNORECASE)
_MOST_DIFFERENCES = 4  # of a long comparison: its first are its main ones
_LONGEST_LEAD = 60


def _of_what(listing: Listing, ask: Ask, *, is_alone: bool) -> str:
    """The words to put before its names."""
    if ask.listed and is_alone:
        return (
            ask.listed[0].upper()
            + ask.listed[1:]
            + ("包括" if HAN_CHARACTER.search(ask.listed) else " include")
        )
    lead = _LONG_ASIDE.sub("", listing.lead).replace("`", "")
    clause = without_lead_in(re.split("[，,]", lead)[-1].strip("：:。. "))
    if counted := _COUNTED.fullmatch(clause):
        reads_well = len(counted[1]) > 3 and not re.search(r"\d", counted[2])
        clause = ("的".join(filter(None, counted.groups())) + "包括") * reads_well
    clause = re.sub(r" (?:the following|as follows|below)\b", "", clause)
    is_title = lead.endswith((":", "：")) or width(lead) < _LONGEST_LEAD / 2
    if is_title and clause and width(clause) <= _LONGEST_LEAD and not is_talk(clause):
        return clause
    is_chinese = HAN_CHARACTER.search(listing.lead + listing.entries[0].claim())
    return "要点包括" if is_chinese else "These include"


def _groups(names: Sequence[str], count: int) -> list[Sequence[str]]:
    edges = [-(-len(names) * part // count) for part in range(count + 1)]
    return [names[start:end] for start, end in pairwise(edges)]


def points_of(listing: Listing, ask: Ask, room: int, *, is_alone: bool = True) -> list[str]:
    """At most `room` points. `is_alone` says that no other enumeration shares the rubric."""
    timeless = [entry for entry in listing.entries if not _DATED.search(entry.claim())]
    entries = timeless if "contrast" in ask.kinds and len(timeless) > 2 else listing.entries
    names = [_LONG_ASIDE.sub("", entry.name) for entry in entries[:_MOST_NAMES]]
    are_names = all(0 < width(name) <= _LONGEST_NAME for name in names)
    # Where naming them is the answer, what the note happens to say first of each must not cost marks.
    are_bare = not any(entry.full for entry in entries) or (
        "list" in ask.kinds and sum(not entry.brief or is_chatty(entry.brief) for entry in entries) > 1
    )
    if are_bare and len(entries) <= room and all(as_claim(entry.name) for entry in entries):
        return [entry.name for entry in entries]
    # In a contrast, a name such as "Speed" is only the heading of a difference.
    if are_names and (are_bare or (len(entries) > room and "contrast" not in ask.kinds)):
        count = len(names) if len(names) <= room else min(room, (len(names) + 1) // 2)
        lead = _of_what(listing, ask, is_alone=is_alone)
        comma = "、" if HAN_CHARACTER.search(lead) else ", "
        return [labelled(lead, comma.join(group)) for group in _groups(names, count)]
    briefly = "list" in ask.kinds and "contrast" not in ask.kinds
    room = min(room, _MOST_DIFFERENCES) if "contrast" in ask.kinds and len(entries) > room else room
    # A procedure that is cut short keeps its ending.
    is_cut = listing.is_numbered and len(entries) > room and not are_names and ask.kinds & {"steps", "method"}
    kept = [*entries[: room - 1], entries[-1]] if is_cut else entries[:room]
    return [resolved(entry.claim(briefly=briefly), ask.subject, is_opening=False) for entry in kept]
