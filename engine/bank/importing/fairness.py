"""Whether a rubric that was drafted offline is likely enough to be fair to grade by."""

import re
from collections.abc import Sequence

from engine.bank.importing.asking import read_question
from engine.bank.importing.outline import Found
from engine.bank.importing.phrases import DEFINING_LABEL
from engine.bank.importing.titles import lacks_its_code
from engine.bank.importing.weights import Rubric
from engine.bank.questions import MIN_POINTS
from engine.search.tokens import tokenize

# How sure it must be. A higher bar for questions drops many of the most asked ones, whose answers are long.
_NEEDED_OF_A_QUESTION, _NEEDED_OF_A_SECTION, _NEEDED_OF_A_LAST_RESORT = 0.33, 0.75, 0.6
# The note answers these with its author's own story, or with a program.
_HAS_NO_MODEL_ANSWER = re.compile(
    r"你们?的?(?:项目|公司|团队)|^项目[中里]|自我介绍|你(?:遇到|做)过|写一?[个段下].*(?:代码|程序)"
    r"|^write an? |\b(?:a time (?:when )?you|about yourself|your experience"
    r"|(?:in|about|describe) your (?:\w+ )?(?:team|company|career)"
    r"|your (?:last|current|previous|recent) (?:project|job|role))\b",
    re.IGNORECASE,
)


def _is_about(title: str, points: Sequence[str]) -> bool:
    """A title can ask for points only if they start with its subject, and name nearly all of it."""
    asked, words = read_question(title).words, [set(tokenize(point)) for point in points]
    return 2 * len(asked & words[0]) >= len(asked) and len(asked & set().union(*words)) >= 0.7 * len(asked)


def is_likely_fair(rubric: Rubric, found: Found) -> bool:
    if (
        len(rubric.points) < MIN_POINTS
        or lacks_its_code(found.text)
        or _HAS_NO_MODEL_ANSWER.search(found.text)
    ):
        return False
    if found.is_section:
        # A section that is filled in like a form says what its heading is, without naming it again.
        is_named = DEFINING_LABEL.match(rubric.points[0]) or _is_about(found.text, rubric.points)
        return rubric.sureness >= _NEEDED_OF_A_SECTION and bool(is_named)
    return rubric.sureness >= _NEEDED_OF_A_QUESTION


def _keeps_to_its_title(found: Found) -> bool:
    asked, said = read_question(found.text).words, tokenize(" ".join(block.text for block in found.answer))
    return 2 * len(asked.intersection(said)) >= len(asked)


def surest_section(doubtful: Sequence[tuple[Found, Rubric]]) -> tuple[Found, Rubric] | None:
    """For a note that would otherwise have no question at all."""
    usable = (
        (found, rubric)
        for found, rubric in doubtful
        if len(rubric.points) >= MIN_POINTS
        and rubric.sureness >= _NEEDED_OF_A_LAST_RESORT
        and _keeps_to_its_title(found)
    )
    return max(usable, key=lambda pair: pair[1].sureness, default=None)
