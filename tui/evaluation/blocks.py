"""A report is a list of sentences and tables, which read the same in a terminal and in Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from eval.statistics import Difference, Estimate
from eval.tables import Table
from tui.strings import t

Block = str | Table

_WIDEST_CELL = 38
_NAMES_SHOWN = 8
_METRIC_TITLES = {"mrr": "MRR", "ndcg": "nDCG"}


def metric_title(metric: str) -> str:
    name, _, k = metric.partition("@")
    return f"{_METRIC_TITLES.get(name, name.title())}@{k}" if k else name


def with_interval(estimate: Estimate) -> str:
    ends = (f"{end:.2f}".removeprefix("0").replace("1.00", "1") for end in (estimate.low, estimate.high))
    return f"{estimate.value:.3f} ({'-'.join(ends)})"


def difference(change: Difference) -> str:
    if not change.better and not change.worse:
        return t("eval.no_change")
    verdict = t("eval.within_noise") if change.within_noise else t("eval.beyond_noise")
    p = "p < 0.001" if change.p < 0.001 else f"p = {change.p:.3f}"
    counts = t("eval.better_worse", better=change.better, worse=change.worse)
    return f"{change.mean.value:+.3f}, {verdict} ({p}; {counts})"


def some_of(names: Sequence[str], *, whole: bool) -> str:
    shown = names if whole else names[:_NAMES_SHOWN]
    return ", ".join(shown) + ("…" if len(shown) < len(names) else "")


def terminal_lines(blocks: Iterable[Block]) -> Iterator[str]:
    after_table = False
    for block in blocks:
        if isinstance(block, Table):
            yield from ("", block.title, *_table_lines(block))
        else:
            yield from ("", block) if after_table else (block,)
        after_table = isinstance(block, Table)


def _table_lines(table: Table) -> Iterator[str]:
    rows = [[" ".join(str(cell).split()) for cell in row] for row in (table.header, *table.rows)]
    widths = [min(max(map(cell_len, column)), _WIDEST_CELL) for column in zip(*rows, strict=True)]
    for *cells, last in rows if any(table.header) else rows[1:]:
        cut = (
            set_cell_size(cell, width) if cell_len(cell) <= width else set_cell_size(cell, width - 1) + "…"
            for cell, width in zip(cells, widths, strict=False)
        )
        yield ("  " + "  ".join([*cut, last])).rstrip()
