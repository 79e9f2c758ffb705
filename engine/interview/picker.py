"""Choose the next question, and say why."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Literal, NamedTuple, get_args

from engine.bank.model import Question
from engine.grading.score import FULL_SCORE, STRONG_SCORE
from engine.interview.agenda import Learner, due_questions
from engine.interview.mastery import mastery
from engine.interview.standing import Standing, day_of, level_after
from engine.settings import Settings

Reason = Literal[
    "chosen", "weakest", "due", "scheduled", "before_interview", "weak", "new", "unseen", "review"
]
Mix = str  # a value of the setting

# For each mix, in the setting's order: the odds of something due, of a weak topic, and of something new.
# A kind with nothing to offer drops out.
_ODDS = (4, 2, 4), (8, 1, 1), (2, 2, 6)
MIXES: dict[Mix, tuple[int, int, int]] = dict(
    zip(get_args(Settings.__annotations__["mix"]), _ODDS, strict=True)
)

_NEW_TOPIC_WEIGHT = 3  # against a strong topic that still has unseen questions
_REPEATED_TOPIC_FACTOR = 0.2
_DUE_CONSIDERED = 5


class Pick(NamedTuple):
    question: Question
    reason: Reason


class SoFar(NamedTuple):
    """The interview under way."""

    asked: Sequence[str]  # history keys
    scores: Sequence[float]
    started: float


def reason_for(question: Question, learner: Learner) -> Reason:
    """For a question from the day's agenda."""
    standing = learner.standings.get(question.history_key)
    if standing is None:
        return "new"
    if standing.due > day_of(learner.now):
        return "before_interview"
    return "due" if standing.is_mistake else "scheduled"


def pick(pool: Sequence[Question], so_far: SoFar, learner: Learner, mix: Mix, rng: Random) -> Pick | None:
    """None when the pool is spent."""
    used = {q.history_key for q in pool if any(one.history_key in so_far.asked for one in (q, *q.followups))}
    left = [question for question in pool if question.history_key not in used]
    if not left:
        return None
    picker = _Picker(left, Counter(q.topic for q in pool if q.history_key in used), so_far, learner, rng)
    if not so_far.asked and (opening := picker.weakest()):
        return opening
    offers = [(offer, odds) for offer, odds in zip(picker.offers(), MIXES[mix], strict=True) if offer]
    if not offers:
        return Pick(picker.stalest(left), "review")
    return rng.choices([offer for offer, _ in offers], [odds for _, odds in offers])[0]()


class _Picker:
    def __init__(
        self, left: list[Question], visits: Counter[str], so_far: SoFar, learner: Learner, rng: Random
    ) -> None:
        self._left, self._visits, self._so_far, self._learner, self._rng = left, visits, so_far, learner, rng
        self._mastery = mastery(learner.standings.values(), learner.now)
        self._due = due_questions(left, learner)
        self._unseen: dict[str, list[Question]] = defaultdict(list)
        for question in left:
            if question.history_key not in learner.standings:
                self._unseen[question.topic].append(question)

    def _standing(self, question: Question) -> Standing:
        return self._learner.standings[question.history_key]

    def stalest(self, seen: list[Question]) -> Question:
        """The next to fall due, but what was answered today or archived comes last."""
        today = day_of(self._learner.now)
        standings = ((self._standing(question), question) for question in seen)
        return min(
            standings, key=lambda p: (p[0].archived, day_of(p[0].last_at) == today, p[0].due, p[0].last_at)
        )[1]

    def _near_level(self, topic: str) -> tuple[int, Question]:
        """An unseen question, and by how many steps it misses the user's level."""
        answers = self._mastery[topic].answers if topic in self._mastery else []
        earlier = [answer.score for answer in answers if answer.at < self._so_far.started]
        level = level_after(self._so_far.scores, level_after(earlier))
        shuffled = self._rng.sample(self._unseen[topic], len(self._unseen[topic]))
        return min(((abs(q.difficulty - level), q) for q in shuffled), key=lambda pair: pair[0])

    def weakest(self) -> Pick | None:
        offered = {question.topic for question in self._left}
        topic = next(
            (t for t, known in self._mastery.items() if t in offered and known.level < FULL_SCORE), None
        )
        if topic is None:
            return None
        if due := [question for question in self._due if question.topic == topic]:
            return Pick(due[0], "weakest")
        if topic in self._unseen:
            return Pick(self._near_level(topic)[1], "weakest")
        return Pick(self.stalest([question for question in self._left if question.topic == topic]), "weakest")

    def offers(self) -> list[Callable[[], Pick] | None]:
        weak, new = dict[str, float](), dict[str, float]()
        for topic in self._unseen:
            if topic not in self._mastery:
                new[topic] = _NEW_TOPIC_WEIGHT
            elif (level := self._mastery[topic].level) < STRONG_SCORE:
                weak[topic] = FULL_SCORE - level
            else:
                new[topic] = 1
        by_topic = (partial(self._from_topics, topics) if topics else None for topics in (weak, new))
        return [self._from_due if self._due else None, *by_topic]

    def _from_due(self) -> Pick:
        question = min(self._due[:_DUE_CONSIDERED], key=lambda question: self._visits[question.topic])
        return Pick(question, reason_for(question, self._learner))

    def _from_topics(self, needs: dict[str, float]) -> Pick:
        best = {topic: self._near_level(topic) for topic in needs}
        weights = [
            need * _REPEATED_TOPIC_FACTOR ** self._visits[t] * 0.5 ** best[t][0] for t, need in needs.items()
        ]
        (topic,) = self._rng.choices(list(needs), weights)
        known = self._mastery.get(topic)
        return Pick(
            best[topic][1], "new" if known is None else "weak" if known.level < STRONG_SCORE else "unseen"
        )
