import re
import uuid
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import answer, ask, scripted_grade

from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.bank.reader import read_bank
from engine.errors import UserError
from engine.interview.agenda import Learner
from engine.interview.attempt import Attempt
from engine.interview.machine import _TRANSITIONS, advance
from engine.interview.picker import SoFar, pick
from engine.interview.plan import Plan
from engine.interview.standing import level_after
from engine.interview.state import InterviewState
from engine.progress.schedule import replay

BANK = read_bank(Layout.scan(BUNDLED_ROOT))
POOL = Plan(5, 0, "en").pool(BANK)
DAY = 24 * 3600
START = 1000 * DAY


def turns(coach, session, *answers):
    seen = []
    for text in answers:
        answer(coach, session, text)
        session.proceed()
        done = session.state.phase == "report"
        seen.append("report" if done else f"{session.turn.kind} {session.turn.question.id}")
    return seen


def test_follow_ups_come_after_a_pass_and_stop_at_two(coach):
    session = ask(coach, "tea-1", "bread-1")
    assert turns(coach, session, "+1", "+1 +2", "some words", "none") == [
        "followup tea-1.f1",
        "followup tea-1.f2",
        "main bread-1",
        "report",
    ]
    report = session.report()
    assert (report.mean, report.answered, report.followups) == (3, 2, 2)
    assert [row.topic for row in report.topics] == ["Baking/Bread", "Drinks/Tea"]
    assert report.study[0].passage.chunk.id == "bread#1"


def test_a_failed_answer_or_follow_up_moves_on(coach):
    assert turns(coach, ask(coach, "tea-1"), "+2") == ["report"]
    assert turns(coach, ask(coach, "tea-1"), "+1", "+1") == ["followup tea-1.f1", "report"]


def test_a_wrong_claim_gets_one_retry_that_changes_no_score(coach):
    assert turns(coach, ask(coach, "bread-1"), "-1", "-1") == ["retry bread-1", "report"]
    session = ask(coach, "bread-1")
    turns(coach, session, "-1", "+1 +2")
    assert session.report().mean == 0


def test_an_overrule_decides_the_branch(coach):
    session = ask(coach, "tea-1")
    coach.attempts.toggle_point(answer(coach, session, "-1").id, 0, now=0)
    session.proceed()
    assert session.turn.kind == "followup"


@given(st.integers(1, 30), st.randoms(use_true_random=True))
def test_any_interview_ends_within_four_turns_a_question_and_repeats_none(count, rng):
    def picker(state):
        return pick(POOL, SoFar(state.asked, [], 0), Learner({}, START), "balanced", rng)

    state = advance(InterviewState(str(uuid.UUID(int=1)), "", Plan(count, 0, "en"), 0), "route", picker)
    while state.phase != "report":
        assert state.turns <= 4 * count
        text = rng.choice(["+1 +2 +3 +4", "+1 +2 +3 -4", "-1", "", "ungraded", "skip"])
        if text == "skip":
            state = advance(state, "skip", picker)
            continue
        question = state.turn.question
        grade = scripted_grade(text, question.rubric) if question.rubric and text != "ungraded" else None
        attempt = Attempt("", "", "", state.turn.kind, question, text, 0, 0, grade)
        state = advance(advance(state, "submit", picker), "proceed", picker, attempt)
    assert len(set(state.asked)) == len(state.asked) == min(count, len(POOL))


def test_the_diagram_in_the_docs_is_the_machine():
    drawn = re.findall(
        r"(\w+) --> (\w+): (\w+)", (BUNDLED_ROOT / "docs" / "architecture.md").read_text("utf-8")
    )
    assert Counter(drawn) == Counter(
        (source, step["dest"], step["trigger"])
        for step in _TRANSITIONS
        for source in ([step["source"]] if isinstance(step["source"], str) else step["source"])
    )


def test_a_seed_repeats_an_interview_even_across_a_restart(make_coach):
    def asked(seed, restart=False):
        coach = make_coach(None)
        session = coach.start(coach.plan("en", seed=seed))
        while session.state.phase == "ask":
            if restart:
                session.close()
                session = coach.resume(session.state)
            session.skip()
        return session.state.asked

    assert asked(1) == asked(1, restart=True) != asked(2)


@pytest.mark.parametrize("seed", range(5))
def test_the_next_interview_opens_on_the_worst_topic(coach, seed):
    turns(coach, ask(coach, "tea-2", "bread-1"), "+1", "+2")
    turn = coach.start(coach.plan("en", seed=seed)).turn
    assert (turn.question.id, turn.reason) == ("bread-2", "weakest")


def after(**answers):
    questions = [BANK.question(qid.replace("_", "-")) for qid in answers]
    attempts = (
        Attempt("", "", "", "main", question, text, START, 0, scripted_grade(text, question.rubric))
        for question, text in zip(questions, answers.values(), strict=True)
    )
    return {attempt.question.history_key: replay([attempt]) for attempt in attempts}


def picks(standings, later=60, scores=(), pool=POOL, mix="balanced"):
    so_far, learner = SoFar(["first"], scores, START + later), Learner(standings, START + later)
    return [pick(pool, so_far, learner, mix, Random(seed)) for seed in range(300)]


def test_weak_topics_come_more_often_than_strong_ones():
    standings = after(py_memory_001="none", py_classes_001="+1 +2 +3 +4 +5")
    python = [question for question in POOL if question.track == "python"]
    topics = Counter(choice.question.topic for choice in picks(standings, pool=python))
    assert topics["Python/Memory"] > 2 * topics["Python/Classes"] > 0


def test_a_mistake_returns_when_it_is_due_and_not_before():
    standings = after(py_memory_001="none")
    assert all(choice.question.id != "py-memory-001" for choice in picks(standings))
    assert sum(choice.reason == "due" for choice in picks(standings, 2 * DAY)) > 100


def test_the_mix_shifts_the_balance():
    standings = after(py_memory_001="none")
    review, explore = (
        Counter(c.reason for c in picks(standings, 2 * DAY, mix=m)) for m in ("review", "explore")
    )
    assert review["due"] > 200 > 100 > explore["due"]
    assert explore["new"] > 150 > 60 > review["new"]


@pytest.mark.parametrize(
    ("scores", "level"), [([9], 2), ([9, 8], 3), ([9, 7, 9], 2), ([2, 5], 1), ([9, 9, 0, 0], 2)]
)
def test_difficulty_follows_two_answers_in_a_row(scores, level):
    assert level_after(scores) == level
    offered = {question.topic for question in POOL if question.difficulty == level}
    pool = [question for question in POOL if question.topic in offered]
    assert {choice.question.difficulty for choice in picks({}, scores=scores, pool=pool)} == {level}


def test_choices_that_match_nothing_are_explained(make_coach):
    coach = make_coach(None)
    assert coach.plan("en", track="Android", topic="协程").lang == "zh"
    assert coach.plan("en", topic="memory", count=50).count == 4
    with pytest.raises(UserError, match="did you mean 'Python/Memory'"):
        coach.plan("en", topic="Python/Memry")
    with pytest.raises(UserError, match="the tracks are android, data, design"):
        coach.plan("en", track="go")
    with pytest.raises(UserError, match="all in en"):
        make_coach().plan("en", lang="zh")
