"""The progress database."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from engine.database import Database, Schema

if TYPE_CHECKING:
    from sqlite_utils import Migrations

SCHEMA_VERSION = 1


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _migrations() -> "Migrations":
    from engine.progress.migrations import migrations

    return migrations


SCHEMA = Schema(
    "progress",
    "your progress",
    SCHEMA_VERSION,
    _migrations,
    recovery="Then `tui restore` brings back a file from `tui export json`."
    " Without one, `.recover` in the sqlite3 program can save most of the damaged file.",
)


class ProgressDatabase(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path, SCHEMA)
