"""The banks and the histories that the sections run on."""

import os
import re
import shutil
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.grading.score import Grade, Verdict
from engine.home import Home
from engine.interview.attempt import Attempt
from engine.interview.plan import Plan
from engine.interview.state import InterviewState
from engine.models.client import ModelWorker
from engine.practice.coach import Coach
from engine.settings import Settings

COPIES, SHORT_HISTORY, LONG_HISTORY = 10, 100, 20_000
_DAYS = 700
_ANSWER = "A few sentences, about as long as a real answer. " * 6
_SETTLED_SECONDS = 2  # a bank's dates are not trusted sooner


def copied_bank(folder: Path, copies: int, *, drafts: bool = False) -> Path:
    """The bundled bank so many times over, with ids of its own for each copy."""
    bundled = Layout.scan(BUNDLED_ROOT)
    for copy in range(copies):
        for file in (*bundled.notes, *bundled.questions, *bundled.cases):
            text = file.read_text("utf-8")
            if file in bundled.notes:
                text = re.sub(r"\n## .*\n\n", rf"\g<0>Copy {copy}.\n\n", text)
            elif drafts:
                text = re.sub(r"(?m)^- id: .*\n", r"\g<0>  draft: true\n", text)
            ids = r"(?:- id|qid|same_as): [\w-]+|gold_chunks: \[[^\]]+"
            target = folder / file.relative_to(BUNDLED_ROOT).with_stem(f"{file.stem}-{copy}")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(re.sub(ids, rf"\g<0>-{copy}", text), "utf-8")
    return folder


def add_history(root: Path, attempts: int) -> None:
    coach, rng = Coach(Home.find(), ModelWorker(Home.find(), Settings()), root), Random(0)
    questions = [question for question in coach.bank.askable() if question.lang == "en"]
    with closing(coach.db), coach.db.transaction():
        for number in range(attempts):
            at = time.time() - _DAYS * 24 * 3600 * (1 - number / attempts)
            interview = str(uuid.UUID(int=number // 5))
            coach.interviews.save(InterviewState(interview, coach.bank.id, Plan(5, 0, "en"), at, "report"))
            question = rng.choice(questions)
            verdicts = tuple(Verdict(p.id, "hit" if rng.random() < 0.75 else "miss") for p in question.rubric)
            attempt = Attempt(str(number), interview, coach.bank.id, "main", question, _ANSWER, at, 60)
            coach.attempts.add(attempt)
            coach.attempts.store_grade(attempt, Grade("bench", verdicts), at)
            coach.attempts.set_passages(attempt.id, [])
        coach.attempts.replay_all()


def append_to(file: Path, line: str) -> None:
    with file.open("a", encoding="utf-8") as opened:
        opened.write(f"\n{line}\n")


@dataclass
class Workspace:
    scratch: Path
    runs: int
    graded: Path  # a bank with answers to grade

    @cached_property
    def large(self) -> Path:
        bank = copied_bank(self.scratch / "large", COPIES)
        time.sleep(_SETTLED_SECONDS)
        return bank

    def banks(self) -> Iterator[tuple[str, Path]]:
        yield "bundled bank", BUNDLED_ROOT
        yield f"{COPIES} times the bundled bank", self.large

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def editable(self, bank: Path) -> Path:
        """A bank of the same size, all drafts, to change."""
        folder = self.scratch / f"editable-{bank.name}"
        copies = 1 if bank == BUNDLED_ROOT else COPIES
        return folder if folder.exists() else copied_bank(folder, copies, drafts=True)

    def use_home(self, home: Path) -> Path:
        os.environ["INTERVIEW_TUI_HOME"] = str(home)
        return home

    def use_new_home(self) -> Path:
        return self.use_home(self.new_folder())

    def use_home_with(self, attempts: int, bank: Path) -> Path:
        """A history is made once, and each section gets a copy."""
        made = self.scratch / f"history-{bank.name}-{attempts}"
        home = self.use_new_home()
        if made.exists():
            shutil.copytree(made, home, dirs_exist_ok=True)
        else:
            add_history(bank, attempts)
            shutil.copytree(home, made)
        return home
