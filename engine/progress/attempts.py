"""Attempts, grades and overrules: the record that everything else derives from."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.bank.model import Question
from engine.grading.score import SELF_GRADED, Grade, Mark, all_missed, score
from engine.interview.attempt import Attempt
from engine.progress.database import ProgressDatabase, to_json
from engine.search.results import Passage

_QUESTION = msgspec.json.Decoder(Question)
_GRADE = msgspec.json.Decoder(Grade)
_PASSAGES = msgspec.json.Decoder(tuple[Passage, ...])
_MARKS = msgspec.json.Decoder(dict[str, Mark])


def _overruled(grade: Grade, marks: dict[str, Mark]) -> Grade:
    if not marks:
        return grade
    verdicts = tuple(
        replace(verdict, mark=marks[verdict.point_id], overruled=grade.judge != SELF_GRADED)
        if verdict.point_id in marks
        else verdict
        for verdict in grade.verdicts
    )
    return replace(grade, verdicts=verdicts)


def _attempt(*row: Any, as_judged: bool) -> Attempt:
    uid, interview_id, bank, kind, question, answer, at, seconds, hinted, grade, passages, marks, comment = (
        row
    )
    return Attempt(
        *(uid, interview_id, bank, kind, _QUESTION.decode(question), answer, at, seconds),
        grade=_overruled(_GRADE.decode(grade), {} if as_judged else _MARKS.decode(marks)) if grade else None,
        passages=_PASSAGES.decode(passages) if passages else None,
        comment=comment or "",
        hinted=bool(hinted),
    )


class Attempts:
    """Where a method takes `bank`, None means every bank."""

    def __init__(self, db: ProgressDatabase) -> None:
        self._db = db

    def add(self, attempt: Attempt) -> None:
        question = replace(attempt.question, followups=())
        with self._db.transaction() as db:
            db.execute(
                "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [
                    *(attempt.id, attempt.interview_id, attempt.bank, question.history_key, question.topic),
                    *(attempt.kind, bool(question.rubric), attempt.at, attempt.seconds, attempt.answer),
                    *(to_json(question), attempt.hinted),
                ],
            )
            if attempt.grade:
                self.set_grade(attempt, attempt.grade, attempt.at)

    def set_grade(self, attempt: Attempt, grade: Grade, now: float) -> None:
        with self._db.transaction():
            self.store_grade(attempt, grade, now)
            self._replay(self.of_question(attempt.bank, attempt.question.history_key))

    def store_grade(self, attempt: Attempt, grade: Grade, now: float) -> None:
        """The first grade stands, so a late judge never replaces the user's own ticks."""
        with self._db.transaction() as db:
            db.execute(
                "INSERT INTO grades VALUES (?, ?, ?, ?) ON CONFLICT (attempt_id) DO NOTHING",
                [attempt.id, score(attempt.question.rubric, grade), now, to_json(grade)],
            )

    def set_passages(self, attempt_id: str, passages: Sequence[Passage]) -> None:
        with self._db.transaction() as db:
            db.execute("INSERT OR REPLACE INTO passages VALUES (?, ?)", [attempt_id, to_json(passages)])

    def set_comment(self, attempt_id: str, comment: str) -> None:
        with self._db.transaction() as db:
            db.execute("INSERT OR REPLACE INTO comments VALUES (?, ?)", [attempt_id, comment])

    def self_grade(self, attempt: Attempt, now: float) -> None:
        """Start the user's own grade of an ungraded answer, with no point ticked."""
        self.set_grade(attempt, all_missed(attempt.question.rubric, SELF_GRADED), now)

    def toggle_point(self, attempt_id: str, position: int, now: float) -> Attempt:
        """Overrule a point, or take the overrule back. On an ungraded answer this ticks the point."""
        attempt = self.get(attempt_id)
        with self._db.transaction() as db:
            self.self_grade(attempt, now)
            point, verdict = self.get(attempt_id).judged_points[position]
            # Each change is dated after the one before, even if the clock was put back.
            db.execute(
                "INSERT INTO overrules VALUES (?1, ?2, ?3, ?4) ON CONFLICT (attempt_id, point_id) DO UPDATE"
                " SET mark = CASE mark WHEN '' THEN ?3 ELSE '' END, at = max(?4, at + 0.001)",
                [attempt_id, point.id, "miss" if verdict.mark == "hit" else "hit", now],
            )
            self._replay(self.of_question(attempt.bank, attempt.question.history_key))
        return self.get(attempt_id)

    def replay_all(self) -> None:
        def question_of(attempt: Attempt) -> tuple[str, str]:
            return attempt.bank, attempt.question.history_key

        with self._db.transaction() as db:
            db.execute("DELETE FROM standings")
            for _, attempts in groupby(sorted(self.every(None), key=question_of), question_of):
                self._replay(list(attempts))

    def _replay(self, attempts: list[Attempt]) -> None:
        """Bring what is derived from one question's attempts up to date."""
        from engine.progress.schedule import replay

        with self._db.transaction() as db:
            scores = [(attempt.score, attempt.id) for attempt in attempts if attempt.grade]
            db.executemany("UPDATE grades SET score = ?1 WHERE attempt_id = ?2 AND score != ?1", scores)
            if standing := replay(attempts):
                row = [standing.bank, standing.key, to_json(standing)]
                db.execute("INSERT OR REPLACE INTO standings VALUES (?, ?, ?)", row)

    def get(self, attempt_id: str) -> Attempt:
        return self._select("a.id = ?", [attempt_id])[0]

    def passage(self, attempt_id: str, point_id: str) -> Passage | None:
        found = self._db.rows(
            "SELECT passages FROM passages WHERE attempt_id = ?", [attempt_id], _PASSAGES.decode
        )
        return next((one for passages in found for one in passages if one.point_id == point_id), None)

    def of_interview(self, interview_id: str) -> list[Attempt]:
        return self._select("interview_id = ?", [interview_id])

    def of_question(self, bank: str, history_key: str) -> list[Attempt]:
        return self._select("bank = ? AND history_key = ?", [bank, history_key])

    def every(self, bank: str | None, *, as_judged: bool = False) -> list[Attempt]:
        """`as_judged` leaves the overrules out."""
        return self._select("bank = coalesce(?, bank)", [bank], as_judged=as_judged)

    def incomplete(self, bank: str | None) -> list[Attempt]:
        """Those that still lack a grade or their passages."""
        lacking = "(has_rubric AND g.attempt_id IS NULL OR p.attempt_id IS NULL)"
        return self._select(f"bank = coalesce(?, bank) AND {lacking}", [bank])

    def _select(self, where: str, parameters: Sequence[object], *, as_judged: bool = False) -> list[Attempt]:
        return self._db.rows(
            "SELECT a.id, interview_id, bank, kind, question, answer, a.at, seconds, hinted, grade, passages,"
            " (SELECT json_group_object(point_id, mark) FROM overrules"
            "  WHERE attempt_id = a.id AND mark != ''),"
            " (SELECT comment FROM comments WHERE attempt_id = a.id)"
            " FROM attempts a LEFT JOIN grades g ON g.attempt_id = a.id"
            f" LEFT JOIN passages p ON p.attempt_id = a.id WHERE {where} ORDER BY a.at, a.rowid",
            parameters,
            partial(_attempt, as_judged=as_judged),
        )
