"""The user's own labels of their stored answers, made without the judge's verdict on screen."""

from collections.abc import Sequence

import msgspec

from engine.bank.cases import GraderCase
from engine.grading.score import SELF_GRADED, Mark, score_of_marks
from engine.interview.attempt import Attempt
from engine.progress.attempts import Attempts
from engine.progress.database import ProgressDatabase, to_json


class Labels:
    def __init__(self, db: ProgressDatabase) -> None:
        self._db = db
        self._attempts = Attempts(db)

    def add(self, attempt: Attempt, marks: Sequence[Mark], now: float) -> None:
        with self._db.transaction(flush=True) as db:
            db.execute("INSERT OR REPLACE INTO labels VALUES (?, ?, ?)", [attempt.id, to_json(marks), now])

    def marks(self) -> dict[str, tuple[Mark, ...]]:
        def decoded(attempt_id: str, marks: str) -> tuple[str, tuple[Mark, ...]]:
            return attempt_id, msgspec.json.decode(marks, type=tuple[Mark, ...])

        return dict(self._db.rows("SELECT attempt_id, marks FROM labels", make=decoded))

    def unlabelled(self, bank: str | None) -> list[str]:
        """Ids: ungraded answers first, then the oldest. An overruled one can no longer be labelled blind."""
        return self._db.rows(
            "SELECT a.id FROM attempts a LEFT JOIN grades g ON g.attempt_id = a.id"
            " WHERE bank = coalesce(?, bank) AND answer != '' AND has_rubric"
            " AND a.id NOT IN (SELECT attempt_id FROM labels)"
            " AND (a.id NOT IN (SELECT attempt_id FROM overrules WHERE mark != '')"
            "  OR json_extract(grade, '$.judge') = ?)"
            " ORDER BY g.attempt_id IS NOT NULL, a.at, a.rowid",
            [bank, SELF_GRADED],
            str,
        )

    def cases(self, bank: str | None) -> list[GraderCase]:
        marks = self.marks()
        return [
            GraderCase(
                a.question, a.answer, score_of_marks(a.question.rubric, marks[a.id]), "you", marks[a.id]
            )
            for a in self._attempts.every(bank)
            if a.id in marks
        ]
