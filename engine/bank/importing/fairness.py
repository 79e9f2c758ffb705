"""Whether a rubric that was drafted offline is likely enough to be fair to grade by."""

import re
from collections.abc import Sequence

from engine.bank.importing.asking import read_question
from engine.bank.importing.outline import Found
from engine.bank.importing.titles import lacks_its_code
from engine.bank.importing.weights import Rubric
from engine.search.tokens import tokenize

# How sure it must be. A higher bar for questions drops many of the most asked ones, whose answers are long.
_NEEDED_OF_A_QUESTION, _NEEDED_OF_A_SECTION = 0.15, 0.87
# The more of its answer a rubric holds, the less there was to choose wrongly.
_WHOLE_ANSWERS_ALLOWANCE = 0.3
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
    if not rubric.points or lacks_its_code(found.text) or _HAS_NO_MODEL_ANSWER.search(found.text):
        return False
    said = sum(len(block.text) for block in found.answer if block.kind != "code")
    sureness = rubric.sureness + _WHOLE_ANSWERS_ALLOWANCE * min(len("".join(rubric.points)) / said, 1)
    if found.is_section:
        return sureness >= _NEEDED_OF_A_SECTION and _is_about(found.text, rubric.points)
    return sureness >= _NEEDED_OF_A_QUESTION
