"""`tui eval compare`"""

from functools import cache
from pathlib import Path
from typing import Any

import click

from engine.files import write_whole
from engine.search.results import MODES
from eval import tables
from eval.comparison import Comparison, blind_table, compare, reveal_table
from eval.retrieval.run import OUTSIDE
from tui import printing
from tui.cli.context import json_option
from tui.cli.eval_inputs import (
    SETTINGS_SUFFIXES,
    CaseChoice,
    Runner,
    case_options,
    out_option,
    public_set_options,
)
from tui.evaluation.blocks import terminal_lines
from tui.evaluation.comparison import comparison_blocks
from tui.strings import t


@click.command("compare")
@click.argument("names", metavar="A B", nargs=2)
@case_options
@public_set_options
@click.option("--mode", type=click.Choice([*MODES, OUTSIDE]), help="Default: hybrid, or what the runs have.")
@click.option("--k", type=click.IntRange(1, 1000), default=10, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Decides which run is variant_a in each case.")
@out_option
@json_option
def command(
    names: tuple[str, str],
    mode: str | None,
    k: int,
    seed: int,
    out: Path | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Compare two runs blind. Each of A and B is a run's number, a baseline, or a settings file to run."""
    runner, suite = Runner(), cache(CaseChoice(**choices).suite)
    files = {name: Path(name) for name in names if name.lower().endswith(SETTINGS_SUFFIXES)}
    if not files and any(value for name, value in choices.items() if name != "bank"):
        raise click.UsageError("the options that pick cases go with settings files; a stored run has its own")
    # Both are read before either is run, so that a slip in the second costs no time.
    modes = [known for known in MODES if known == mode] or ["hybrid"]
    plans = {name: runner.plan(suite(), modes, k, path) for name, path in files.items()}
    runs = {name: runner.earlier(name) for name in names if name not in files}
    for name, plan in plans.items():
        runs[name] = runner.run(plan)
        runner.record(runs[name], plan.suite.root)
    comparison = compare([runs[name] for name in names], names, mode, k, seed)
    if as_json:
        click.echo(printing.as_json(comparison))
    else:
        printing.say(*terminal_lines(comparison_blocks(comparison, whole=False)))
    if out:
        _write(comparison, out)


def _write(comparison: Comparison, folder: Path) -> None:
    blind, reveal = blind_table(comparison), reveal_table(comparison)
    files = {
        "comparison.json": printing.as_json(comparison),
        "comparison.md": tables.as_markdown(
            t("compare.title"), list(comparison_blocks(comparison, whole=True))
        ),
        "comparison.xlsx": tables.as_xlsx([blind, reveal]),
        "blind.csv": tables.as_csv(blind),
        "reveal.csv": tables.as_csv(reveal),
    }
    for name, data in files.items():
        write_whole(folder / name, data)
