"""Draft the coming files offline on every core, while the importer writes each in turn."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from engine.bank.importing.sources import content_digest, read_document

if TYPE_CHECKING:
    from engine.bank.importing.drafts import Drafted

Ahead = Callable[[Path, str], "Drafted | None"]  # from a file and its content's digest

_BYTES_FOR_A_PROCESS = 200_000  # less is drafted in the time that one takes to start
_MOST_PROCESSES = 8


def _draft(path: Path, relative: PurePath) -> tuple[str, "Drafted"]:
    # Late, since numpy reads its number of threads when it is imported.
    from engine.bank.importing.drafts import draft_file

    return content_digest(path), draft_file(read_document(path), relative)


def _prepare() -> None:
    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # every core has a process already
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=end_with_the_parent, daemon=True).start()


@contextmanager
def drafted_ahead(files: Mapping[Path, PurePath]) -> Iterator[Ahead]:
    """`files` gives their relative paths. One that failed, or has changed since, is left to the caller."""
    size = sum(path.stat().st_size for path in files if path.exists())
    count = min(os.cpu_count() or 1, _MOST_PROCESSES, len(files), size // _BYTES_FOR_A_PROCESS)
    if count < 2:
        yield lambda *_: None
        return

    def taken(path: Path, content: str) -> "Drafted | None":
        if (future := futures.pop(path, None)) is None or future.exception():
            return None
        read, drafted = future.result()
        return drafted if read == content else None

    os.environ["PYTHONSAFEPATH"] = "1"  # or a `random.py` in the current folder would be run
    # Textual's stand-in for stderr has no descriptor to pass on.
    with redirect_stderr(sys.__stderr__):
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare)
    try:
        futures = {path: pool.submit(_draft, path, relative) for path, relative in files.items()}
        yield taken
    finally:
        pool.shutdown(cancel_futures=True)  # without waiting, the pool may be freed before it cancels them
