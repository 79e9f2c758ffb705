"""How the engine's objects read, the same in the app and in plain text."""

import time
import unicodedata
from collections.abc import Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING

from engine.bank.model import Chunk, Question
from engine.grading.score import GAVE_UP, LLM_PREFIX, MAX_ANSWER_CHARS, SELF_GRADED, Grade, Mark, Verdict
from engine.interview.attempt import Attempt
from engine.interview.hint import cues
from engine.interview.report import Report
from engine.interview.standing import Day, Standing, day_of
from engine.interview.state import InterviewState
from engine.models.protocol import Part, Status
from engine.text import printable as printable
from tui.strings import t

if TYPE_CHECKING:
    from engine.progress.interviews import PastInterview, SavedInterview

SYMBOLS: dict[Mark, str] = {"hit": "✓", "miss": "○", "wrong": "✗"}


def as_command(line: str) -> str:
    """A Chinese IME types 。 and ： for . and :"""
    return unicodedata.normalize("NFKC", line).strip().lower().replace("。", ".")


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def points(score: float) -> str:
    return f"{round(score, 2):g}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def progress(state: InterviewState) -> str:
    assert state.turn
    return t(f"turn.{state.turn.kind}", n=len(state.asked), total=state.plan.count)


def turn_note(state: InterviewState) -> str:
    """Why this question came, and anything unusual about it. In an exam, the reason would be feedback."""
    turn, limit = state.turn, state.plan.exam_seconds
    assert turn
    return joined(
        t("turn.exam", limit=clock(limit)) if limit else t(f"reason.{turn.reason}") if turn.reason else "",
        t("turn.retry_hint") if turn.kind == "retry" else "",
        "" if turn.question.rubric else t("turn.unscored"),
        t("turn.draft") if turn.question.draft else "",
    )


def hint(question: Question) -> str:
    return "\n".join([t("turn.hint"), *(f"{number}. {cue}" for number, cue in enumerate(cues(question), 1))])


def unfinished(saved: "SavedInterview") -> str:
    turn = saved.state.turn
    return joined(
        turn.question.topic if turn else "", progress(saved.state), saved.draft and t("home.has_draft")
    )


def too_long(answer: str) -> str:
    return (
        t("answer.too_long", n=len(answer), limit=MAX_ANSWER_CHARS) if len(answer) > MAX_ANSWER_CHARS else ""
    )


def arithmetic(attempt: Attempt) -> str:
    terms = [points(point.weight) if v.mark == "hit" else "0" for point, v in attempt.judged_points]
    total = sum(point.weight for point in attempt.question.rubric)
    return f"({' + '.join(terms)}) / {points(total)} × 10 = {points(attempt.score or 0)}"


def grade_note(attempt: Attempt) -> str:
    """Who graded it, and whether it counts."""
    assert attempt.grade
    judge = attempt.grade.judge
    kind = judge if judge in (SELF_GRADED, GAVE_UP) else "model"
    return joined(
        t("judge.llm", model=judge.removeprefix(LLM_PREFIX)) if attempt.grade.by_llm else t(f"judge.{kind}"),
        t("turn.draft") if attempt.question.draft else "",
        attempt.question.source,
        t("verdict.hinted") if attempt.hinted else "",
        "" if attempt.kind == "main" else t("verdict.outside_mean"),
    )


def cautions(grade: Grade) -> list[str]:
    """What the user should know before trusting the score."""
    unsure = [str(number) for number, verdict in enumerate(grade.verdicts, 1) if is_doubtful(verdict)]
    notes = [t("verdict.llm_failed", cause=grade.llm_failure)] if grade.llm_failure else []
    points = t("list.comma").join(unsure)
    return notes + ([t("verdict.look", n=len(unsure), points=points)] if unsure else [])


def is_doubtful(verdict: Verdict) -> bool:
    return verdict.unsure and not verdict.overruled


def mark(verdict: Verdict) -> str:
    doubt = t("verdict.unsure") if is_doubtful(verdict) else ""
    return joined(t(f"mark.{verdict.mark}"), doubt, t("verdict.overruled") if verdict.overruled else "")


def endpoint_works(grade: Grade) -> str:
    assert grade.usage
    as_expected = [verdict.mark for verdict in grade.verdicts] == ["hit", "miss"]
    works = t("llm.works", model=grade.judge.removeprefix(LLM_PREFIX), seconds=grade.usage.seconds)
    return works if as_expected else f"{works} {t('llm.weak')}"


def said(verdict: Verdict) -> str:
    return t("verdict.said", quote=" ".join(verdict.quote.split())) if verdict.quote else ""


def source(chunk: Chunk) -> str:
    return joined(*chunk.headings[-1:], chunk.place)


def tally(report: Report) -> str:
    counts = {"followups": report.followups, "skipped": report.skipped, "ungraded": report.ungraded}
    others = [t(f"report.{name}", n=count) for name, count in counts.items() if count]
    return joined(t("report.answered", n=report.answered), *others, clock(report.seconds))


def mean(report: Report) -> str:
    return t("report.no_score") if report.mean is None else f"{t('report.mean')}: {report.mean:.1f} / 10"


def outcome(attempt: Attempt) -> str:
    if attempt.score is None:
        return t("verdict.ungraded" if attempt.awaits_grade else "turn.unscored")
    return joined(f"{points(attempt.score)} / 10", grade_note(attempt))


def moment(at: float) -> str:
    return datetime.fromtimestamp(at).strftime("%Y-%m-%d %H:%M")


def past_interview(past: "PastInterview") -> str:
    state, plan = past.state, past.state.plan
    kind = t("key.exam") if plan.exam_seconds else t("home.today") if plan.from_agenda else ""
    unfinished = "" if state.phase == "report" else t("progress.unfinished")
    return joined(
        moment(state.started), t("count.answers", n=past.answers), plan.topic or plan.track, kind, unfinished
    )


def entry_state(entry: Standing, interview_day: Day | None) -> str:
    status, due = t(f"shelf.{entry.status}"), entry.due_by(interview_day)
    if entry.archived:
        return joined(status, t("shelf.archived"))
    days = due - day_of(time.time())
    return joined(
        status, t("book.due_now") if days <= 0 else t("book.due", n=days, date=date.fromordinal(due))
    )


def claimed(words: str) -> str:
    return t("book.claimed", quote=" ".join(words.split()))


def current_status(statuses: Mapping[Part, Status]) -> Status:
    """The one worth showing: a failure, or else work under way, or else the judge's."""
    active = [status for status in statuses.values() if status.stage not in ("idle", "ready")]
    return min(active, key=lambda status: status.stage != "failed", default=statuses["judge"])


def model_status(status: Status) -> str:
    if status.stage == "idle":
        return ""
    downloading = status.stage == "downloading"
    stage = "connecting" if downloading and not status.total else status.stage
    unit = 1_000_000 if downloading else 1
    return t(
        f"stage.{stage}", part=t(f"part.{status.part}"), done=status.done // unit, total=status.total // unit
    )
