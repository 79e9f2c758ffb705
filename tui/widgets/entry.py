"""A mistake in full: how it is going, the points lost, and the passages that teach them."""

from collections.abc import Iterator

from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget

from engine.interview.standing import Day, Standing
from engine.progress.attempts import Attempts
from tui import phrases
from tui.strings import t
from tui.widgets.points import answer_view, passage_view
from tui.widgets.prose import Prose, text
from tui.widgets.scores import score_badge, trend

STATUS_SYMBOLS = {"open": ("●", "$error"), "improving": ("◐", "$warning"), "mastered": ("✓", "$success")}


def entry_views(entry: Standing, attempts: Attempts, interview_day: Day | None) -> Iterator[Widget]:
    latest = attempts.get(entry.attempt_id)
    if latest.question.follows:
        yield Prose(t("turn.follows", question=latest.question.follows), classes="muted")
    yield Prose(entry.question, classes="question")
    badge = score_badge(phrases.points(entry.score), entry.score)
    state = text(phrases.entry_state(entry, interview_day), "dim")
    scores = trend([answer.score for answer in entry.recent]) if len(entry.recent) > 1 else Content()
    yield Prose(Content.assemble(badge, " ", state, " ", scores), classes="score")
    if entry.note:
        note = Prose(entry.note, classes="panel answer")
        note.border_title = t("book.note")
        yield note
    for point in entry.lost:
        times = text(f"  {t('book.lost', n=point.times, of=entry.answers)}", "not bold $warning")
        parts: list[Widget] = [Prose(text(point.text) + times, classes="claim")]
        parts += (
            Prose(text(phrases.claimed(claim), "$error"), classes="quote") for claim in point.wrong_claims
        )
        if passage := attempts.passage(point.attempt_id, point.point_id):
            parts.append(passage_view(passage, whole=False))
        yield VerticalGroup(*parts, classes="point")
    yield answer_view(latest)
