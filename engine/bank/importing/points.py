"""An enumeration as rubric points. Its entries are equals, so as many as possible are kept."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.bank.importing.asking import Ask
from engine.bank.importing.entries import OUTLINE, Entry, is_chatty, joined, label_of
from engine.bank.importing.listings import Listing
from engine.bank.importing.sentences import as_claim, is_talk, labelled, without_lead_in
from engine.bank.importing.subjects import resolved
from engine.search.tokens import tokenize
from engine.text import HAN_CHARACTER, width

_MOST_NAMES, _LONGEST_NAME, _LONGEST_PACK = 12, 50, 190
_LONG_ASIDE = re.compile(r"\s*[(（][^()（）]{12,}[)）]")
_COUNT = re.compile(r"(?:以下|下面|如下)?这?\s*[几两三四五六七\d]\s*[种个点类步]|(?:以下|下面|如下)(?:这些)?")
_POINTER = re.compile(r"^(?:Below|Here|Following) (?:are|is) (?:the list of )?| the following")
_DATED = re.compile(r"\d ?才?被?引入|\b(?:introduced|available (?:from|since))\b", re.IGNORECASE)
_MOST_DIFFERENCES = 4  # of a long comparison: its first are its main ones
_LONGEST_LEAD, _LONGEST_LABEL, _SHORTEST_PHRASE = 60, 20, 10


def _of_what(listing: Listing, ask: Ask, *, is_alone: bool) -> str:
    """The words to put before its names, if the question or the note says what they are names of."""
    # The headings under "How do you…" are often aspects, and not ways.
    are_aspects = "method" in ask.kinds and "list" not in ask.kinds and listing.form == "parts"
    are_aspects &= not (listing.is_numbered or _COUNT.search(listing.lead))
    if are_aspects or (listing.form == "names" and "reason" in ask.kinds):
        return ""
    if ask.listed and is_alone:
        is_chinese = HAN_CHARACTER.search(ask.listed)
        return f"{ask.listed}包括" if is_chinese else f"{ask.listed[0].upper()}{ask.listed[1:]} include"
    lead = without_lead_in(_LONG_ASIDE.sub("", listing.lead).replace("`", "")).strip("：:。., ")
    written = re.split("[，,]", lead)[-1].strip()
    clause = _POINTER.sub("", _COUNT.sub("这些", written))
    brings_them_in = listing.lead.endswith((":", "：")) or listing.form == "names" or clause != written
    is_apt = set(tokenize(clause)) & ask.words and width(clause) <= _LONGEST_LEAD and not is_talk(clause)
    clause = clause[:1].upper() + clause[1:] if clause.isascii() else clause
    return clause if brings_them_in and is_apt else ""


def _groups(names: Sequence[str], count: int) -> list[Sequence[str]]:
    edges = [-(-len(names) * part // count) for part in range(count + 1)]
    return [names[start:end] for start, end in pairwise(edges)]


def _says_something(entry: Entry, ask: Ask) -> bool:
    """In a list of reasons or steps, a phrase will do. In a contrast it is only a heading."""
    is_phrase = width(entry.name) >= _SHORTEST_PHRASE and "contrast" not in ask.kinds
    return bool(entry.full or is_phrase or as_claim(entry.name))


def points_of(listing: Listing, ask: Ask, room: int, *, is_alone: bool = True) -> list[str]:
    """At most `room` points. `is_alone` says that no other enumeration shares the rubric."""
    # Beside another enumeration, a point has to say which it is from: "Cons: …".
    is_label = width(listing.lead) <= _LONGEST_LABEL and not listing.lead.endswith(("。", "."))
    is_label &= bool(
        label_of(listing.lead.rstrip(":：") + "：") or OUTLINE.search(listing.lead.rstrip(":："))
    )
    entries, side = listing.entries, listing.lead if is_label and not is_alone else ""
    if "contrast" in ask.kinds:
        timeless = [entry for entry in entries if not _DATED.search(entry.claim())]
        two_sided = [entry for entry in timeless if not ask.sides_left_out(entry.claim())]
        entries = next((some for some in (two_sided, timeless) if len(some) > 2), entries)
    names = [_LONG_ASIDE.sub("", entry.name) for entry in entries[:_MOST_NAMES]]
    # In "For a stiff dough: biga", the name is what comes last.
    is_reversed = 2 * sum(0 < width(entry.full) < width(entry.name) for entry in entries) >= len(entries)
    are_names = all(0 < width(name) <= _LONGEST_NAME for name in names)
    are_names &= not (is_reversed and listing.form == "items")
    # Where naming them is the answer, what the note happens to say first of each must not cost marks.
    are_vague = listing.has_essays or sum(not one.brief or is_chatty(one.brief) for one in entries) > 1
    are_bare = not any(entry.full for entry in entries) or (ask.wants_names and are_vague)
    if are_bare and len(entries) <= room and all(as_claim(entry.name) for entry in entries):
        return [labelled(side, entry.name) for entry in entries]
    is_too_long = len(entries) > room and (is_alone or ask.wants_names)
    # In a contrast, a name such as "Speed" is only the heading of a difference.
    wants_names = "contrast" not in ask.kinds and (are_bare or is_too_long)
    is_of_things = listing.form != "table" or "list" in ask.kinds
    if are_names and wants_names and is_of_things and (lead := _of_what(listing, ask, is_alone=is_alone)):
        count = len(names) if len(names) <= room else min(room, (len(names) + 1) // 2)
        comma = "、" if HAN_CHARACTER.search(lead) else ", "
        return [labelled(lead, comma.join(group)) for group in _groups(names, count)]
    claims = [entry for entry in entries if _says_something(entry, ask)]
    entries = claims if 3 * len(claims) > 2 * len(entries) else []  # what is left would not be the list
    briefly = "list" in ask.kinds and "contrast" not in ask.kinds
    room = min(room, _MOST_DIFFERENCES) if "contrast" in ask.kinds and len(entries) > room else room
    return [labelled(side, resolved(entry.claim(briefly=briefly), ask.subject)) for entry in entries[:room]]


def packed(listing: Listing, ask: Ask, room: int) -> list[str]:
    """All of a list that is a little too long, with its shortest neighbours joined."""
    points = [entry.claim(briefly=True) for entry in listing.entries]
    if not room < len(points) <= 2 * room or not all(_says_something(one, ask) for one in listing.entries):
        return []
    if ask.listed and all(0 < width(one.name) <= _LONGEST_NAME for one in listing.entries):
        return []  # their names alone are the answer
    while len(points) > room:
        at = min(range(len(points) - 1), key=lambda at: len(points[at] + points[at + 1]))
        points[at : at + 2] = [joined(points[at : at + 2])]
    return points if max(map(width, points)) <= _LONGEST_PACK else []
