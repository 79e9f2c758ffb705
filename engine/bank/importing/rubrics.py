"""Draft a rubric offline: from the answer's main enumeration, or else from its surest sentences."""

import math
from collections.abc import Sequence

from engine.bank.importing.asking import Ask, read_question
from engine.bank.importing.blocks import Block
from engine.bank.importing.points import points_of
from engine.bank.importing.prose import of_sentences, opening_answer
from engine.bank.importing.ratings import Rated, place, rated, repeats
from engine.bank.importing.weights import NO_RUBRIC, Rubric, shared_out, weighed
from engine.bank.questions import MAX_POINTS, MIN_POINTS
from engine.search.tokens import tokenize

# The chance that a candidate needs to join an enumeration.
_NEEDED_BEFORE_A_LIST, _NEEDED_OF_A_COUNTERPART, _NEEDED_OF_A_SECOND_LIST = 0.4, 0.15, 0.6
_NEEDED_OF_A_LIST = 0.1
_LISTS_ALLOWANCE = 0.08  # how much less sure than the prose an enumeration may be, if one is asked for
_SHARE_OF_THE_ANSWER, _SHARE_OF_A_PART = 0.6, 0.4  # beside an enumeration


def _beside(best: Rated, sentences: Sequence[Rated], ask: Ask) -> list[Rated]:
    """The sentences around an enumeration are a mere frame, unless the question asks for more than it."""
    defines_it = ask.subject and best.claim.text.startswith(ask.subject) and best.claim.layout["opening"]
    asks_more = ask.kinds & {"definition", "purpose", "verdict"} or not ask.kinds or ask.parts
    if ask.sides or defines_it or not asks_more:
        return []
    leading = (
        one
        for one in sentences
        if place(one) < place(best) and (one.claim.words & ask.words or one.claim.layout["opening"])
    )
    likely = [one for one in leading if one.chance >= _NEEDED_BEFORE_A_LIST and not one.leans]
    return opening_answer(sentences, ask) or likely[:1]


def _goes_with(other: Rated, best: Rated, ask: Ask) -> bool:
    """As the cons go with the pros, or one side's list with the other's."""
    if best.claim.listing and best.claim.listing.start <= place(other)[0] < best.claim.listing.end:
        return False
    asked = ask.words.union(*ask.parts)
    here, there = (asked & set(tokenize(one.claim.written)) for one in (other, best))
    if here - there and there - here:
        return other.chance >= _NEEDED_OF_A_COUNTERPART
    is_alike = other.claim.layout.get("items") == best.claim.layout.get("items")
    is_apart = is_alike and not (other.claim.layout["nested"] or repeats(other, [best], ask))
    return "list" in ask.kinds and is_apart and other.chance >= _NEEDED_OF_A_SECOND_LIST


def _of_lists(lists: Sequence[Rated], sentences: Sequence[Rated], ask: Ask) -> Rubric:
    best, *others = lists
    chosen = sorted([best, *[one for one in others if _goes_with(one, best, ask)][:1]], key=place)
    told = _beside(chosen[0], sentences, ask) if len(chosen) == 1 or ask.kinds != {"list"} else []
    listed, entries = [one.claim.listing for one in chosen if one.claim.listing], list[str]()
    for done, listing in enumerate(listed):
        room = math.ceil((MAX_POINTS - len(told) - len(entries)) / (len(listed) - done))
        entries += points_of(listing, ask, room, is_alone=len(listed) == 1)
    if len(entries) < MIN_POINTS:
        return NO_RUBRIC
    is_main = (
        not ask.parts
        and told
        and told == opening_answer(sentences, ask)
        and told[0].chance >= best.chance - _LISTS_ALLOWANCE
    )
    share = _SHARE_OF_THE_ANSWER if is_main else _SHARE_OF_A_PART
    shares = [share] * len(told) + [(1 - share) / len(entries)] * len(entries)
    chances = [one.chance for one in told] + [best.chance] * len(entries)
    return weighed([*(one.claim.text for one in told), *entries], shared_out(shares), chances)


def draft_rubric(question: str, answer: Sequence[Block]) -> Rubric:
    ask = read_question(question)
    found = rated(ask, answer)
    lists = [one for one in found if one.claim.listing]
    sentences = [one for one in found if not one.claim.listing]
    in_prose = of_sentences(sentences, ask)
    wants_a_list = ask.sides or ask.kinds - {"definition", "purpose", "verdict"} or not ask.kinds
    if not ask.parts and (opening := opening_answer(sentences, ask)):
        # That is kept either way, so an enumeration has only to beat what would come after it.
        to_beat = max((one.chance for one in sentences if one not in opening), default=0) + _LISTS_ALLOWANCE
    else:
        to_beat = in_prose.sureness + (-_LISTS_ALLOWANCE if wants_a_list else _LISTS_ALLOWANCE)
    to_beat = to_beat if in_prose.points else _NEEDED_OF_A_LIST
    rubrics = (_of_lists(lists[at:], sentences, ask) for at, one in enumerate(lists) if one.chance >= to_beat)
    return next((one for one in rubrics if one.points), in_prose)
