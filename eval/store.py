"""Every evaluation run, in SQLite. Runs with one fingerprint share their results."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock
from msgspec import Struct
from sqlite_utils import Database, Migrations

from engine.errors import UserError

T = TypeVar("T")

_SCHEMA_VERSION = 1
_migrations = Migrations("evaluations")


@_migrations()
def _create_tables(db: Database) -> None:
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

    @contextmanager
    def _open(self) -> Iterator[Database]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with (
                FileLock(self._path.with_suffix(".lock")),
                closing(sqlite3.connect(self._path)) as connection,
            ):
                db = Database(connection, execute_plugins=False)
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > _SCHEMA_VERSION:
                    raise UserError(f"{self._path} was written by a newer release; upgrade to open it")
                if version < _SCHEMA_VERSION:
                    _migrations.apply(db)
                    db.execute(f"PRAGMA user_version = {_SCHEMA_VERSION}")
                yield db
        except (sqlite3.Error, OSError, zlib.error, msgspec.DecodeError) as error:
            raise UserError(f"{self._path}: cannot use the history of runs: {error}") from error

    def results(self, fingerprint: str, kind: type[T]) -> T | None:
        with self._open() as db:
            row = db.execute(
                "SELECT zipped_json FROM results WHERE fingerprint = ?", [fingerprint]
            ).fetchone()
            return msgspec.json.decode(zlib.decompress(row[0]), type=kind) if row else None

    def add(self, entry: Entry, results: object) -> None:
        row = {name: value for name, value in msgspec.structs.asdict(entry).items() if name != "id"}
        with self._open() as db, db.atomic():
            if not db.table("results").count_where("fingerprint = ?", [entry.fingerprint]):
                zipped = zlib.compress(msgspec.json.encode(results))
                db.table("results").insert({"fingerprint": entry.fingerprint, "zipped_json": zipped})
            db.table("runs").insert(row)

    def history(self) -> list[Entry]:
        """The latest first."""
        with self._open() as db:
            rows = list(db.query("SELECT * FROM runs ORDER BY id DESC"))
            return msgspec.convert(rows, list[Entry], strict=False)
