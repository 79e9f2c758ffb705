"""Timing a program, and setting it beside an empty Textual app."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
from terminal import Terminal

TUI = str(Path(sys.executable).with_name("tui"))
EMPTY_APP = [
    sys.executable,
    "-c",
    """
from textual.app import App
from textual.screen import Screen
from textual.widgets import Static
class Other(Screen):
    BINDINGS = [("x", "dismiss")]
    def compose(self):
        yield Static("other")
class Empty(App):
    SCREENS = {"other": Other}
    BINDINGS = [("o", "push_screen('other')")]
    def compose(self):
        yield Static("ready")
Empty().run()
""",
]
MISSED = "MISSED"
_REPEATED_UNDER_SECONDS = 1

Words = Sequence[str | Path]


class Row(NamedTuple):
    name: str
    seconds: Callable[[], float]
    target: float | None = None  # as a multiple of the empty app's start-up
    once: bool = False


def verdict(met: bool) -> str:
    return "ok" if met else MISSED


def time_to_show(command: Words, text: str) -> float:
    with Terminal([*map(str, command)]) as terminal:
        return terminal.wait_for(text) - terminal.started


def time_to_end(command: Words) -> float:
    """Exit status 1 is a finding, such as a failed gate, and counts as a finished run."""
    started = time.perf_counter()
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    seconds = time.perf_counter() - started
    if run.returncode not in (0, 1) or b"Traceback" in run.stderr:
        raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{run.stderr.decode()}")
    return seconds


def command_row(
    name: str,
    *words: str | Path,
    target: float | None = None,
    once: bool = False,
    before: Callable[[], object] = lambda: None,
) -> Row:
    """The command is `name` up to its first comma, and then `words`."""

    def seconds() -> float:
        before()
        return time_to_end([TUI, *name.partition(",")[0].split(), *words])

    return Row(f"tui {name}", seconds, target, once)


def figure(name: str, seconds: float, baseline: float, met: bool | None = None) -> str:
    outcome = "" if met is None else verdict(met)
    return f"  {name:48} {seconds * 1000:7,.0f} ms {seconds / baseline:6.1f}x  {outcome}".rstrip()


def beside_empty_app(rows: Sequence[Row], runs: int) -> Iterator[str]:
    """Medians, taken round by round so that a slow spell of the machine falls on the baseline too."""
    empty = Row("empty Textual app", lambda: time_to_show(EMPTY_APP, "ready"))
    times = defaultdict[Row, list[float]](list)
    for _ in range(runs):
        for row in (empty, *rows):
            if not times[row] or (times[row][0] < _REPEATED_UNDER_SECONDS and not row.once):
                times[row].append(row.seconds())
    baseline = median(times[empty])
    for row, values in times.items():
        seconds = median(values)
        met = None if row.target is None else seconds <= row.target * baseline
        yield figure(row.name + " (one run)" * (len(values) < runs), seconds, baseline, met)
