"""Open a bank for use: from the parse cache if no file has changed, and only if it has no errors."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.bank.kept import cache_name, file_stamps, keep, key_of, read_kept
from engine.bank.layout import Layout
from engine.bank.model import Bank, Problem
from engine.errors import UserError

_SHOWN_ERRORS = 10
_COARSEST_CLOCK_NS = 2 * 10**9  # FAT's


def unusable(what: str, errors: Sequence[Problem]) -> UserError:
    lines = [str(error) for error in errors[:_SHOWN_ERRORS]]
    if len(errors) > _SHOWN_ERRORS:
        lines.append(f"... and {len(errors) - _SHOWN_ERRORS} more; `tui check` lists them all")
    return UserError("\n".join([f"{what} cannot be used:", *lines]))


def _cache_file(root: Path, cache: Path) -> Path:
    return cache / "banks" / f"{cache_name(root)}.msgpack"


@contextmanager
def parsing_meanwhile(root: Path, cache: Path) -> Iterator[None]:
    """Parse a bank that has never been opened on another core. If that fails, `load_bank` will say why."""
    if _cache_file(root.resolve(), cache).exists():
        yield
        return
    import subprocess

    code = "import gc, pathlib, sys; gc.disable(); import engine.bank.loader as loader; "
    code += "loader.load_bank(*map(pathlib.Path, sys.argv[1:]))"
    quiet = subprocess.DEVNULL
    with subprocess.Popen([sys.executable, "-P", "-c", code, root, cache], stdin=quiet, stderr=quiet):
        yield


def load_bank(root: Path, cache: Path) -> Bank:
    layout, now = Layout.scan(root), time.time_ns()
    stamps = file_stamps([*layout.manifest, *layout.notes, *layout.questions])
    key, cached = key_of(stamps), _cache_file(layout.root, cache)
    if bank := read_kept(cached, key, Bank):
        return bank

    from engine.bank.parsed_files import ParsedFiles
    from engine.bank.reader import read_bank

    with ParsedFiles.of_bank(layout.root, cache) as parsed:
        bank = read_bank(layout, parsed)
    if bank.errors:
        raise unusable(f"the bank in {layout.root}", bank.errors)
    # A file that has only just changed can change again and keep its dates.
    if all(abs(now - date) > _COARSEST_CLOCK_NS for _, _, *dates in stamps for date in dates):
        keep(cached, key, bank)
    return bank
