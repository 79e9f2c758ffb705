#!/usr/bin/env python3
"""Time the product in a real terminal, beside a baseline in the same run. Exits 1 if a target is missed."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

import click
import psutil
from terminal import Terminal

from engine.bank.cases import GraderCase, load_cases
from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.bank.model import Question
from engine.grading.score import MAX_ANSWER_CHARS
from engine.home import Home
from engine.models.client import ModelWorker
from engine.models.protocol import JudgeChoice
from engine.settings import Settings

TUI = str(Path(sys.executable).with_name("tui"))
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
START_UP_RATIO, KEYSTROKE_MS, MEMORY_GB = 2.5, 50, 3
GRADING_RATIO, VERDICT_MS = 2, 150


def verdict(met: bool) -> str:
    return "ok" if met else "MISSED"


def large_bank(folder: Path, copies: int) -> Path:
    """The bundled bank many times over, with ids of its own for each copy."""
    for copy in range(copies):
        for note in (BUNDLED_ROOT / "corpus").rglob("*.md"):
            target = folder / note.relative_to(BUNDLED_ROOT).with_stem(f"{note.stem}-{copy}")
            target.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"same_as: \S+", rf"\g<0>-{copy}", note.read_text("utf-8"))
            target.write_text(re.sub(r"\n## .*\n\n", rf"\g<0>Copy {copy}.\n\n", text), "utf-8")
        for golden in (BUNDLED_ROOT / "eval" / "golden").rglob("*.yaml"):
            target = folder / golden.relative_to(BUNDLED_ROOT).with_stem(f"{golden.stem}-{copy}")
            target.parent.mkdir(parents=True, exist_ok=True)
            ids = r"(- id: \S+|same_as: \S+|gold_chunks: \[[^\]]+)"
            target.write_text(re.sub(ids, rf"\g<1>-{copy}", golden.read_text("utf-8")), "utf-8")
    return folder


def time_to_show(command: list[str], text: str) -> float:
    with Terminal(command) as terminal:
        return terminal.wait_for(text) - terminal.started


def time_to_end(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def start_up(home: Path, large: list[str], runs: int) -> Iterator[str]:
    def first_run() -> float:
        shutil.rmtree(home, ignore_errors=True)
        return time_to_show([TUI, "practice"], "Your answer")

    timed: dict[str, Callable[[], float]] = {
        "empty Textual app": lambda: time_to_show([sys.executable, "-c", EMPTY_APP], "ready"),
        "first question, empty home": first_run,
        "first question": lambda: time_to_show([TUI, "practice"], "Your answer"),
        "first question, plain": lambda: time_to_show([TUI, "practice", "--plain"], "Question 1"),
        "home": lambda: time_to_show([TUI], "Start an interview"),
        "tui check": lambda: time_to_end([TUI, "check"]),
        "tui book": lambda: time_to_end([TUI, "book"]),
        "tui search --mode bm25": lambda: time_to_end([TUI, "search", "--mode", "bm25", "generator"]),
        "large bank: first sight": lambda: time_to_show([TUI, "practice", *large], "Your answer"),
        "large bank: first question": lambda: time_to_show([TUI, "practice", *large], "Your answer"),
        "large bank: tui check": lambda: time_to_end([TUI, "check", *large]),
    }
    # Round by round, so that a slow spell of the machine falls on the baseline too.
    rounds = [{name: run() for name, run in timed.items()} for _ in range(runs)]
    medians = {name: median(times[name] for times in rounds) for name in timed}
    for name, seconds in medians.items():
        ratio = seconds / medians["empty Textual app"]
        target = verdict(ratio <= START_UP_RATIO) if "first question" in name else ""
        yield f"{name:32} {seconds * 1000:6.0f} ms  {ratio:4.1f}x  {target}"


def type_text(terminal: Terminal, text: str) -> Iterator[float]:
    """Type at 20 keys a second, and give each key's delay in ms. The text must fit on one line."""
    for length in range(1, len(text) + 1):
        sent = terminal.send(text[length - 1])
        yield (terminal.wait_for("│ " + text[:length]) - sent) * 1000
        terminal.pause(0.05)


def typing(home: Path) -> Iterator[str]:
    """From the first frame until both models are loaded and the bank is indexed."""
    shutil.rmtree(home, ignore_errors=True)
    delays: list[float] = []
    with Terminal([TUI, "practice"]) as terminal:
        terminal.wait_for("Your answer")
        while not _indexed(home):
            if "unavailable" in terminal.text:
                raise click.ClickException(f"a model did not load:\n{terminal.text}")
            delays += type_text(terminal, "zqx" * 6)
            terminal.send("\x15")  # Ctrl+U clears the line
            terminal.wait_for(lambda text: "zq" not in text)
    worst = max(delays)
    yield (
        f"{len(delays)} keys while models load: median {median(delays):.0f} ms, worst {worst:.0f} ms"
        f"  {verdict(worst <= KEYSTROKE_MS)}"
    )


def _indexed(home: Path) -> bool:
    return any(not folder.name.startswith("building") for folder in (home / "cache").glob("indexes/*/*"))


def verdicts(home: Path, cases: list[GraderCase]) -> Iterator[str]:
    """Paste an answer, pause for a second, press Ctrl+S, and wait for the score. Each is a new interview."""
    delays = []
    for case in cases:
        shutil.rmtree(home, ignore_errors=True)
        with Terminal([TUI, "practice", "--question", case.question.id]) as terminal:
            terminal.wait_for(lambda _: _indexed(home))
            terminal.send(f"\x1b[200~{case.answer}\x1b[201~")
            terminal.pause(1)
            sent = terminal.send("\x13")
            delays.append((terminal.wait_for("/ 10 × 10") - sent) * 1000)
            app = psutil.Process(terminal.process.pid)
            memory = sum(process.memory_info().rss for process in (app, *app.children())) / 1e9
    yield (
        f"Ctrl+S to the verdict: median {median(delays):.0f} ms, worst {max(delays):.0f} ms"
        f"  {verdict(median(delays) <= VERDICT_MS)}"
    )
    yield f"app and worker: {memory:.2f} GB resident  {verdict(memory < MEMORY_GB)}"


def grading(cases: list[GraderCase]) -> Iterator[str]:
    worker = ModelWorker(Home.find(), Settings())

    def seconds(judge: JudgeChoice, question: Question, answer: str) -> float:
        started = time.perf_counter()
        worker.judge(question, answer, judge=judge).result()
        return time.perf_counter() - started

    try:
        question = cases[0].question
        yield f"worker start to first grade: {seconds('local', question, 'Loading.'):.1f} s"
        seconds("plain-nli", question, "Loading.")
        pairs = [[seconds(judge, c.question, c.answer) for judge in ("local", "plain-nli")] for c in cases]
        ours, plain = (len(cases) / sum(column) for column in zip(*pairs, strict=True))
        yield (
            f"answers a second, over {len(cases)}: {ours:.1f}, plain NLI {plain:.1f}  {ours / plain:.1f}x"
            f"  {verdict(ours / plain >= GRADING_RATIO)}"
        )
        longest = ("\n".join(case.answer for case in cases) * 10)[:MAX_ANSWER_CHARS]
        yield f"an answer of {len(longest):,} characters: {seconds('local', question, longest):.1f} s"
    finally:
        worker.stop()


@click.command(help=__doc__)
@click.option("--runs", default=7, show_default=True)
@click.option(
    "--cases", type=click.Path(path_type=Path), default=BUNDLED_ROOT, help="A bank with answers to grade."
)
def main(runs: int, cases: Path) -> None:
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        os.environ.update(INTERVIEW_TUI_HOME=str(home), LC_ALL="C.UTF-8")
        large = ["--bank", str(large_bank(Path(scratch, "large"), copies=3))]
        bundled, graded = (load_cases(load_bank(root, home)) for root in (BUNDLED_ROOT, cases))
        for section in (
            start_up(home, large, runs),
            typing(home),
            verdicts(home, Random(0).sample(bundled, runs)),
            grading(Random(0).sample(graded, min(len(graded), 80))),
        ):
            for line in section:
                print(line, flush=True)
                missed |= "MISSED" in line
    sys.exit(missed)


if __name__ == "__main__":
    main()
