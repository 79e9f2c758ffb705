"""A rubric from an answer's sentences. The less sure a point is, the less it weighs."""

import re
from collections.abc import Sequence
from itertools import chain

from engine.bank.importing.asking import Ask
from engine.bank.importing.ratings import Rated, place, repeats
from engine.bank.importing.subjects import halves, head_and_tail
from engine.bank.importing.weights import NO_RUBRIC, Rubric, shared_out, weighed
from engine.bank.questions import MAX_POINTS
from engine.text import width

# The chance that a sentence needs to become the first point, the second, and so on.
_NEEDED = (0.1, 0.06, 0.75, 0.82, 0.9)
_NEEDED_OF_AN_OPENING, _NEEDED_OF_A_PART = 0.35, 0.25
_LIKELY, _SURE = 0.65, 0.78
_TELLING = 5  # tokens that are not the question's
# At this share of its chance, half of a surer sentence this wide is a better second point.
_DOUBTFUL, _ROOMY = 0.55, 80
_OF_HALVES = 0.9  # they are less sure than their sentence
# How much less sure than their rivals these may be: a sentence on one side; the next one; an earlier one.
_SIDES_ALLOWANCE, _NEXT_ALLOWANCE, _EARLY_ALLOWANCE = 0.45, 0.15, 0.1
_DEFINITIONS_ALLOWANCE = 0.25
_STEEPNESS = 6  # a point's weight follows this power of its chance
_MOST_OF_ANOTHER, _LEAST_OF_ANOTHER = 0.7, 0.25  # beside the main point's


def _earliest(rivals: Sequence[Rated], allowance: float) -> Rated:
    """Of those that are about as sure as the surest. An answer usually comes before its details."""
    needed = max(one.chance for one in rivals) - allowance
    return min((one for one in rivals if one.chance >= needed), key=place)


def opening_answer(sentences: Sequence[Rated], ask: Ask) -> list[Rated]:
    """Whatever else is kept, "What is it?" needs its definition, and "Is it so?" its first sentence."""
    likely = [one for one in sentences if one.chance >= _NEEDED_OF_AN_OPENING]
    if ask.kinds == {"verdict"} and not ask.parts:
        return [one for one in likely if place(one) == (0, 0)]
    is_asked = ask.kinds == {"definition"} or ("definition" in ask.kinds and ask.parts)
    defining = [one for one in likely if one.defines and is_asked and ask.subject and not ask.sides]
    return [_earliest(defining, _DEFINITIONS_ALLOWANCE)] if defining else []


def _for_each_side(sentences: Sequence[Rated], ask: Ask) -> list[Rated]:
    """A sentence on each thing that is compared, best of all an early one that begins with it."""
    chosen: list[Rated] = []
    alone = [one for one in sentences if one.chance >= _NEEDED[0] and not one.leans]
    begun = [ask.side_told_of(one.claim.text) for one in alone]
    for side in ask.sides[:MAX_POINTS]:
        telling = [one for one in alone if side & one.claim.words]
        owned = [one for one, its in zip(alone, begun, strict=True) if its == side and one not in chosen]
        if owned and telling and owned[0].chance >= telling[0].chance - _SIDES_ALLOWANCE:
            chosen.append(_earliest(owned, _EARLY_ALLOWANCE))
        elif telling and not any(side & one.claim.words for one in chosen):
            chosen.append(telling[0])
    return chosen


def _for_each_part(sentences: Sequence[Rated], parts: Sequence[set[str]]) -> list[Rated]:
    likely = [one for one in sentences if one.chance >= _NEEDED_OF_A_PART and not one.leans]
    firsts = [next((one for one in likely if part & one.claim.words), None) for part in parts]
    return [one for one in likely if one in firsts]


def _two_of_one(best: Rated, parts: Sequence[str], ask: Ask) -> Rubric:
    """Only one sentence stands out. Of its two parts, the one that says more weighs more."""
    if not parts:
        return NO_RUBRIC
    # What starts with "This" is a mere consequence.
    is_gist_last = width(parts[1]) > 0.8 * width(parts[0]) and not re.match("This (?!is done)", parts[1])
    weights = (5, 5) if ask.sides else (4, 6) if is_gist_last else (6, 4)
    return weighed(parts, weights, [best.chance * _OF_HALVES] * 2)


def _chosen(sentences: Sequence[Rated], asked_for: Sequence[Rated], ask: Ask) -> list[Rated]:
    if len(asked_for) == len(ask.sides) > 0:
        return [*asked_for]  # one more would tilt the contrast
    chosen = [*asked_for] or [one for one in sentences if one.chance >= _NEEDED[0] and not one.leans][:1]
    while 0 < len(chosen) < MAX_POINTS:
        # What is said next to the answer is likelier to be a part of it. Nothing else may lean on it.
        following = [one for one in sentences if any(one.claim.follows(other.claim) for other in chosen)]
        likely = (
            one
            for one in chain(following, (one for one in sentences if not one.leans))
            if one.chance >= _NEEDED[len(chosen)] and one not in chosen and not repeats(one, chosen, ask)
        )
        one = max(likely, key=lambda one: one.chance + _NEXT_ALLOWANCE * (one in following), default=None)
        if not one:
            break
        chosen.append(one)
    return chosen


def _main(chosen: Sequence[Rated], opening: Sequence[Rated], ask: Ask) -> Rated:
    """The first sure sentence, unless it is as easy to guess as "Yes" or "It is a tool"."""
    alone = [one for one in chosen if not one.leans] or chosen
    telling = [one for one in alone if len(one.claim.words - ask.words) >= _TELLING]
    mains = telling if any(one.chance >= _LIKELY for one in telling) else alone
    sure = sorted((one for one in mains if one.chance >= _SURE), key=place)
    return ([one for one in opening if one in mains] or sure or [_earliest(mains, 0)])[0]


def of_sentences(sentences: Sequence[Rated], ask: Ask) -> Rubric:
    """`sentences` come surest first."""
    opening = opening_answer(sentences, ask)
    others = [one for one in sentences if one not in opening]
    on_parts = [*opening, *_for_each_part(others, ask.parts[len(opening) : MAX_POINTS])]
    asked_for = _for_each_side(sentences, ask) if ask.sides else on_parts
    if not (chosen := _chosen(sentences, asked_for, ask)):
        return NO_RUBRIC
    best = _main(chosen, opening, ask)
    rest = sorted((one for one in chosen if one is not best), key=lambda one: -one.chance)
    split = halves(best.claim.text, ask)
    if not rest:
        return _two_of_one(best, split or head_and_tail(best.claim.text), ask)
    is_lopsided = rest[0].chance < _DOUBTFUL * best.chance and rest[0] not in asked_for
    is_lopsided &= best.chance >= _SURE
    if split and is_lopsided and width(best.claim.text) >= _ROOMY:
        return _two_of_one(best, split, ask)

    def share(one: Rated) -> float:
        if one is best or (one in asked_for and len(asked_for) > 1):
            return 1
        least = min(one.chance * _MOST_OF_ANOTHER, _LEAST_OF_ANOTHER)
        return min(max((one.chance / best.chance) ** _STEEPNESS, least), _MOST_OF_ANOTHER)

    chosen.sort(key=place)
    weights = shared_out([share(one) for one in chosen])
    return weighed([one.claim.text for one in chosen], weights, [one.chance for one in chosen])
