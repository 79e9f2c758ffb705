"""`tui label`"""

import re
import time
from pathlib import Path
from textwrap import indent

import click

from engine.grading.score import Mark, score_of_marks
from engine.interview.attempt import Attempt
from engine.progress.attempts import Attempts
from engine.progress.labels import Labels
from tui import phrases, printing
from tui.cli.context import bank_option, open_progress, open_settings
from tui.printing import say
from tui.strings import t


@click.command("label")
@bank_option
def command(bank: Path | None) -> None:
    """Score your stored answers yourself, blind to the judge."""
    open_settings()
    db, bank_id = open_progress(bank)
    labels = Labels(db)
    waiting = labels.unlabelled(bank_id)
    if not waiting:
        say(t("label.nothing"))
        return
    say(t("label.intro"))
    done = []
    try:
        for number, attempt in enumerate(map(Attempts(db).get, waiting), 1):
            say("", t("label.progress", n=number, total=len(waiting)), *_case_lines(attempt))
            if marks := _ask_marks(len(attempt.question.rubric)):
                labels.add(attempt, marks, time.time())
                done.append((attempt, marks))
    except (EOFError, KeyboardInterrupt):
        pass  # each label is already saved
    # Only now: seeing the judge's scores along the way would pull the next labels towards it.
    say("", t("label.done", n=len(done)))
    for attempt, marks in done:
        yours = phrases.points(score_of_marks(attempt.question.rubric, marks))
        recorded = t("verdict.ungraded") if attempt.score is None else phrases.points(attempt.score)
        say(f"  {attempt.question.id}  {t('label.beside', yours=yours, recorded=recorded)}")


def _case_lines(attempt: Attempt) -> list[str]:
    question = attempt.question
    earlier = [t("turn.follows", question=question.follows)] if question.follows else []
    answer = indent(attempt.answer, "  > ", lambda _: True)
    return [*earlier, question.text, answer, *printing.rubric_lines(question)]


def _ask_marks(count: int) -> list[Mark]:
    """Empty to skip."""
    while typed := phrases.as_command(input(t("label.prompt"))):
        if typed in ("q", ":quit"):
            raise EOFError
        if re.fullmatch(rf"0|(?:x?[1-{count}][\s,、]*)+", typed):
            given: dict[str, Mark] = {n: "wrong" if x else "hit" for x, n in re.findall(r"(x?)(\d)", typed)}
            return [given.get(str(n), "miss") for n in range(1, count + 1)]
        say(t("plain.bad_number", n=count))
    return []
