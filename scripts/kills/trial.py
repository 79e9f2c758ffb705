"""Take an interview in a terminal, and kill it."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
from terminal import Terminal

from kills.plan import Kill
from kills.stored import Stored, check, copy_of, stored_in

TUI = str(Path(sys.executable).with_name("tui"))
QUESTIONS = 40
PATIENCE_SECONDS = 120


class Mode(NamedTuple):
    """How to take an interview, and what shows at each step."""

    options: tuple[str, ...]
    submit: str
    asking: str
    verdict: str


MODES = {
    "app": Mode((), "\x13", r"\^s Submit", r"Grade later|Next"),
    "plain": Mode(
        ("--plain",), "\r.\r", r"rise\?\s*$|empties it\):\s+\S[^\n]*\s*$", r"(later|why|Y/n\]):?\s*$"
    ),
}


def write_bank(root: Path) -> None:
    (root / "corpus").mkdir(parents=True)
    (root / "eval").mkdir()
    (root / "corpus" / "bread.md").write_text("## Rising\n\nYeast makes gas. Salt slows the yeast.\n")
    rubric = [{"point": "Yeast makes gas", "weight": 6}, {"point": "Salt slows the yeast", "weight": 4}]
    common = {"topic": "Bread", "difficulty": 2, "gold_chunks": ["bread"], "rubric": rubric, "followups": []}
    questions = [{"id": f"q{n}", "question": f"Why does loaf {n} rise?", **common} for n in range(QUESTIONS)]
    (root / "eval" / "golden.yaml").write_text(json.dumps(questions))


class Trial:
    """One home, and what must be in it after every kill."""

    def __init__(self, folder: Path, no_hub: str, rng: Random, counts: Counter[str]) -> None:
        self._folder, self._no_hub, self._rng, self._counts = folder, no_hub, rng, counts
        self._database = folder / "home" / "progress.db"
        self._numbers = count(1)
        self._safe: list[str] = []  # each was acknowledged by a verdict, or found stored after a kill
        self._in_flight = ""
        write_bank(folder / "bank")

    def run(self, kill: Kill) -> None:
        mode, before = MODES[kill.mode], stored_in(self._database)
        with self._started(mode, before, kill.with_model) as terminal:
            if kill.moment in ("first start", "resuming"):
                if kill.moment == "first start" and self._rng.random() < 0.7:
                    self._until(terminal, self._database.exists)
                    terminal.pause(self._rng.uniform(0, 0.3))
                else:
                    terminal.pause(self._rng.uniform(0, 0.8))
            else:
                self._reach_question(terminal, mode, before)
                self._play(terminal, mode, kill)
            self._kill_tui(terminal)
        self._verify()
        self._counts[
            f"kills of {kill.victim}, {kill.mode}, {kill.moment}{', real judge' * kill.with_model}"
        ] += 1

    def finish(self) -> None:
        """The last kill must leave an interview that goes on, too."""
        before = stored_in(self._database)
        with self._started(MODES["plain"], before, with_model=False) as terminal:
            self._reach_question(terminal, MODES["plain"], before)
            self._answer(terminal, MODES["plain"])
            self._kill_tui(terminal)
        self._verify()
        self._counts["answers stored, each once"] += len(self._safe)

    def _started(self, mode: Mode, before: Stored, with_model: bool) -> Terminal:
        env = {"INTERVIEW_TUI_HOME": str(self._database.parent), "LC_ALL": "C.UTF-8"}
        if not with_model:
            env |= {"HF_HUB_CACHE": str(self._folder / "no-models"), "HF_ENDPOINT": self._no_hub}
        which = ["--resume"] if before.phase else ["--count", str(QUESTIONS), "--seed", "1"]
        return Terminal([TUI, "practice", "--bank", str(self._folder / "bank"), *which, *mode.options], env)

    def _reach_question(self, terminal: Terminal, mode: Mode, before: Stored) -> None:
        if before.phase == "grade":
            self._see(terminal, mode.verdict)
            terminal.send("\r")
        self._see(terminal, mode.asking)
        if before.draft:
            terminal.wait_for(before.draft[:40])
            self._counts["drafts shown again"] += 1
        if before.phase:
            terminal.wait_for(f"Question {len(before.answers) + 1} of")
            self._counts["interviews resumed at the right question"] += 1
        if before.draft:
            self._in_flight = before.draft.strip()
            self._submit(terminal, mode, "")
            self._move_on(terminal, mode)

    def _play(self, terminal: Terminal, mode: Mode, kill: Kill) -> None:
        if kill.with_model:  # so that the kill finds the judge loaded
            self._answer(terminal, mode)
            self._until(terminal, lambda: not stored_in(self._database, live=True).ungraded)
            self._move_on(terminal, mode)
        # A long answer keeps the real judge busy.
        text = self._new_answer(sentences=40 if kill.with_model else 1)
        if kill.moment == "moving on":
            self._submit(terminal, mode, text)
            terminal.send("\r")
        elif kill.moment == "typing":
            terminal.send(text + "\r" * ("--plain" in mode.options))
        elif kill.moment == "grading":
            (terminal.paste if mode is MODES["app"] else terminal.send)(text)
            terminal.wait_for("lifts")
            terminal.send(mode.submit)
            self._until(terminal, lambda: text in stored_in(self._database, live=True).answers)
        else:
            terminal.send(text)
            terminal.wait_for(text)
            terminal.send(mode.submit)
        # Spread evenly over the orders of magnitude, since a commit takes only a millisecond or so.
        terminal.pause(10 ** self._rng.uniform(-4, -0.7))
        if kill.victim == "worker":
            self._kill_worker(terminal, mode, kill)

    def _kill_worker(self, terminal: Terminal, mode: Mode, kill: Kill) -> None:
        self._until(terminal, lambda: bool(self._workers(terminal)))
        self._workers(terminal)[0].kill()
        if kill.with_model and stored_in(self._database, live=True).ungraded:
            self._counts["workers killed with a real grade in hand"] += 1
        self._submit(terminal, mode, None)
        if kill.with_model:
            self._until(terminal, lambda: not stored_in(self._database, live=True).ungraded)
            self._counts["answers graded after their worker was killed"] += 1
        self._move_on(terminal, mode)

    def _kill_tui(self, terminal: Terminal) -> None:
        workers = self._workers(terminal)
        psutil.Process(terminal.process.pid).kill()
        terminal.process.wait()
        deadline = time.monotonic() + PATIENCE_SECONDS
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                while worker.status() != psutil.STATUS_ZOMBIE:
                    check(time.monotonic() < deadline, "the worker outlived its parent")
                    time.sleep(0.02)

    def _workers(self, terminal: Terminal) -> list[psutil.Process]:
        workers = []
        for child in psutil.Process(terminal.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                workers += [child] * ("engine.models.worker" in child.cmdline())
        return workers

    def _new_answer(self, sentences: int = 1) -> str:
        self._in_flight = f"answer {next(self._numbers)}:" + " Yeast makes gas, which lifts it." * sentences
        return self._in_flight

    def _answer(self, terminal: Terminal, mode: Mode) -> None:
        self._submit(terminal, mode, self._new_answer())

    def _submit(self, terminal: Terminal, mode: Mode, text: str | None) -> None:
        """With None, the keys have been sent already."""
        if text is not None:
            terminal.send(text + (mode.submit if text else mode.submit.removeprefix("\r")))
        self._see(terminal, mode.verdict)
        self._safe.append(self._in_flight)
        self._in_flight = ""

    def _move_on(self, terminal: Terminal, mode: Mode) -> None:
        terminal.send("\r")
        self._see(terminal, mode.asking)

    def _see(self, terminal: Terminal, pattern: str) -> None:
        terminal.wait_for(lambda text: bool(re.search(pattern, text)), PATIENCE_SECONDS)

    def _until(self, terminal: Terminal, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            check(time.monotonic() < deadline, f"nothing more happens on:\n{terminal.text}")
            terminal.read(0.01)

    def _verify(self) -> None:
        with copy_of(self._database) as db:
            verdict = db.execute("PRAGMA integrity_check").fetchall()
        check(verdict == [("ok",)], f"the database is damaged: {verdict}")
        self._counts["integrity checks passed"] += 1
        stored = stored_in(self._database)
        if self._in_flight and stored.answers[len(self._safe) :] == [self._in_flight]:
            self._safe.append(self._in_flight)
            self._counts["answers in flight that were stored"] += 1
            check(not stored.draft, "a stored answer is still a draft, and would be submitted again")
        elif self._in_flight:
            check(self._in_flight.startswith(stored.draft.strip()), f"the draft is now {stored.draft!r}")
            is_whole = stored.draft.strip() == self._in_flight
            self._counts[
                f"answers in flight that were {'a whole draft' if is_whole else 'not yet read in full'}"
            ] += 1
        self._in_flight = ""
        check(stored.answers == self._safe, f"submitted {self._safe}, but stored {stored.answers}")
