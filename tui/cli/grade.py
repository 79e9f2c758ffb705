"""`tui grade`"""

import json
import sys
from pathlib import Path

import click

from engine.bank.model import Bank, Question
from engine.errors import UserError
from engine.files import read_stream
from engine.grading.score import check_answer, score
from engine.interview.attempt import Attempt
from tui import printing
from tui.cli.context import bank_option, json_option, open_bank, open_coach, open_worker
from tui.printing import say
from tui.records import judge_record, point_record
from tui.strings import t
from tui.waiting import Waiter


@click.command("grade")
@click.argument("qid", required=False)
@click.argument("answer", required=False)
@bank_option
@click.option(
    "--batch", is_flag=True, help='Read {"qid", "answer"} JSON Lines from stdin, and write JSON Lines.'
)
@click.option(
    "--pending", is_flag=True, help="Grade and record the interview answers that were left ungraded."
)
@json_option
def command(
    qid: str | None, answer: str | None, bank: Path | None, batch: bool, pending: bool, as_json: bool
) -> None:
    """Grade an answer without recording it."""
    if batch + pending + (qid is not None) != 1 or (qid is not None and answer is None):
        raise click.UsageError("give QID and ANSWER, or --batch, or --pending")
    if pending:
        _grade_pending(bank)
        return
    worker, loaded = open_worker(), open_bank(bank)
    cases = _read_batch(loaded) if batch else [_case(loaded, qid or "", answer or "")]
    waiter = Waiter(worker)
    for grade, (question, text) in zip(waiter.grades(cases, loaded.root, "chosen"), cases, strict=True):
        if batch or as_json:
            points = [point_record(*pair) for pair in zip(question.rubric, grade.verdicts, strict=True)]
            record = {"qid": question.id, "score": score(question.rubric, grade)} | judge_record(grade)
            click.echo(printing.as_json(record | {"points": points}, one_line=batch))
        else:
            passages = tuple(waiter.result(worker.passages(loaded.root, question, use_vectors=False)))
            say(
                *printing.verdict_lines(
                    Attempt("", "", loaded.id, "main", question, text, 0, 0, grade, passages)
                )
            )


def _case(bank: Bank, qid: str, answer: str) -> tuple[Question, str]:
    question = bank.question(qid.strip())
    if not question.rubric:
        raise UserError(f"{qid} is a follow-up with no rubric, so it cannot be graded")
    check_answer(answer)
    return question, answer


def _read_batch(bank: Bank) -> list[tuple[Question, str]]:
    """All of it, before any model loads, so that a bad line costs no time and leaves no partial output."""
    try:
        text = read_stream(sys.stdin.buffer)
    except UserError as error:
        raise UserError(f"stdin: {error}") from error
    cases = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                cases.append(_case(bank, *_read_row(line)))
        except UserError as error:
            raise UserError(f"stdin, line {number}: {error}") from error
    return cases


def _read_row(line: str) -> tuple[str, str]:
    try:
        row = json.loads(line, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise UserError(f"not JSON at column {error.colno}: {error.msg}") from error
    except RecursionError:
        raise UserError("the JSON is nested too deeply") from None
    match {key.strip().lower(): value for key, value in row.items()} if isinstance(row, dict) else row:
        case {"qid": str(qid), "answer": str(answer)}:
            return qid, answer
    raise UserError('expected an object with the text fields "qid" and "answer"')


def _grade_pending(bank: Path | None) -> None:
    coach = open_coach(bank)
    marker, waiter = coach.marker, Waiter(coach.worker)
    attempts = coach.catch_up()
    for attempt in attempts:

        def settled(attempt_id: str = attempt.id) -> bool:
            marker.collect()
            return not marker.is_busy_with(attempt_id)

        waiter.until(settled)
        if attempt.awaits_grade and attempt.id in marker.failures:
            raise UserError(waiter.explain(marker.failures[attempt.id]))
        if attempt.awaits_grade:
            say(f"{attempt.question.id}  {printing.score_line(coach.attempts.get(attempt.id))}")
    total = sum(attempt.awaits_grade for attempt in attempts)
    say(t("grade.progress", done=total, total=total), err=True)
