"""An interview with the models running, and the judge on its own."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import click
import psutil
from terminal import Terminal

from benchmarks.timing import TUI, verdict
from benchmarks.workspace import Workspace
from engine.bank.cases import GraderCase, load_cases
from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.bank.model import Question
from engine.grading.score import MAX_ANSWER_CHARS
from engine.home import Home
from engine.models.client import ModelWorker
from engine.models.protocol import JudgeChoice
from engine.settings import Settings

KEYSTROKE_MS, MEMORY_GB, GRADING_RATIO, VERDICT_MS = 50, 3, 2, 150
_GRADED = 80
_ASKING_SECONDS = 300  # a first question waits for more of the notes to be embedded


def _sampled_cases(bank: Path, count: int) -> list[GraderCase]:
    cases = load_cases(load_bank(bank, Home.find().cache))
    return Random(0).sample(cases, min(len(cases), count))


def interview(space: Workspace) -> Iterator[str]:
    """Typing while the models load, the wait for a verdict, and memory."""
    home = space.use_new_home()
    yield from typing(home)
    yield from verdicts(home, _sampled_cases(BUNDLED_ROOT, space.runs))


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
            terminal.paste(case.answer)
            terminal.pause(1)
            sent = terminal.send("\x13")
            delays.append((terminal.wait_for("/ 10 × 10") - sent) * 1000)
            if case is cases[-1]:  # so that the reader is in memory too
                terminal.send("w")
                terminal.wait_for("Choose a source", timeout=_ASKING_SECONDS)
            app = psutil.Process(terminal.process.pid)
            memory = sum(process.memory_info().rss for process in (app, *app.children())) / 1e9
    yield (
        f"Ctrl+S to the verdict: median {median(delays):.0f} ms, worst {max(delays):.0f} ms"
        f"  {verdict(median(delays) <= VERDICT_MS)}"
    )
    yield f"app and worker, after asking the notes: {memory:.2f} GB resident  {verdict(memory < MEMORY_GB)}"


def grading(space: Workspace) -> Iterator[str]:
    """The local judge beside plain NLI."""
    space.use_new_home()
    cases = _sampled_cases(space.graded, _GRADED)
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
