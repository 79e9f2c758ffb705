"""Draft a rubric offline: from the answer's main enumeration, or else from its surest sentences."""

import math
import re
from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from engine.bank.importing.asking import Ask, read_question
from engine.bank.importing.blocks import Block
from engine.bank.importing.points import points_of
from engine.bank.importing.ratings import Rated, rated, repeats, sureness
from engine.bank.importing.sentences import trimmed
from engine.bank.importing.subjects import halves, head_and_tail
from engine.bank.questions import MAX_POINTS, MIN_POINTS
from engine.search.tokens import tokenize
from engine.text import width

# The chance that a sentence needs to become the first point, the second, and so on.
_NEEDED = (0.1, 0.06, 0.66, 0.8, 0.9)
_NEEDED_BEFORE_A_LIST, _NEEDED_OF_A_FRAME = (0.3, 0.75), (0.78,)
_NEEDED_OF_A_SECOND_LIST = 0.5
_DOUBTFUL, _ROOMY = 0.35, 90  # under this chance, half of a surer sentence this wide is a better second point
_OF_HALVES = 0.8  # they are less sure than their sentence
# How much less sure than their rivals these may be: an enumeration; a sentence on one side; the next one.
_LISTS_ALLOWANCE, _SIDES_ALLOWANCE, _NEXT_ALLOWANCE = 0.12, 0.45, 0.15
# The surest of two points, or the surest two of more, are enough to pass.
_WEIGHTS_BY_RANK = {2: (6, 4), 3: (4, 3, 3), 4: (3, 3, 2, 2), 5: (3, 3, 2, 1, 1)}


class Rubric(NamedTuple):
    points: list[str]  # fewer than two means that no fair rubric can be drawn
    weights: Sequence[float]  # empty if the points are equals
    sureness: float  # the mean chance that its points are expected


NO_RUBRIC = Rubric([], (), 0)


def _place(one: Rated) -> tuple[int, int]:
    return one.claim.place


def _definition(sentences: Sequence[Rated], ask: Ask) -> list[Rated]:
    """Whatever else is kept, "What is it?" needs the first sentence that says so."""
    defining = (one for one in sorted(sentences, key=_place) if one.defines and one.chance >= _DOUBTFUL)
    return list(islice(defining, 1)) if ask.kinds == {"definition"} and ask.subject and not ask.sides else []


def _for_each_side(sentences: Sequence[Rated], sides: Sequence[set[str]]) -> list[Rated]:
    """The surest sentence on each thing that is asked about, best of all one that begins with it."""
    chosen: list[Rated] = []
    for side in sides[:MAX_POINTS]:
        others = set[str]().union(*sides) - side
        telling = [one for one in sentences if side & one.claim.words and one.chance >= _NEEDED[0]]
        owned = (one for one in telling if side & one.claim.opening and not others & one.claim.opening)
        alone = (one for one in telling if not others & one.claim.words)
        own = next((one for one in chain(owned, alone) if one not in chosen), None)
        if own and own.chance >= telling[0].chance - _SIDES_ALLOWANCE:
            chosen.append(own)
        elif telling and not any(side & one.claim.words for one in chosen):
            chosen.append(telling[0])
    return chosen


def _two_of_one(best: Rated, ask: Ask) -> Rubric:
    """Only one sentence stands out. Of its two parts, the one that says more weighs more."""
    claim, sequel = best.claim.text, trimmed(best.claim.sequel)
    parts = halves(claim, ask) or ([claim, sequel] if sequel else head_and_tail(claim))
    is_gist_last = parts and parts[0] != claim and width(parts[1]) > 0.8 * width(parts[0])
    is_gist_last = is_gist_last and not re.match("This (?!is done)", parts[1])  # a mere consequence
    weights = () if ask.sides else _WEIGHTS_BY_RANK[2][:: -1 if is_gist_last else 1]
    return Rubric(parts, weights, best.chance * _OF_HALVES)


def _of_sentences(sentences: Sequence[Rated], ask: Ask) -> Rubric:
    defining = _definition(sentences, ask)
    chosen = [*defining] or _for_each_side(sentences, ask.sides or ask.parts)
    chosen = chosen or [one for one in sentences[:1] if one.chance >= _NEEDED[0]]
    # What is said next to the answer is likelier to be a part of it.
    after = {(block, number + 1) for block, number in map(_place, chosen)}
    for one in sorted(sentences, key=lambda one: -one.chance - _NEXT_ALLOWANCE * (_place(one) in after)):
        is_likely = len(chosen) < MAX_POINTS and one.chance >= _NEEDED[len(chosen)]
        if is_likely and one not in chosen and not repeats(one, chosen, ask):
            chosen.append(one)
    if not chosen:
        return NO_RUBRIC
    # A definition is the answer to "What is it?", whatever else is surer. A mere yes or no can be guessed.
    guessed = [one for one in chosen if "verdict" in ask.kinds and len(one.claim.words - ask.words) < 3]
    best, *rest = chosen = sorted(chosen, key=lambda one: (one not in defining, one in guessed, -one.chance))
    is_lopsided = rest and rest[0].chance < _DOUBTFUL and width(best.claim.text) >= _ROOMY and not ask.sides
    if not rest or (is_lopsided and halves(best.claim.text, ask)):
        return _two_of_one(best, ask)
    placed = sorted(zip(chosen, _WEIGHTS_BY_RANK[len(chosen)], strict=True), key=lambda pair: _place(pair[0]))
    weights = () if len(chosen) == len(ask.sides) else [weight for _, weight in placed]
    return Rubric([one.claim.text for one, _ in placed], weights, sureness(chosen))


def _beside(best: Rated, sentences: Sequence[Rated], ask: Ask) -> list[Rated]:
    """The sentences around an enumeration are a mere frame, unless the question asks for more than it."""
    defines_it = ask.subject and best.claim.text.startswith(ask.subject) and best.claim.layout["opening"]
    if ask.sides or ask.kinds == {"list"} or defines_it:
        return []
    asks_more = ask.kinds & {"definition", "purpose", "verdict"} or not ask.kinds or ask.parts
    needed = _NEEDED_BEFORE_A_LIST if asks_more else _NEEDED_OF_A_FRAME
    told = _definition(sentences, ask)
    for one in sentences:
        is_likely = len(told) < len(needed) and one.chance >= needed[len(told)]
        leads = _place(one) < _place(best) and one.claim.words & ask.words
        if is_likely and leads and one not in told and not repeats(one, told, ask):
            told.append(one)
    return sorted(told, key=_place)


def _goes_with(other: Rated, best: Rated, ask: Ask) -> bool:
    """As the cons go with the pros, or one side's list with the other's."""
    is_inside = best.claim.listing and best.claim.listing.start <= _place(other)[0] < best.claim.listing.end
    is_apart = not (is_inside or other.claim.layout["nested"] or repeats(other, [best], ask))
    asked_here, asked_there = (ask.words & set(tokenize(one.claim.written)) for one in (other, best))
    is_counterpart = "list" in ask.kinds or bool(asked_here - asked_there and asked_there - asked_here)
    return is_counterpart and other.chance >= _NEEDED_OF_A_SECOND_LIST and is_apart


def _of_lists(lists: Sequence[Rated], sentences: Sequence[Rated], ask: Ask) -> Rubric:
    best, *others = lists
    chosen = sorted([best, *[one for one in others if _goes_with(one, best, ask)][:1]], key=_place)
    told = _beside(best, sentences, ask)
    points = [one.claim.text for one in told]
    listed = [one.claim.listing for one in chosen if one.claim.listing]
    for done, listing in enumerate(listed):
        room = math.ceil((MAX_POINTS - len(points)) / (len(listed) - done))
        points += points_of(listing, ask, room, is_alone=len(listed) == 1)
    return Rubric(points, (), sureness([*chosen, *told])) if len(points) > len(told) + 1 else NO_RUBRIC


def _tidied(rubric: Rubric) -> Rubric:
    """A table may have blank cells, and a note may say the same thing twice."""
    points = list(dict.fromkeys(point for point in rubric.points if any(map(str.isalnum, point))))
    return rubric if points == rubric.points else Rubric(points, (), rubric.sureness)


def draft_rubric(question: str, answer: Sequence[Block]) -> Rubric:
    ask = read_question(question)
    found = rated(ask, answer)
    lists = [one for one in found if one.claim.listing]
    sentences = [one for one in found if not one.claim.listing]
    in_prose = _tidied(_of_sentences(sentences, ask))
    if len(in_prose.points) >= MIN_POINTS and _definition(sentences, ask):
        return in_prose
    wants_a_list = ask.sides or ask.kinds - {"definition", "purpose", "verdict"} or not ask.kinds
    allowance = _LISTS_ALLOWANCE if wants_a_list else -_LISTS_ALLOWANCE
    to_beat = in_prose.sureness - allowance if len(in_prose.points) >= MIN_POINTS else _NEEDED[0]
    rubrics = (_of_lists(lists[at:], sentences, ask) for at, one in enumerate(lists) if one.chance >= to_beat)
    return next((one for one in map(_tidied, rubrics) if len(one.points) >= MIN_POINTS), in_prose)


def is_about(question: str, points: Sequence[str]) -> bool:
    """A title can ask for points only if they start with its subject, and name nearly all of it."""
    asked, words = read_question(question).words, [set(tokenize(point)) for point in points or [""]]
    return 2 * len(asked & words[0]) >= len(asked) and len(asked & set().union(*words)) >= 0.7 * len(asked)
