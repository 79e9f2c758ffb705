#!/usr/bin/env python3
"""Time the product in a real terminal, beside a baseline in the same run. Exits 1 if a target is missed."""

import compileall
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from benchmarks.commands import commands, history, start_up
from benchmarks.interview import grading, interview
from benchmarks.model_commands import evaluation, model_commands
from benchmarks.screens import screens
from benchmarks.search import scaling
from benchmarks.timing import MISSED
from benchmarks.workspace import Workspace

from engine.bank.layout import BUNDLED_ROOT

Section = Callable[[Workspace], Iterator[str]]
NO_MODEL: dict[str, Section] = {
    "start-up": start_up,
    "commands": commands,
    "history": history,
    "screens": screens,
}
SECTIONS = NO_MODEL | {
    "interview": interview,
    "grading": grading,
    "model-commands": model_commands,
    "scaling": scaling,
    "eval": evaluation,
}
_LISTED = "\n".join(f"{name:15} {section.__doc__}" for name, section in SECTIONS.items())


@click.command(help=__doc__, epilog=f"\b\n{_LISTED}")
@click.option("--section", "names", type=click.Choice(SECTIONS), multiple=True, help="Default: all.")
@click.option("--no-models", is_flag=True, help=f"The sections {', '.join(NO_MODEL)}.")
@click.option("--runs", default=3, show_default=True, help="Of each figure that takes under a second.")
@click.option(
    "--cases", type=click.Path(path_type=Path), default=BUNDLED_ROOT, help="A bank with answers to grade."
)
def main(names: tuple[str, ...], no_models: bool, runs: int, cases: Path) -> None:
    for package in ("tui", "eval", "engine"):  # as an installation does
        compileall.compile_dir(BUNDLED_ROOT / package, quiet=1)
    os.environ["LC_ALL"] = "C.UTF-8"
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        space = Workspace(Path(scratch), runs, cases)
        for name in dict.fromkeys([*(NO_MODEL if no_models else ()), *names]) or SECTIONS:
            started = time.perf_counter()
            print(f"== {name}", flush=True)
            for line in SECTIONS[name](space):
                print(line, flush=True)
                missed |= MISSED in line
            print(f"({time.perf_counter() - started:.0f} s; load average {os.getloadavg()[0]:.1f})\n")
    sys.exit(missed)


if __name__ == "__main__":
    main()
