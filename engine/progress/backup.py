"""Everything that the user has stored, as one value; and merging such a value into a database."""

import sqlite3
import uuid
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.json import decode
from msgspec.structs import astuple, replace

from engine.errors import UserError
from engine.grading.score import Mark
from engine.interview.attempt import Attempt
from engine.interview.state import InterviewState
from engine.progress.attempts import Attempts
from engine.progress.database import ProgressDatabase, to_json

FORMAT = 1

Overrule = tuple[Literal[Mark, ""], float]  # the mark, empty once taken back; and when


class StoredInterview(Struct, frozen=True):
    state: InterviewState
    draft: str
    draft_seconds: float
    last_open: float


class StoredAttempt(Struct, frozen=True, omit_defaults=True):
    attempt: Attempt  # with the judge's own grade
    graded_at: float = 0
    overrules: dict[str, Overrule] = {}
    label: tuple[tuple[Mark, ...], float] | None = None


class Bookmark(Struct, frozen=True):
    bank: str
    history_key: str
    note: str
    noted_at: float
    archived_at: float
    moved_at: float


class Backup(Struct, frozen=True):
    format: int
    interviews: list[StoredInterview]
    attempts: list[StoredAttempt]
    bookmarks: list[Bookmark]

    def of_bank(self, bank: str) -> "Backup":
        return Backup(
            self.format,
            [stored for stored in self.interviews if stored.state.bank == bank],
            [stored for stored in self.attempts if stored.attempt.bank == bank],
            [bookmark for bookmark in self.bookmarks if bookmark.bank == bank],
        )


class Merged(NamedTuple):
    added: int
    known: int


def back_up(db: ProgressDatabase, bank: str | None) -> Backup:
    within = "WHERE bank = coalesce(?, bank)"
    with db.snapshot():
        graded = dict(db.rows("SELECT attempt_id, at FROM grades"))
        labels = {
            name: (decode(marks, type=tuple[Mark, ...]), at)
            for name, marks, at in db.rows("SELECT * FROM labels")
        }
        overrules: dict[str, dict[str, Overrule]] = {}
        for name, point, mark, at in db.rows("SELECT * FROM overrules"):
            overrules.setdefault(name, {})[point] = mark, at
        interviews = db.rows(
            f"SELECT state, draft, draft_seconds, last_open FROM interviews {within}", [bank]
        )
        return Backup(
            FORMAT,
            [StoredInterview(decode(state, type=InterviewState), *rest) for state, *rest in interviews],
            [
                StoredAttempt(a, graded.get(a.id, 0), overrules.get(a.id, {}), labels.get(a.id))
                for a in Attempts(db).every(bank, as_judged=True)
            ],
            [Bookmark(*row) for row in db.rows(f"SELECT * FROM bookmarks {within}", [bank])],
        )


def check(backup: Backup) -> None:
    """What the types cannot say. A backup that failed here would break the screens later."""
    interviews = {stored.state.id for stored in backup.interviews}
    for number, stored in enumerate(backup.interviews):
        state = stored.state
        try:
            is_whole = str(uuid.UUID(state.id)) == state.id and (state.turn or state.phase == "report")
        except ValueError:
            is_whole = False
        if not is_whole or state.plan.count < 1:
            raise UserError(f"the interview at backup.interviews[{number}] is damaged")
    for number, attempt in enumerate(stored.attempt for stored in backup.attempts):
        rubric = attempt.question.rubric
        fits = not attempt.grade or (
            len(attempt.grade.verdicts) == len(rubric) and sum(p.weight for p in rubric) > 0
        )
        is_sane = attempt.question.difficulty in (1, 2, 3) and 0 <= attempt.at < 2**35
        if not fits or not is_sane or attempt.interview_id not in interviews:
            raise UserError(f"the answer at backup.attempts[{number}] is damaged")


def restore(db: ProgressDatabase, backup: Backup) -> Merged:
    """All or nothing. Restoring twice changes nothing, and neither side's answers are lost."""
    check(backup)
    attempts = Attempts(db)
    with db.transaction(flush=True) as connection:
        known = {row[1:]: row[0] for row in db.rows("SELECT id, interview_id, at, answer FROM attempts")}
        taken, added = set(known.values()), 0
        for stored in backup.attempts:
            attempt = stored.attempt
            content = attempt.interview_id, attempt.at, attempt.answer
            if content not in known:
                # An interview that went on separately on two machines gives two answers one id.
                own = (
                    str(uuid.uuid5(uuid.NAMESPACE_OID, repr(content))) if attempt.id in taken else attempt.id
                )
                attempts.add(replace(attempt, id=own, grade=None))
                known[content] = own
                taken.add(own)
                added += 1
            _merge_marks(connection, attempts, replace(stored, attempt=replace(attempt, id=known[content])))
        for interview in backup.interviews:
            _merge_interview(connection, interview)
        for bookmark in backup.bookmarks:
            _merge_bookmark(connection, bookmark)
        attempts.replay_all()
    return Merged(added, len(backup.attempts) - added)


def _put_interview(connection: sqlite3.Connection, stored: StoredInterview) -> None:
    state = stored.state
    connection.execute(
        "INSERT OR REPLACE INTO interviews VALUES (?, ?, ?, ?, ?, ?, ?)",
        [state.id, state.bank, state.phase == "report", to_json(state), *astuple(stored)[1:]],
    )


def _merge_interview(connection: sqlite3.Connection, theirs: StoredInterview) -> None:
    """The one that got further stays. If the other has a draft of its own, it becomes an interview apart."""
    row = connection.execute(
        "SELECT state, draft, draft_seconds, last_open FROM interviews WHERE id = ?", [theirs.state.id]
    ).fetchone()
    if row is None:
        _put_interview(connection, theirs)
        return

    def progress(stored: StoredInterview) -> tuple[bool, int, bool, float]:
        state = stored.state
        return state.phase == "report", state.turns, state.phase != "ask", stored.last_open

    ours = StoredInterview(decode(row[0], type=InterviewState), *row[1:])
    behind, ahead = sorted((theirs, ours), key=progress)
    _put_interview(connection, ahead)
    draft = behind.draft.strip()
    answers = connection.execute("SELECT answer FROM attempts WHERE interview_id = ?", [theirs.state.id])
    if draft and not any(draft in text for text in (ahead.draft, *(answer for (answer,) in answers))):
        apart = str(uuid.uuid5(uuid.UUID(behind.state.id), draft))
        if not connection.execute("SELECT 1 FROM interviews WHERE id = ?", [apart]).fetchone():
            _put_interview(connection, replace(behind, state=replace(behind.state, id=apart)))


def _merge_marks(connection: sqlite3.Connection, attempts: Attempts, stored: StoredAttempt) -> None:
    """The first grade stands, as it does on one machine. Of two overrules of a point, the later does."""
    attempt = stored.attempt
    if attempt.grade:
        connection.execute(
            "DELETE FROM grades WHERE attempt_id = ? AND at > ?", [attempt.id, stored.graded_at]
        )
        attempts.store_grade(attempt, attempt.grade, stored.graded_at)
    connection.executemany(
        "INSERT INTO overrules VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (attempt_id, point_id) DO UPDATE SET mark = ?3, at = ?4 WHERE at < ?4",
        [(attempt.id, point, mark, at) for point, (mark, at) in stored.overrules.items()],
    )
    rows: list[tuple[str, list[object]]] = []
    if attempt.passages is not None:
        rows.append(("passages", [to_json(attempt.passages)]))
    if attempt.comment:
        rows.append(("comments", [attempt.comment]))
    if stored.label:
        rows.append(("labels", [to_json(stored.label[0]), stored.label[1]]))
    for table, values in rows:
        connection.execute(
            f"INSERT OR IGNORE INTO {table} VALUES (?{', ?' * len(values)})", [attempt.id, *values]
        )


def _merge_bookmark(connection: sqlite3.Connection, theirs: Bookmark) -> None:
    key = [theirs.bank, theirs.history_key]
    row = connection.execute("SELECT * FROM bookmarks WHERE bank = ? AND history_key = ?", key).fetchone()
    ours = Bookmark(*row) if row else theirs
    older, newer = sorted((ours, theirs), key=lambda mark: mark.noted_at)
    note = newer.note if older.note in newer.note else f"{older.note}\n{newer.note}".strip()
    moved = max(ours, theirs, key=lambda mark: mark.moved_at)
    merged = replace(moved, note=note, noted_at=newer.noted_at)
    connection.execute("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?, ?)", astuple(merged))
