"""Every evaluation run, in SQLite. Runs with one fingerprint share their results."""

import zlib
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import msgspec
import sqlite_utils
from msgspec import Struct

from engine.database import Database, Schema

T = TypeVar("T")

_migrations = sqlite_utils.Migrations("evaluations")
_SCHEMA = Schema(_migrations.name, "the history of runs", 1, lambda: _migrations)


@_migrations()
def _create_tables(db: sqlite_utils.Database) -> None:
    db.execute("CREATE TABLE results (fingerprint TEXT PRIMARY KEY, zipped_json BLOB NOT NULL)")
    db.execute(
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY,
            at REAL NOT NULL,
            fingerprint TEXT NOT NULL REFERENCES results,
            root TEXT NOT NULL,
            title TEXT NOT NULL,
            cases INTEGER NOT NULL,
            mode TEXT NOT NULL,
            score REAL NOT NULL,
            passed INTEGER
        )"""
    )


class Entry(Struct, frozen=True):
    at: float
    fingerprint: str
    root: str
    title: str
    cases: int
    mode: str  # of search; or "answers"
    score: float  # nDCG@10 in that mode; or the share of cases that passed
    passed: bool | None  # None if there was nothing to fail
    id: int = 0


class RunStore:
    def __init__(self, path: Path) -> None:
        self._path = path

    def results(self, fingerprint: str, kind: type[T]) -> T | None:
        with closing(Database(self._path, _SCHEMA)) as db:
            found: list[T] = db.rows(
                "SELECT zipped_json FROM results WHERE fingerprint = ?",
                [fingerprint],
                lambda zipped: msgspec.json.decode(zlib.decompress(zipped), type=kind),
            )
        return found[0] if found else None

    def add(self, entry: Entry, results: object) -> None:
        row = {name: value for name, value in msgspec.structs.asdict(entry).items() if name != "id"}
        with closing(Database(self._path, _SCHEMA)) as db, db.transaction() as connection:
            tables = sqlite_utils.Database(connection, execute_plugins=False)
            if not tables.table("results").count_where("fingerprint = ?", [entry.fingerprint]):
                zipped = zlib.compress(msgspec.json.encode(results))
                tables.table("results").insert({"fingerprint": entry.fingerprint, "zipped_json": zipped})
            tables.table("runs").insert(row)

    def history(self) -> list[Entry]:
        """The latest first."""
        names = Entry.__struct_fields__
        with closing(Database(self._path, _SCHEMA)) as db:
            return db.rows(
                f"SELECT {', '.join(names)} FROM runs ORDER BY id DESC",
                make=lambda *row: msgspec.convert(dict(zip(names, row, strict=True)), Entry, strict=False),
            )
