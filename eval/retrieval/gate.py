"""The regression gate. It is exact: a run is repeatable, so any change has a cause."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from eval.comparison import shared_cases
from eval.retrieval.diagnosis import Cause, cause_of_miss
from eval.retrieval.run import CaseResult, Run, ndcgs
from eval.statistics import Difference, paired

Pair = tuple[CaseResult, CaseResult]  # before and after


class Worse(Struct, frozen=True):
    id: str
    question: str
    mode: str
    ranks_before: list[int]
    ranks_after: list[int]
    left_top: int | None  # the widest top k that a gold has left
    cause: Cause | None


class Drop(Struct, frozen=True):
    mode: str
    metric: str
    before: float
    after: float


class Retokenised(Struct, frozen=True):
    id: str
    added: list[str]
    removed: list[str]


class Gate(Struct, frozen=True):
    baseline: str
    passed: bool
    shared: int
    ndcg: dict[str, Difference]  # for each mode that both runs have
    drops: list[Drop]
    worse: list[Worse]
    new: list[str]
    changed: list[str]
    removed: list[str]
    retokenised: list[Retokenised]
    differs_in: list[str]


def check(
    baseline: Run, name: str, run: Run, cutoffs: Sequence[int], max_drop: float, *, whole: bool
) -> Gate | None:
    """None if the runs share no case or no mode. Not `whole` when cases were left out on purpose."""
    pairs = shared_cases(baseline.cases, run.cases)
    modes = [mode for mode in run.modes if mode in baseline.modes]
    if not pairs or not modes:
        return None
    old, new = ([pair[side] for pair in pairs] for side in (0, 1))
    drops = [drop for mode in modes for k in cutoffs for drop in _drops(old, new, mode, k, max_drop)]
    worse = [found for mode in modes for pair in pairs if (found := _worse(pair, mode, cutoffs))]
    before, now, same = ({case.id for case in cases} for cases in (baseline.cases, run.cases, new))
    deepest = max(cutoffs)
    return Gate(
        baseline=name,
        passed=not drops and not any(case.left_top for case in worse),
        shared=len(pairs),
        ndcg={mode: paired(ndcgs(old, mode, deepest), ndcgs(new, mode, deepest)) for mode in modes},
        drops=drops,
        worse=sorted(worse, key=lambda case: -(case.left_top or 0)),
        new=sorted(now - before),
        changed=sorted((now & before) - same),
        removed=sorted(before - now) if whole else [],
        retokenised=list(_retokenised(pairs)),
        differs_in=[part for part, value in run.parts.items() if baseline.parts.get(part) != value],
    )


def _drops(old: list[CaseResult], new: list[CaseResult], mode: str, k: int, most: float) -> Iterator[Drop]:
    rows = [[case.metrics(mode, k) for case in cases] for cases in (old, new)]
    for metric in rows[0][0]:
        before, after = (fmean(row[metric] for row in side) for side in rows)
        if round(before - after, 9) > most:
            yield Drop(mode, metric, round(before, 4), round(after, 4))


def _worse(pair: Pair, mode: str, cutoffs: Sequence[int]) -> Worse | None:
    old, new = pair
    left = max((k for k in cutoffs if new.found(mode, k) < old.found(mode, k)), default=None)
    before, after = ndcgs(pair, mode, max(cutoffs))
    if not left and after >= before - 1e-9:
        return None
    ranks = [sorted(case.outcomes[mode].ranks.values()) for case in pair]
    cause = cause_of_miss(new, mode, left or old.rank(mode) or 1)
    return Worse(new.id, new.question, mode, ranks[0], ranks[1], left, cause)


def _retokenised(pairs: list[Pair]) -> Iterator[Retokenised]:
    for old, new in pairs:
        before, after = set(old.tokens.split()), set(new.tokens.split())
        if before != after:
            yield Retokenised(new.id, sorted(after - before), sorted(before - after))
