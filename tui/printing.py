"""Verdicts, reports and book entries as lines of plain text."""

from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import TYPE_CHECKING

import click
import msgspec

from engine.bank.model import Chunk, Question
from engine.interview.attempt import Attempt
from engine.interview.report import Report
from engine.interview.standing import Day, Standing
from engine.interview.state import InterviewState
from engine.text import UNPRINTABLE, width
from tui import phrases
from tui.strings import t

if TYPE_CHECKING:  # the store takes longer to import than `tui check` takes to run
    from engine.progress.attempts import Attempts


def say(*lines: str, err: bool = False) -> None:
    if lines:
        click.echo(phrases.printable("\n".join(lines)), err=err)


def table_row(cells: Sequence[str], widths: Sequence[int]) -> str:
    """The last cell needs no width."""
    padded = (cell + " " * max(room - width(cell), 1) for cell, room in zip(cells, widths, strict=False))
    return "".join(padded) + cells[-1]


def as_json(value: object, *, one_line: bool = False) -> bytes:
    """Bytes, because JSON is UTF-8 whatever the terminal's encoding."""
    raw = msgspec.json.encode(value).decode()
    encoded = UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", raw).encode()
    return encoded if one_line else msgspec.json.format(encoded, indent=2)


def question_lines(state: InterviewState) -> Iterator[str]:
    assert state.turn
    question = state.turn.question
    difficulty = t(f"difficulty.{question.difficulty}")
    yield phrases.joined(phrases.progress(state), question.topic, difficulty, phrases.turn_note(state))
    if question.follows and state.turn.kind != "followup":
        yield t("turn.follows", question=question.follows)
    yield question.text


def passage_lines(chunk: Chunk) -> Iterator[str]:
    yield f"     {phrases.source(chunk)}"
    yield indent(chunk.text, "     > ", lambda _: True)


def point_lines(attempt: Attempt) -> Iterator[str]:
    shown: set[Chunk] = set()
    for number, (point, verdict) in enumerate(attempt.judged_points, 1):
        weight = t("plain.weight", weight=phrases.points(point.weight))
        yield f"  {number}. {phrases.SYMBOLS[verdict.mark]} {phrases.mark(verdict)}: {point.text} ({weight})"
        if verdict.quote:
            yield f"     {phrases.said(verdict)}"
        if verdict.mark == "hit" or not (passage := attempt.passage(point.id)):
            continue
        if passage.chunk in shown:
            yield f"     {passage.chunk.place} ({t('verdict.same_passage')})"
        else:
            shown.add(passage.chunk)
            yield from passage_lines(passage.chunk)


def score_line(attempt: Attempt) -> str:
    return phrases.joined(f"{t('plain.score')}: {phrases.arithmetic(attempt)}", phrases.grade_note(attempt))


def rubric_lines(question: Question) -> Iterator[str]:
    for number, point in enumerate(question.rubric, 1):
        yield f"  {number}. {point.text} ({t('plain.weight', weight=phrases.points(point.weight))})"


def verdict_lines(attempt: Attempt) -> Iterator[str]:
    if attempt.grade:
        yield score_line(attempt)
        yield from phrases.cautions(attempt.grade)
        yield from point_lines(attempt)
        return
    yield t("verdict.ungraded" if attempt.awaits_grade else "verdict.unscored")
    if attempt.comment:
        yield t("verdict.comment", comment=attempt.comment)
    yield from rubric_lines(attempt.question)
    for chunk in dict.fromkeys(passage.chunk for passage in attempt.passages or ()):
        yield from passage_lines(chunk)


def report_lines(report: Report) -> Iterator[str]:
    yield t("report.title")
    yield phrases.mean(report)
    yield phrases.tally(report)
    if report.topics:
        yield f"\n{t('report.topics')}"
        yield from (
            f"  {row.mean:4.1f}  {row.topic} ({t('count.answers', n=row.answers)})" for row in report.topics
        )
    if report.study:
        yield f"\n{t('report.study')}"
    for item in report.study:
        yield f"  {phrases.joined(item.topic, phrases.source(item.passage.chunk) if item.passage else '')}"
        yield from (f"    - {point.text}" for point in item.points)


def answer_lines(attempts: Sequence[Attempt]) -> Iterator[str]:
    if attempts:
        yield f"\n{t('report.answers')}"
    for attempt in attempts:
        yield f"\n{attempt.question.text}"
        yield indent(attempt.answer or t("answer.none"), "  | ", lambda _: True)
        yield from verdict_lines(attempt)


def entry_lines(entry: Standing, attempts: "Attempts", interview_day: Day | None) -> Iterator[str]:
    latest, score = attempts.get(entry.attempt_id), f"{phrases.points(entry.score)} / 10"
    yield phrases.joined(entry.topic, entry.qid, score, phrases.entry_state(entry, interview_day))
    if latest.question.follows:
        yield t("turn.follows", question=latest.question.follows)
    yield entry.question
    for title, words in (
        (t("answer.title"), latest.answer or t("answer.none")),
        (t("book.note"), entry.note),
    ):
        if words:
            yield f"  {title}:\n{indent(words, '    ')}"
    for point in entry.lost:
        yield f"  ○ {point.text} ({t('book.lost', n=point.times, of=entry.answers)})"
        yield from (f"     {phrases.claimed(claim)}" for claim in point.wrong_claims)
        if passage := attempts.passage(point.attempt_id, point.point_id):
            yield from passage_lines(passage.chunk)
