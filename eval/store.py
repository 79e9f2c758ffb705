"""Every evaluation run, in SQLite. Runs with one fingerprint share their results."""

import zlib
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec import Struct

from engine.database import Database, Schema

if TYPE_CHECKING:
    from sqlite_utils import Migrations

T = TypeVar("T")


def _migrations() -> "Migrations":
    from eval.migrations import migrations

    return migrations


_SCHEMA = Schema("evaluations", "the history of runs", 1, _migrations)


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
            if not db.rows("SELECT 1 FROM results WHERE fingerprint = ?", [entry.fingerprint]):
                zipped = zlib.compress(msgspec.json.encode(results))
                connection.execute("INSERT INTO results VALUES (?, ?)", [entry.fingerprint, zipped])
            connection.execute(f"INSERT INTO runs ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)

    def history(self) -> list[Entry]:
        """The latest first."""
        names = Entry.__struct_fields__
        with closing(Database(self._path, _SCHEMA)) as db:
            return db.rows(
                f"SELECT {', '.join(names)} FROM runs ORDER BY id DESC",
                make=lambda *row: msgspec.convert(dict(zip(names, row, strict=True)), Entry, strict=False),
            )
