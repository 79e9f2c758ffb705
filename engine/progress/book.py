"""The mistake book: each question's standing, with the user's note on it and whether they put it away."""

from collections.abc import Iterable
from typing import Literal, get_args

import msgspec
from msgspec.structs import replace

from engine.interview.plan import topic_matches
from engine.interview.standing import Day, Standing
from engine.progress.database import ProgressDatabase

Shelf = Literal["active", "due", "open", "improving", "mastered", "archived", "all"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)

_STANDING = msgspec.json.Decoder(Standing)


def _standing(encoded: str, note: str, archived_at: float) -> Standing:
    standing = _STANDING.decode(encoded)
    if note or archived_at:
        # A relapse brings an archived mistake back.
        return replace(standing, note=note, archived=0 < archived_at >= standing.opened_at)
    return standing


class Book:
    """Where a method takes `bank`, None means every bank."""

    def __init__(self, db: ProgressDatabase) -> None:
        self._db = db

    def standings(self, bank: str | None) -> list[Standing]:
        return self._db.rows(
            "SELECT standing, note, archived_at FROM standings LEFT JOIN bookmarks USING (bank, history_key)"
            " WHERE bank = coalesce(?, bank)",
            [bank],
            _standing,
        )

    def entries(self, bank: str | None) -> list[Standing]:
        return entries_among(self.standings(bank))

    def set_note(self, entry: Standing, note: str, now: float) -> None:
        self._mark(entry, "note = ?, noted_at = ?", [note, now])

    def set_archived(self, entry: Standing, archived: bool, now: float) -> None:
        self._mark(
            entry, "archived_at = ?, moved_at = ?", [max(now, entry.opened_at) if archived else 0, now]
        )

    def _mark(self, entry: Standing, change: str, values: list[object]) -> None:
        with self._db.transaction(flush=True) as db:
            key = [entry.bank, entry.key]
            db.execute("INSERT OR IGNORE INTO bookmarks (bank, history_key) VALUES (?, ?)", key)
            db.execute(f"UPDATE bookmarks SET {change} WHERE bank = ? AND history_key = ?", [*values, *key])


def entries_among(standings: Iterable[Standing]) -> list[Standing]:
    """Every question that has lost a point: by topic, and worst first within one."""
    return sorted((s for s in standings if s.status), key=lambda s: (s.topic, s.score, s.key))


def on_shelf(entry: Standing, shelf: Shelf, today: Day, interview_day: Day | None) -> bool:
    match shelf:
        case "all":
            return True
        case "archived":
            return entry.archived
        case "active":
            return entry.is_mistake
        case "due":
            return entry.is_due(today, interview_day)
    return entry.status == shelf and not entry.archived


def matching(entries: Iterable[Standing], topic: str = "", words: str = "") -> list[Standing]:
    """`words` must all be in the topic, the question, the note, a lost point or a wrong claim."""
    wanted = words.casefold().split()

    def has_words(entry: Standing) -> bool:
        points = (text for point in entry.lost for text in (point.text, *point.wrong_claims))
        said = "\n".join([entry.topic, entry.qid, entry.question, entry.note, *points]).casefold()
        return all(word in said for word in wanted)

    return [
        e for e in entries if (not topic or topic_matches(e.topic, topic)) and (not wanted or has_words(e))
    ]
