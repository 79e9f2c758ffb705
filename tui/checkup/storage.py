"""Checks of the user's folders and progress."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from engine.database import Database
from engine.errors import UserError
from engine.home import Home
from engine.progress.database import SCHEMA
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
    try:
        with closing(Database(path, SCHEMA, as_copy=True)) as db:
            [(answers,)] = db.rows("SELECT count(*) FROM attempts")
    except UserError as error:
        return Check("progress", "failed", str(error), t("doctor.mend_progress"))
    if not path.exists():
        return Check("progress", "ok", t("doctor.no_progress", path=path))
    if not os.access(path, os.W_OK):
        return Check("progress", "failed", t("doctor.closed", path=path), t("doctor.mend_closed"))
    return Check("progress", "ok", t("doctor.progress", path=path, n=answers))
