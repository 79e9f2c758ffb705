"""A rubric point with its verdict, and the passage that teaches it."""

from collections.abc import Iterator

from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget

from engine.bank.model import Chunk, Point
from engine.grading.score import Verdict
from engine.interview.attempt import Attempt
from engine.search.results import Passage
from tui import phrases
from tui.strings import t
from tui.widgets.markdown import cuts_markup, note_text
from tui.widgets.prose import Prose, text

MARK_COLOURS = {"hit": "$success", "miss": "$warning", "wrong": "$error"}


def passage_view(passage: Passage, *, whole: bool) -> Widget:
    body = note_text(passage.key_text, "$foreground")
    if whole:
        (start, end), chunk_text = passage.key_span, passage.chunk.text
        around = note_text(chunk_text[:start]), body, note_text(chunk_text[end:])
        body = note_text(chunk_text) if cuts_markup(chunk_text, start, end) else Content.assemble(*around)
    return Prose(Content.assemble(body, "\n", text(passage.chunk.place, "$primary")), classes="passage")


def _point_view(number: int, point: Point, verdict: Verdict | None, details: list[Widget]) -> Widget:
    weight, claim = phrases.points(point.weight), text(point.text)
    if verdict is None:
        symbol, outcome = Content("?"), Content(weight)
    else:
        colour = MARK_COLOURS[verdict.mark]
        earned = weight if verdict.mark == "hit" else "0"
        symbol = text(phrases.SYMBOLS[verdict.mark], f"bold {colour}")
        outcome = text(f"{t(f'mark.{verdict.mark}')} {earned}/{weight}", colour)
        if phrases.is_doubtful(verdict):
            symbol += text("?", "bold $accent")
            claim += text(f"  {t('verdict.unsure')}", "not bold italic $accent")
        if verdict.overruled:
            details.insert(0, Prose(t("verdict.overruled"), classes="quote"))
        elif verdict.quote:
            details.insert(0, Prose(phrases.said(verdict), classes="quote"))
    heading = HorizontalGroup(
        Prose(Content.assemble((f"{number} ", "dim"), symbol), classes="symbol"),
        Prose(claim, classes="claim"),
        Prose(outcome, classes="outcome"),
    )
    return VerticalGroup(heading, *details, classes="point")


def point_views(attempt: Attempt, *, whole_passages: bool) -> Iterator[Widget]:
    """An ungraded answer's points all show their passages, for the user to judge by."""
    shown_whole: set[Chunk] = set()
    for position, point in enumerate(attempt.question.rubric):
        verdict = attempt.grade.verdicts[position] if attempt.grade else None
        details: list[Widget] = []
        is_lost = verdict is None or verdict.mark != "hit"
        if is_lost and (passage := attempt.passage(point.id)):
            details.append(passage_view(passage, whole=whole_passages and passage.chunk not in shown_whole))
            shown_whole.add(passage.chunk)
        elif is_lost:
            details.append(missing_passage(attempt))
        yield _point_view(position + 1, point, verdict, details)


def missing_passage(attempt: Attempt) -> Widget:
    return Prose(
        t("verdict.finding_passage" if attempt.passages is None else "verdict.no_passage"), classes="quote"
    )


def answer_view(attempt: Attempt) -> Widget:
    view = Prose(attempt.answer or t("answer.none"), classes="panel answer")
    view.border_title = t("answer.title")
    return view
