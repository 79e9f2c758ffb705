"""The report of `tui eval compare`."""

from collections.abc import Iterator

from eval.comparison import Comparison
from eval.tables import Table
from tui.evaluation.blocks import Block, difference, metric_title, with_interval
from tui.strings import t

_CASES_SHOWN = 15


def comparison_blocks(comparison: Comparison, *, whole: bool) -> Iterator[Block]:
    differing = [row for row in comparison.blind if row.winner != "tie"]
    yield t("compare.cases", n=len(comparison.blind), ties=len(comparison.blind) - len(differing))
    if comparison.left_out:
        yield t("compare.left_out", n=comparison.left_out)
    differing.sort(key=lambda row: -abs(row.variant_a.score - row.variant_b.score))
    shown = differing if whole else differing[:_CASES_SHOWN]
    metric = metric_title(comparison.metric)
    title = t("compare.blind", metric=metric, seed=comparison.seed)
    if len(shown) < len(differing):
        title += t("compare.largest", n=len(shown), total=len(differing))
    rows = [[row.id, f"{row.variant_a.score:.3f}", f"{row.variant_b.score:.3f}", row.winner] for row in shown]
    if rows:
        yield Table(title, [t("eval.case"), "variant_a", "variant_b", t("compare.winner")], rows)
    reveal = comparison.reveal
    sides = [
        [letter, side.mode, with_interval(side.score), with_interval(side.win_rate), side.name]
        for letter, side in (("A", reveal.a), ("B", reveal.b))
    ]
    yield Table(t("compare.reveal"), ["", t("eval.mode"), metric, t("compare.win_rate"), ""], sides)
    yield f"B − A: {difference(reveal.b_minus_a)}"
