"""Two runs side by side: first blind, then revealed."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from engine.errors import UserError
from eval.answers.run import ANSWERS, AnswerRun
from eval.retrieval.run import Run, ndcgs
from eval.statistics import Difference, Estimate, estimate, paired
from eval.tables import Cell, Table


class Labelled(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def question(self) -> str: ...
    @property
    def evidence(self) -> str: ...


CaseT = TypeVar("CaseT", bound=Labelled)


def shared_cases(before: Sequence[CaseT], after: Sequence[CaseT]) -> list[tuple[CaseT, CaseT]]:
    """Bare judgements have no question text, so a missing one matches any."""
    earlier = {case.id: case for case in before}
    pairs = ((earlier[case.id], case) for case in after if case.id in earlier)
    return [
        (old, new)
        for old, new in pairs
        if old.evidence == new.evidence
        and (old.question == new.question or not (old.question and new.question))
    ]


class Variant(Struct, frozen=True):
    score: float
    rank: int | None  # of the gold
    top: tuple[str, ...]  # what came back: ids, or an answer's claims


class BlindRow(Struct, frozen=True):
    id: str
    question: str
    variant_a: Variant
    variant_b: Variant
    winner: Literal["variant_a", "variant_b", "tie"]


class Side(Struct, frozen=True):
    name: str
    mode: str
    score: Estimate
    win_rate: Estimate


class Reveal(Struct, frozen=True):
    a: Side
    b: Side
    b_minus_a: Difference
    variant_a_is: dict[str, Literal["A", "B"]]  # by case


class Comparison(Struct, frozen=True):
    seed: int
    metric: str
    left_out: int  # cases that only one run has, or that have changed
    blind: list[BlindRow]
    reveal: Reveal


class _Scored(NamedTuple):
    id: str
    question: str
    evidence: str
    variant: Variant


def _scored(run: Run | AnswerRun, mode: str, k: int) -> list[_Scored]:
    if isinstance(run, AnswerRun):
        variants = [Variant(float(case.passed), case.gold_rank, case.claims) for case in run.cases]
    else:
        scores = zip(run.cases, ndcgs(run.cases, mode, k), strict=True)
        variants = [
            Variant(round(ndcg, 4), case.rank(mode), case.outcomes[mode].top) for case, ndcg in scores
        ]
    cases: Sequence[Labelled] = run.cases
    return [
        _Scored(c.id, c.question, c.evidence, variant) for c, variant in zip(cases, variants, strict=True)
    ]


def _modes(runs: Sequence[Run | AnswerRun], names: Sequence[str], mode: str | None) -> list[str]:
    """With no mode in common, each run is taken in its main one: that sets another system against ours."""
    if not (searches := [run for run in runs if isinstance(run, Run)]):
        return [run.author for run in runs if isinstance(run, AnswerRun)]
    if len(searches) < len(runs):
        raise UserError(f"one of {' and '.join(names)} measures {ANSWERS} and the other search")
    both = [name for name in (searches[0].main_mode, *searches[0].modes) if name in searches[1].modes]
    modes = [mode or (both[0] if both else run.main_mode) for run in searches]
    for run, name, wanted in zip(searches, names, modes, strict=True):
        if wanted not in run.modes:
            raise UserError(f"{name} has no '{wanted}' mode; it has {', '.join(run.modes)}")
    return modes


def compare(
    runs: Sequence[Run | AnswerRun], names: Sequence[str], mode: str | None, k: int, seed: int
) -> Comparison:
    modes = _modes(runs, names, mode)
    scored = [_scored(run, its_mode, k) for run, its_mode in zip(runs, modes, strict=True)]
    if not (pairs := shared_cases(*scored)):
        raise UserError(f"{names[0]} and {names[1]} have no case in common")

    blind, key = [], dict[str, Literal["A", "B"]]()
    for pair in pairs:
        # Drawn for each case, or one glance at a familiar result would unblind them all.
        first = Random(f"{seed} {pair[0].id}").randrange(2)
        key[pair[0].id] = "B" if first else "A"
        a, b = pair[first].variant, pair[1 - first].variant
        blind.append(
            BlindRow(
                pair[0].id,
                pair[0].question or pair[1].question,
                a,
                b,
                "tie" if a.score == b.score else "variant_a" if a.score > b.score else "variant_b",
            )
        )

    scores = [[pair[side].variant.score for pair in pairs] for side in (0, 1)]

    def side(at: int) -> Side:
        wins = [float(own > other) for own, other in zip(scores[at], scores[1 - at], strict=True)]
        return Side(names[at], modes[at], estimate(scores[at]), estimate(wins))

    left_out = len({case.id for cases in scored for case in cases}) - len(pairs)
    metric = "pass_rate" if isinstance(runs[0], AnswerRun) else f"ndcg@{k}"
    return Comparison(seed, metric, left_out, blind, Reveal(side(0), side(1), paired(*scores), key))


def blind_table(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = [
        [row.id, row.question, "|".join(a.top), "|".join(b.top), a.score, b.score, row.winner]
        for row in comparison.blind
        for a, b in [(row.variant_a, row.variant_b)]
    ]
    scores = [f"variant_{side}_{comparison.metric}" for side in "ab"]
    return Table("blind", ["case_id", "question", "variant_a", "variant_b", *scores, "winner"], rows)


def reveal_table(comparison: Comparison) -> Table:
    reveal = comparison.reveal
    names = {"A": [reveal.a.name, reveal.b.name], "B": [reveal.b.name, reveal.a.name]}
    rows = [[case, *names[first]] for case, first in reveal.variant_a_is.items()]
    return Table("reveal", ["case_id", "variant_a", "variant_b"], rows)
