"""Markdown."""

import re
from collections.abc import Iterator, Sequence

from engine.interview.attempt import Attempt
from engine.interview.report import Report
from engine.interview.standing import Day, Standing
from engine.progress.attempts import Attempts
from engine.search.results import Passage
from engine.text import fenced
from eval.tables import markdown_text
from tui import phrases
from tui.strings import t


def _line(text: str) -> str:
    """Safe at the start of a line too, where `#`, `-` or `1.` would begin a block."""
    return re.sub(r"^(\d*)([#+=.)-])", r"\1\\\2", markdown_text(text))


def _verbatim(text: str) -> str:
    return fenced(phrases.printable(text), "text")


def _passage(passage: Passage | None) -> str:
    return f"\n  > {_line(passage.key_text)} ({markdown_text(passage.chunk.place)})" if passage else ""


def _attempt(attempt: Attempt) -> Iterator[str]:
    yield f"### {_line(attempt.question.text)}"
    yield _line(phrases.joined(attempt.question.topic, phrases.outcome(attempt)))
    yield _verbatim(attempt.answer or t("answer.none"))
    if points := [
        f"- {phrases.SYMBOLS[verdict.mark]} {_line(point.text)}"
        + (_passage(attempt.passage(point.id)) if verdict.mark != "hit" else "")
        for point, verdict in attempt.judged_points
    ]:
        yield "\n".join(points)


def report_markdown(title: str, report: Report, attempts: Sequence[Attempt]) -> str:
    parts = [f"# {_line(title)}", _line(phrases.joined(phrases.mean(report), phrases.tally(report)))]
    if report.topics:
        rows = (f"| {markdown_text(row.topic)} | {row.mean:.1f} | {row.answers} |" for row in report.topics)
        header = f"| {t('report.topic')} | {t('report.mean')} | n |\n|---|---|---|"
        parts += [f"## {t('report.topics')}", "\n".join([header, *rows])]
    if report.study:
        parts.append(f"## {t('report.study')}")
    for item in report.study:
        source = phrases.source(item.passage.chunk) if item.passage else ""
        parts += [
            _line(phrases.joined(item.topic, source)),
            "\n".join(f"- {_line(p.text)}" for p in item.points),
        ]
    parts += [f"## {t('report.answers')}", *(part for attempt in attempts for part in _attempt(attempt))]
    return "\n\n".join(parts) + "\n"


def book_markdown(entries: Sequence[Standing], attempts: Attempts, interview_day: Day | None) -> str:
    parts, topic = [f"# {t('book.title')}"], None
    for entry in entries:
        if entry.topic != topic:
            parts.append(f"## {_line(topic := entry.topic)}")
        state = phrases.joined(
            f"{phrases.points(entry.score)} / 10", phrases.entry_state(entry, interview_day)
        )
        points = [
            f"- {_line(point.text)} ({t('book.lost', n=point.times, of=entry.answers)})"
            + "".join(f"\n  - {_line(phrases.claimed(claim))}" for claim in point.wrong_claims)
            + _passage(attempts.passage(point.attempt_id, point.point_id))
            for point in entry.lost
        ]
        answer = attempts.get(entry.attempt_id).answer or t("answer.none")
        parts += [
            f"### {_line(entry.question)}",
            state,
            "\n".join(points),
            t("answer.title"),
            _verbatim(answer),
        ]
        parts += [t("book.note"), _verbatim(entry.note)] if entry.note else []
    return "\n\n".join(parts if entries else [*parts, t("book.empty")]) + "\n"
