"""Replay one question's graded attempts into its standing: when it is due, and how its mistakes are going."""

from collections.abc import Sequence
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from engine.grading.score import FULL_SCORE, PASS_SCORE, STRONG_SCORE
from engine.interview.attempt import Attempt
from engine.interview.standing import Answer, LostPoint, Standing, Status, day_of

# Whole days and no fuzz, so that the same attempts always give the same schedule.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_JUST_SHOWN_SECONDS = 6 * 3600  # or an answer either side of midnight would count as two days
_HINTED_AT_MOST = STRONG_SCORE - 1
_RECENT_KEPT = 6
_CLAIMS_KEPT = 3
_STATUS_BY_STREAK: tuple[Status, ...] = ("open", "improving", "mastered")


def rating(score: float) -> Rating:
    if score < PASS_SCORE:
        return Rating.Again
    return Rating.Hard if score < STRONG_SCORE else Rating.Good if score < FULL_SCORE else Rating.Easy


class Replay:
    """Give it a question's graded attempts in order of time. Second tries are left out by the caller."""

    def __init__(self) -> None:
        self._card = Card(card_id=0)
        self._attempts: list[Attempt] = []
        self._recent: list[Answer] = []
        self._lost: dict[str, LostPoint] = {}
        self._same_point: dict[str, str] = {}
        self._streak: int | None = None
        self._opened_at = 0.0

    def add(self, attempt: Attempt) -> None:
        score = attempt.score
        assert score is not None
        score = min(score, _HINTED_AT_MOST) if attempt.hinted else score
        before = self._attempts[-1] if self._attempts else None
        just_shown = before is not None and (
            day_of(before.at) == day_of(attempt.at) or attempt.at - before.at < _JUST_SHOWN_SECONDS
        )
        # Repeating what was just shown proves nothing, but failing to does.
        if not just_shown or score < PASS_SCORE:
            # FSRS counts whole days, so each local day is given to it as one instant.
            when = datetime.fromordinal(day_of(attempt.at)).replace(tzinfo=UTC)
            self._card, _ = _SCHEDULER.review_card(self._card, rating(score), when)
            self._recent.append(Answer(attempt.at, score))
        if before:
            self._match_translated_points(before, attempt)
        self._track_points(attempt, proves=not just_shown and not attempt.hinted)
        self._attempts.append(attempt)

    def _match_translated_points(self, before: Attempt, attempt: Attempt) -> None:
        old, new = before.question, attempt.question
        if old.id != new.id and len(old.rubric) == len(new.rubric):
            for one, other in zip(old.rubric, new.rubric, strict=True):
                self._same_point.setdefault(other.id, self._same_point.setdefault(one.id, one.id))

    def _track_points(self, attempt: Attempt, *, proves: bool) -> None:
        lost_again = False
        for point, verdict in attempt.lost_points:
            name = self._same_point.get(point.id, point.id)
            earlier = self._lost.get(name)
            lost_again |= earlier is not None
            claims = [
                *(earlier.wrong_claims if earlier else ()),
                verdict.quote if verdict.mark == "wrong" else "",
            ]
            kept = tuple(dict.fromkeys(filter(None, claims)))[-_CLAIMS_KEPT:]
            self._lost[name] = LostPoint(
                point.text, earlier.times + 1 if earlier else 1, kept, attempt.id, point.id
            )
        is_good = (attempt.score or 0) >= STRONG_SCORE and not lost_again
        if self._lost and (self._streak is None or not is_good):
            self._streak, self._opened_at = 0, attempt.at
        elif self._streak is not None and proves:
            self._streak += 1

    def standing(self) -> Standing:
        last = self._attempts[-1]
        question = last.question
        return Standing(
            *(last.bank, question.history_key, question.id, question.topic, question.text),
            is_followup=bool(question.follows),
            difficulty=question.difficulty,
            attempt_id=last.id,
            score=last.score or 0,
            answers=len(self._attempts),
            first_at=self._attempts[0].at,
            last_at=last.at,
            recent=tuple(self._recent[-_RECENT_KEPT:]),
            due=self._card.due.toordinal(),
            status=None if self._streak is None else _STATUS_BY_STREAK[min(self._streak, 2)],
            lost=tuple(sorted(self._lost.values(), key=lambda point: -point.times)),
            opened_at=self._opened_at,
        )


def replay(attempts: Sequence[Attempt]) -> Standing | None:
    counted = [attempt for attempt in attempts if attempt.grade and attempt.kind != "retry"]
    history = Replay()
    for attempt in counted:
        history.add(attempt)
    return history.standing() if counted else None
