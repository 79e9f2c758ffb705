"""The interview's state machine. docs/architecture.md draws it.

A main question leads to at most one retry and two follow-ups, so every interview ends. An exam goes from
ask straight to select, since a verdict, a retry or a follow-up would each give the grade away.
"""

from collections.abc import Callable
from copy import copy

from msgspec.structs import replace
from transitions import Machine

from engine.grading.score import PASS_SCORE
from engine.interview.attempt import Attempt
from engine.interview.picker import Pick
from engine.interview.state import InterviewState, Turn

MAX_FOLLOWUPS = 2

_TRANSITIONS = [
    {"trigger": "route", "source": "select", "dest": "ask", "conditions": "_picks", "before": "_ask_main"},
    {"trigger": "route", "source": "select", "dest": "report"},
    {"trigger": "submit", "source": "ask", "dest": "select", "conditions": "_is_exam"},
    {"trigger": "submit", "source": "ask", "dest": "grade"},
    {"trigger": "hint", "source": "ask", "dest": "ask", "unless": "_is_exam", "before": "_record_hint"},
    {"trigger": "skip", "source": "ask", "dest": "select", "before": "_count_skip"},
    {"trigger": "proceed", "source": "grade", "dest": "branch"},
    {
        "trigger": "route",
        "source": "branch",
        "dest": "ask",
        "conditions": "_earns_retry",
        "before": "_ask_again",
    },
    {
        "trigger": "route",
        "source": "branch",
        "dest": "ask",
        "conditions": "_earns_more",
        "before": "_follow_up",
    },
    {"trigger": "route", "source": "branch", "dest": "select"},
    {"trigger": "finish", "source": ["ask", "grade"], "dest": "report"},
]


def advance(
    state: InterviewState,
    trigger: str,
    pick: Callable[[InterviewState], Pick | None],
    attempt: Attempt | None = None,
) -> InterviewState:
    """Fire a trigger and run on to the next state that waits for the user. `state` is left as it was.

    `attempt` is the answer just judged, which `proceed` branches on.
    """
    step = _Step(copy(state), pick, attempt)
    step.machine.dispatch(trigger)
    while step.phase in ("select", "branch"):
        step.machine.dispatch("route")
    step.state.phase = step.phase
    return step.state


class _Step:
    def __init__(
        self, state: InterviewState, pick: Callable[[InterviewState], Pick | None], attempt: Attempt | None
    ) -> None:
        self.state = state
        self.phase = state.phase
        self._pick = pick
        self._attempt = attempt
        self._picked: Pick | None = None
        self.machine = Machine(
            self,
            states=["select", "ask", "grade", "branch", "report"],
            transitions=_TRANSITIONS,  # type: ignore[arg-type]
            initial=state.phase,
            model_attribute="phase",
            auto_transitions=False,
        )

    def _picks(self) -> bool:
        if len(self.state.asked) < self.state.plan.count:
            self._picked = self._pick(self.state)
        return self._picked is not None

    def _is_exam(self) -> bool:
        return self.state.plan.exam_seconds > 0

    def _record_hint(self) -> None:
        assert self.state.turn
        self.state.turn = replace(self.state.turn, hinted=True)

    def _earns_retry(self) -> bool:
        attempt = self._attempt
        if attempt is None or attempt.kind != "main":
            return False
        return any(verdict.mark == "wrong" for _, verdict in attempt.lost_points)

    def _earns_more(self) -> bool:
        attempt = self._attempt
        if attempt is None or not self.state.followups:
            return False
        if not attempt.question.rubric:
            return bool(attempt.answer)
        return attempt.score is not None and attempt.score >= PASS_SCORE

    def _ask_main(self) -> None:
        assert self._picked
        question, reason = self._picked
        self.state.asked += (question.history_key,)
        self.state.followups = question.followups[:MAX_FOLLOWUPS]
        self._ask(Turn(question, "main", reason))

    def _ask_again(self) -> None:
        assert self.state.turn
        self._ask(Turn(self.state.turn.question, "retry"))

    def _follow_up(self) -> None:
        question, self.state.followups = self.state.followups[0], self.state.followups[1:]
        self._ask(Turn(question, "followup"))

    def _ask(self, turn: Turn) -> None:
        self.state.turn = turn
        self.state.turns += 1

    def _count_skip(self) -> None:
        assert self.state.turn
        self.state.skipped += self.state.turn.kind == "main"
