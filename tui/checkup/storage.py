"""Checks of the user's folders and progress."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from engine.home import Home
from engine.progress.database import SCHEMA_VERSION
from tui.checkup.check import Check, size
from tui.strings import t

# Room for an index, or for years of answers.
_WORKING_BYTES = 50_000_000


def home_checks(home: Home) -> Iterator[Check]:
    folders = {"config_folder": home.config, "data_folder": home.data, "cache_folder": home.cache}
    for name, path in folders.items():
        yield folder_check(name, path, "INTERVIEW_TUI_HOME", _WORKING_BYTES)
    yield _progress_check(home.database)


def folder_check(name: str, path: Path, variable: str, needed: int) -> Check:
    """One that does not exist yet is judged by where it would be made. `variable` moves it."""
    nearest = next(filter(os.path.lexists, (path, *path.parents)), path)
    probe = nearest / f".tui-doctor-{uuid4().hex}"  # permission bits do not tell, on Windows or a share
    try:
        probe.touch()
        probe.unlink()
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        if not needed:
            return Check(name, "ok", t("doctor.read_only", path=path))
        detail = t("doctor.unwritable", path=nearest, cause=error.strerror)
        return Check(name, "failed", detail, t("doctor.mend_unwritable", variable=variable))
    if free < needed:
        detail = t("doctor.full", path=path, free=size(free), needed=size(needed))
        return Check(name, "failed", detail, t("doctor.mend_full", variable=variable))
    return Check(name, "ok", t("doctor.folder", path=path, free=size(free)))


def _progress_check(path: Path) -> Check:
    def failed(problem: str, cause: object = "") -> Check:
        detail = t(f"doctor.{problem}", path=path, cause=cause)
        return Check("progress", "failed", detail, t(f"doctor.mend_{problem}"))

    unmade = Check("progress", "ok", t("doctor.no_progress", path=path))
    if not os.path.lexists(path):
        return unmade
    if not os.access(path, os.R_OK | os.W_OK):
        return failed("closed")
    # Even a read-only connection leaves a log behind, so with no log to read it must not look for one.
    options = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if version > SCHEMA_VERSION:
                return failed("newer")
            if finding != "ok":
                return failed("damaged", finding.splitlines()[-1])
            if not version:
                return unmade
            (answers,) = db.execute("SELECT count(*) FROM attempts").fetchone()
    except sqlite3.Error as error:
        is_damaged = error.sqlite_errorname.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR"))
        return failed("damaged" if is_damaged else "closed", error)
    return Check("progress", "ok", t("doctor.progress", path=path, n=answers))
