"""What a progress database holds, read without the product's code."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple


class Stored(NamedTuple):
    answers: list[str]
    ungraded: int
    phase: str  # empty with no interview under way
    draft: str


def check(holds: object, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


@contextmanager
def copy_of(database: Path) -> Iterator[sqlite3.Connection]:
    """Recovering the files is the product's job, so they are looked at in a copy."""
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{database}{suffix}", folder)
        with closing(sqlite3.connect(Path(folder, database.name))) as db:
            yield db


def stored_in(database: Path, *, live: bool = False) -> Stored:
    """`live` while the product runs, when a copy could be torn."""
    uri = f"{database.as_uri()}?mode=ro"
    with closing(sqlite3.connect(uri, uri=True)) if live else copy_of(database) as db:
        if not db.execute("PRAGMA user_version").fetchone()[0]:
            return Stored([], 0, "", "")
        db.execute("BEGIN")
        answers = [answer for (answer,) in db.execute("SELECT answer FROM attempts ORDER BY rowid")]
        (graded,) = db.execute("SELECT count(*) FROM grades").fetchone()
        under_way = db.execute("SELECT json_extract(state, '$.phase'), draft FROM interviews").fetchall()
    check(len(under_way) <= 1, "a second interview was started")
    phase, draft = under_way[0] if under_way else ("", "")
    return Stored(answers, len(answers) - graded, phase, draft)
