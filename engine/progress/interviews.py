"""Interviews under way, their drafts, and where their banks are."""

import time
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.bank.model import Bank
from engine.interview.state import InterviewState
from engine.progress.database import ProgressDatabase, to_json

_STATE = msgspec.json.Decoder(InterviewState)


class SavedInterview(Struct, frozen=True):
    state: InterviewState
    draft: str
    draft_seconds: float
    answers: int

    @property
    def untouched(self) -> bool:
        return not self.answers and not self.draft.strip()


class PastInterview(Struct, frozen=True):
    state: InterviewState
    answers: int  # to main questions
    mean: float | None


class Interviews:
    def __init__(self, db: ProgressDatabase) -> None:
        self._db = db

    def save(self, state: InterviewState) -> None:
        """Record a step. The draft belonged to the step before, so it goes."""
        with self._db.transaction() as db:
            db.execute(
                "INSERT INTO interviews VALUES (:id, :bank, :finished, :state, '', 0, :now) ON CONFLICT (id)"
                " DO UPDATE SET finished = :finished, state = :state, draft = '', draft_seconds = 0,"
                " last_open = :now",
                {
                    "id": state.id,
                    "bank": state.bank,
                    "finished": state.phase == "report",
                    "now": time.time(),
                    "state": to_json(state),
                },
            )

    def save_draft(self, interview_id: str, text: str, seconds: float) -> None:
        with self._db.transaction() as db:
            db.execute(
                "UPDATE interviews SET draft = ?, draft_seconds = ?, last_open = ? WHERE id = ?",
                [text, seconds, time.time(), interview_id],
            )

    def unfinished(self, bank: str | None = None) -> list[SavedInterview]:
        """The one that was open last comes first."""
        return self._unfinished("bank = coalesce(?, bank)", bank)

    def saved(self, interview_id: str) -> SavedInterview | None:
        """None if it has ended."""
        return next(iter(self._unfinished("id = ?", interview_id)), None)

    def _unfinished(self, where: str, value: str | None) -> list[SavedInterview]:
        return self._db.rows(
            "SELECT state, draft, draft_seconds, (SELECT count(*) FROM attempts WHERE interview_id = i.id)"
            f" FROM interviews i WHERE NOT finished AND {where} ORDER BY last_open DESC",
            [value],
            lambda state, *rest: SavedInterview(_STATE.decode(state), *rest),
        )

    def latest(self, bank: str | None = None) -> InterviewState | None:
        states: list[InterviewState] = self._db.rows(
            "SELECT state FROM interviews WHERE bank = coalesce(?, bank) ORDER BY last_open DESC LIMIT 1",
            [bank],
            _STATE.decode,
        )
        return states[0] if states else None

    def past(self, bank: str | None, limit: int, id_start: str = "") -> list[PastInterview]:
        """Those with an answer in them, the latest first."""
        return self._db.rows(
            """SELECT state, count(*), avg(score) FROM (
                SELECT id, state, last_open FROM interviews i
                WHERE bank = coalesce(?, bank) AND instr(id, ?) = 1
                    AND EXISTS (SELECT 1 FROM attempts WHERE interview_id = i.id)
                ORDER BY last_open DESC LIMIT ?
            ) i JOIN attempts a ON interview_id = i.id AND kind = 'main'
            LEFT JOIN grades ON attempt_id = a.id
            GROUP BY i.id ORDER BY last_open DESC""",
            [bank, id_start, limit],
            lambda state, *rest: PastInterview(_STATE.decode(state), *rest),
        )

    def drop_if_untouched(self, interview_id: str) -> None:
        with self._db.transaction() as db:
            if (saved := self.saved(interview_id)) and saved.untouched:
                db.execute("DELETE FROM interviews WHERE id = ?", [interview_id])

    def remember_bank(self, bank: Bank, *, is_added: bool = False) -> None:
        """`is_added` also makes it the bank that opens when none is named."""
        if is_added or self.banks().get(bank.id) != Path(bank.root):
            with self._db.transaction() as db:
                db.execute(
                    "INSERT INTO banks VALUES (?1, ?2, ?3)"
                    " ON CONFLICT (id) DO UPDATE SET root = ?2, used_at = max(used_at, ?3)",
                    [bank.id, bank.root, time.time() * is_added],
                )

    def banks(self) -> dict[str, Path]:
        """By id, with the one that was last added or chosen first."""
        return {
            name: Path(root)
            for name, root in self._db.rows("SELECT id, root FROM banks ORDER BY used_at DESC")
        }

    def default_bank(self) -> str | None:
        rows = self._db.rows("SELECT id FROM banks WHERE used_at > 0 ORDER BY used_at DESC LIMIT 1")
        return rows[0][0] if rows else None
