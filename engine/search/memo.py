"""A model's outputs kept by input, so that an edit or an interrupted run costs only what is new."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from engine.database import is_damage

Compute = Callable[[list[str]], Sequence[bytes]]
OnProgress = Callable[[int, int], None]

# Small, because an answer that is submitted during a batch waits for it.
_BATCH = 4


def remembered(
    texts: Sequence[str], compute: Compute, file: Path, on_progress: OnProgress = lambda done, total: None
) -> list[bytes]:
    """`compute` gets a few texts at a time, only those that `file` lacks."""
    outputs = _read(file, texts)
    # Texts of like length share a batch, so little of it is padding.
    missing = sorted((text for text in dict.fromkeys(texts) if text not in outputs), key=len)
    for start in range(0, len(missing), _BATCH):
        on_progress(start, len(missing))
        batch = missing[start : start + _BATCH]
        # Another process may be working through the same texts. The first to store one decides it.
        outputs |= _read(file, batch)
        if new := [text for text in batch if text not in outputs]:
            computed = dict(zip(new, compute(new), strict=True))
            _write(file, computed)
            outputs |= computed | _read(file, new)
    return [outputs[text] for text in texts]


@contextmanager
def _tolerating_failure(file: Path) -> Iterator[None]:
    """It is only a cache: a damaged file starts afresh, and one that cannot be written is done without."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if is_damage(error):
            with suppress(OSError):
                file.unlink()


def _connect(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(file, timeout=30))


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def _read(file: Path, texts: Sequence[str]) -> dict[str, bytes]:
    found = {}
    with _tolerating_failure(file), _connect(file) as db:
        for text in texts:
            row = db.execute("SELECT output, checksum FROM kept WHERE key = ?", [_key(text)]).fetchone()
            # SQLite does not notice damage inside a value.
            if row and not (isinstance(row[0], bytes) and zlib.crc32(row[0]) == row[1]):
                with db:
                    db.execute("DELETE FROM kept WHERE key = ?", [_key(text)])
            elif row:
                found[text] = row[0]
    return found


def _write(file: Path, outputs: Mapping[str, bytes]) -> None:
    rows = [(_key(text), output, zlib.crc32(output)) for text, output in outputs.items()]
    with _tolerating_failure(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with _connect(file) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute(
                "CREATE TABLE IF NOT EXISTS kept (key BLOB PRIMARY KEY, output BLOB, checksum INTEGER)"
            )
            db.executemany("INSERT OR IGNORE INTO kept VALUES (?, ?, ?)", rows)
