"""From a key to each screen, with no models, which would only be loading in the background."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from terminal import Terminal

from benchmarks.timing import EMPTY_APP, TUI, figure
from benchmarks.workspace import LONG_HISTORY, Workspace

LIMIT_SECONDS = 0.15
_SETTLE_SECONDS = 0.05
_ESCAPE = "\x1b"
_ENTER, _F1, _UP, _DOWN, _END = "\r", "\x1bOP", "\x1b[A", "\x1b[B", "\x1b[F"
_CTRL_G, _CTRL_N, _CTRL_T = "\x07", "\x0e", "\x14"
_BASELINE = "a new screen in an empty app"


class Step(NamedTuple):
    name: str  # empty if it is not timed
    keys: str
    shows: str


_HOME = Step("", _ESCAPE, "Start an interview")


def _notes_search(name: str) -> list[Step]:
    return [Step("", "/", "Notes ("), Step(name, "g", "Found ("), Step("", _ESCAPE, "Notes ("), _HOME]


_NOTES = Step("notes", "o", "Notes (")
_EMPTY_TOUR = [Step(_BASELINE, "o", "other"), Step("", "x", "ready")]
_TOUR = [
    Step("book", "b", "To master"),
    Step("", _DOWN, "To master"),
    Step("", _ENTER, "To master"),
    Step("", _DOWN, "v Attempts"),
    Step("attempts", "v", "Your attempts"),
    Step("", _ESCAPE, "To master"),
    _HOME,
    Step("progress", "p", "Past interviews"),
    _HOME,
    Step("settings", "s", "Questions in an interview"),
    _HOME,
    Step("import", "i", "Folder for the bank"),
    _HOME,
    Step("ask", "w", "Type a question"),
    _HOME,
    Step("help", _F1, "esc Back ─"),
    Step("", _ESCAPE, "Weakest topics"),
    _NOTES,
    *_notes_search("notes: a search"),
    Step("question", _ENTER, "Question 1"),
    Step("next question", _CTRL_N, "Question 2"),
    Step("verdict", _CTRL_G, "/ 10 × 10"),
    Step("report", _CTRL_T, "Mean score"),
    _HOME._replace(name="home"),
]
_REVIEW_TOUR = [
    Step("", _END + _UP * 6, "Review drafts"),
    Step("review", _ENTER, " left"),
    Step("", "a", " left"),
    Step("home, after accepting a draft", _ESCAPE, "Weakest topics"),
]


def _walk(terminal: Terminal, steps: list[Step], times: dict[str, list[float]]) -> None:
    for name, keys, shows in steps:
        terminal.pause(_SETTLE_SECONDS)
        sent = terminal.send(keys)
        arrived = terminal.wait_for(shows, timeout=15)
        if name:
            times[name].append(arrived - sent)


@contextmanager
def _at_home(bank: Path) -> Iterator[Terminal]:
    with Terminal([TUI, "--bank", str(bank)]) as app:
        app.wait_for("Weakest topics")
        yield app


def _times(space: Workspace, bank: Path) -> dict[str, list[float]]:
    times = defaultdict[str, list[float]](list)
    with _at_home(bank) as app:
        _walk(app, [_NOTES._replace(name=""), *_notes_search("notes: first search of a new bank")], times)
    with Terminal(EMPTY_APP) as empty, _at_home(bank) as app:
        empty.wait_for("ready")
        _walk(app, [_NOTES._replace(name=""), *_notes_search("notes: first search of a later run")], times)
        for _ in range(space.runs):
            _walk(empty, _EMPTY_TOUR, times)
            _walk(app, _TOUR, times)
    with _at_home(space.editable(bank)) as app:
        _walk(app, _REVIEW_TOUR * space.runs, times)
    return {_BASELINE: times[_BASELINE]} | times


def screens(space: Workspace) -> Iterator[str]:
    """From a key to each screen."""
    # Textual would hold an Escape for 100 ms, in case it begins a longer sequence.
    with patch.dict(os.environ, HF_HUB_CACHE=str(space.new_folder()), HF_HUB_OFFLINE="1", ESCDELAY="1"):
        for title, bank in space.banks():
            yield f"{title}, {LONG_HISTORY:,} attempts"
            space.use_home_with(LONG_HISTORY, bank)
            medians = {name: median(values) for name, values in _times(space, bank).items()}
            for name, seconds in medians.items():
                met = None if name == _BASELINE else seconds <= LIMIT_SECONDS
                yield figure(name, seconds, medians[_BASELINE], met)
