"""Any sequence of what a user can do, against the real coach and database."""

import tempfile
from copy import copy
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support import ScriptedWorker, write_bank

from engine.home import Home
from engine.practice.coach import Coach
from engine.settings import Settings

TURNS_A_QUESTION = 4  # itself, a retry and two follow-ups


def during(*phases):
    return precondition(lambda self: self.session.state.phase in phases)


class AnyInterview(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.root = Path(self.folder.name)
        write_bank(self.root / "bank")
        self.coach, self.session = self.open(), None

    def open(self):
        home = Home(self.root, self.root, self.root)
        return Coach(home, ScriptedWorker(home, Settings()), self.root / "bank")

    def begin(self, count, seed, exam):
        self.session = self.coach.start(self.coach.plan("en", count=count, seed=seed, exam=exam))
        self.answers, self.turns, self.typed, self.hinted = [], {}, "", False

    plans = {"count": st.integers(1, 5), "seed": st.integers(0, 9), "exam": st.sampled_from([0, 0, 0, 1])}  # noqa: RUF012

    @initialize(**plans)
    def start(self, count, seed, exam):
        self.begin(count, seed, exam)

    @during("report")
    @rule(**plans)
    def start_another(self, count, seed, exam):
        self.session.close()
        self.begin(count, seed, exam)

    def leave_question(self, step):
        step()
        self.typed, self.hinted = "", False

    @during("ask")
    @rule(
        text=st.sampled_from(["+1 +2", "+1", "-1", "+1 -2", "words"]),
        judge=st.sampled_from(["ready", "ready", "slow", "broken"]),
    )
    def submit(self, text, judge):
        self.coach.worker.judge_is = judge
        self.answers.append((text, self.hinted))
        self.leave_question(lambda: self.session.submit(text))
        if self.session.state.phase == "grade":
            self.session.submit("a repeated key")
            self.session.request_grade()
        self.coach.marker.collect()

    @during("ask")
    @rule()
    def give_up(self):
        self.submit("", "ready")

    @during("ask")
    @rule()
    def skip(self):
        self.leave_question(self.session.skip)

    @during("ask")
    @rule(more=st.sampled_from([" so far", ""]))
    def hint(self, more):
        self.draft(self.typed + more)
        self.session.take_hint()
        self.hinted = self.session.offers_hint

    @during("ask")
    @rule(text=st.sampled_from(["", "half an", "半句\nand a line"]))
    def draft(self, text):
        self.session.save_draft(text)
        self.typed = text

    @precondition(lambda self: self.session.state.phase == "grade" and self.session.turn.question.rubric)
    @rule(position=st.integers(0, 1))
    def overrule(self, position):
        before = self.session.attempt()
        after = self.coach.attempts.toggle_point(before.id, position, now=0)
        assert after.score != (before.score or 0)

    @during("grade")
    @rule()
    def proceed(self):
        self.coach.worker.release()
        self.coach.marker.collect()
        self.session.proceed()

    @during("ask", "grade")
    @rule()
    def finish(self):
        self.leave_question(self.session.finish)

    @during("ask", "grade")
    @rule()
    def restart(self):
        state, attempts = copy(self.session.state), self.session.attempts()
        self.session.close()
        self.coach.db.close()
        self.coach = self.open()
        (saved,) = self.coach.unfinished()
        self.session = self.coach.resume(saved.state)
        assert (self.session.state, self.session.attempts()) == (state, attempts)

    @invariant()
    def everything_is_stored_once(self):
        assert [(attempt.answer, attempt.hinted) for attempt in self.session.attempts()] == self.answers
        stored = [(saved.state, saved.draft) for saved in self.coach.interviews.unfinished()]
        assert stored == ([] if self.session.state.phase == "report" else [(self.session.state, self.typed)])

    @invariant()
    def no_question_is_repeated(self):
        state = self.session.state
        self.turns[state.turns] = (state.turn.question.id, state.turn.kind == "retry")
        assert len(set(self.turns.values())) == len(self.turns) <= TURNS_A_QUESTION * state.plan.count

    def teardown(self):
        """It ends from wherever it has got to, even with the answers that make it longest."""
        while self.session and self.session.state.phase != "report":
            if self.session.state.phase == "ask":
                self.submit("+1 +2" if self.session.turn.kind == "followup" else "+1 -2", "ready")
            else:
                self.proceed()
            self.no_question_is_repeated()
        self.coach.db.close()
        self.folder.cleanup()


TestAnyInterview = AnyInterview.TestCase
TestAnyInterview.settings = settings(max_examples=35, stateful_step_count=30)
