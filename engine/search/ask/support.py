"""Does a text say a claim? The answerer and its evaluation both put that to the local judge."""

from collections.abc import Callable, Sequence

from engine.bank.model import Point, Question
from engine.bank.questions import MAX_POINT_CHARS, MAX_POINTS
from engine.grading.score import Grade

Judge = Callable[[Question, str], Grade]


def stated(claims: Sequence[str], text: str, judge: Judge, question: str = "") -> list[bool]:
    """A claim that is whole sentences of the text needs no judge."""
    verdicts = dict.fromkeys((claim for claim in claims if f"\n{claim}\n" in f"\n{text}\n"), True)
    doubtful = [claim for claim in claims if claim not in verdicts and len(claim) <= MAX_POINT_CHARS]
    for start in range(0, len(doubtful) if text else 0, MAX_POINTS):
        points = tuple(Point(claim, claim, 1) for claim in doubtful[start : start + MAX_POINTS])
        grade = judge(Question("", "", 1, question, "en", "", (), points), text)
        verdicts |= {verdict.point_id: verdict.mark == "hit" for verdict in grade.verdicts}
    return [verdicts.get(claim, False) for claim in claims]
