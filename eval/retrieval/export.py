"""A run as tables of data and as TREC files. Programs read these, so the names are not translated."""

from collections.abc import Iterator, Sequence

from eval.cases import trec
from eval.metrics import METRICS
from eval.retrieval.gate import Gate
from eval.retrieval.run import CaseResult, Run
from eval.retrieval.summary import Slice, Summary, misses
from eval.tables import Cell, Table

_ABOUT = ("case_id", "question", "mode", "tags", "type", "topic", "tier", "gold", "gold_rank", "returned")


def _about(case: CaseResult, mode: str) -> list[Cell]:
    facets = case.facets
    labels = ("|".join(facets.tags), facets.type, facets.topic, facets.tier)
    returned = "|".join(case.outcomes[mode].top)
    return [case.id, case.question, mode, *labels, "|".join(case.gold), case.rank(mode), returned]


def case_table(run: Run, cutoffs: Sequence[int]) -> Table:
    rows = [
        [*_about(case, mode), *(round(value, 4) for k in cutoffs for value in case.metrics(mode, k).values())]
        for case in run.cases
        for mode in run.modes
    ]
    return Table("cases", [*_ABOUT, *(f"{name}@{k}" for k in cutoffs for name in METRICS)], rows)


def failure_table(run: Run, k: int, gate: Gate | None) -> Table:
    """The misses at k, and whatever fell against the baseline."""
    cases = {case.id: case for case in run.cases}
    worse = {(case.id, case.mode): case for case in gate.worse} if gate else {}
    causes = {key: case.cause for key, case in worse.items()}
    causes |= {(miss.case.id, miss.mode): miss.cause for miss in misses(run, k)}
    rows = []
    for (name, mode), cause in causes.items():
        fall = worse.get((name, mode))
        change = ["regression" if fall.left_top else "worse", fall.ranks_before[0]] if fall else [None, None]
        rows.append([*_about(cases[name], mode), cause, *change, cases[name].tokens])
    return Table("failures", [*_ABOUT, "cause", "against_baseline", "baseline_rank", "tokens"], rows)


def figure_table(summary: Summary) -> Table:
    slices = {"all": {"": Slice(summary.cases, summary.modes)}} | summary.slices
    rows: list[list[Cell]] = [
        [facet, name, part.cases, mode, metric, figure.value, figure.low, figure.high]
        for facet, parts in slices.items()
        for name, part in parts.items()
        for mode, figures in part.modes.items()
        for metric, figure in figures.items()
    ]
    return Table("figures", ["by", "group", "cases", "mode", "metric", "value", "low", "high"], rows)


def trec_files(run: Run) -> Iterator[tuple[str, bytes]]:
    yield "qrels.txt", trec.qrels_text({case.id: case.gold for case in run.cases}).encode()
    for mode in run.modes:
        yield (
            f"{mode}.trec",
            trec.run_text({case.id: case.outcomes[mode].top for case in run.cases}, mode).encode(),
        )
