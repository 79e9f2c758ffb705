"""`tui eval`"""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from engine.errors import UserError
from engine.search.results import MODES
from eval import baselines
from eval.cases.model import Suite
from eval.cases.suites import as_long_notes
from eval.retrieval.gate import check
from eval.retrieval.run import OUTSIDE, Run, ndcgs
from eval.retrieval.summary import summarise
from eval.statistics import Difference, paired
from tui import printing
from tui.cli import eval_answers, eval_compare, eval_grader, eval_runs
from tui.cli.context import json_option
from tui.cli.eval_baselines import Baselines, baseline_options
from tui.cli.eval_inputs import (
    FILE,
    KEPT_RESULTS,
    CaseChoice,
    Runner,
    case_options,
    out_option,
    public_set_options,
    settings_option,
)
from tui.evaluation.blocks import terminal_lines
from tui.evaluation.report import Report
from tui.strings import t


@click.group(
    "eval",
    invoke_without_command=True,
    commands=[eval_answers.command, eval_compare.command, eval_grader.command, eval_runs.command],
)
@case_options
@public_set_options
@click.option("--run", "run_file", type=FILE, help="Measure this TREC run instead of searching.")
@click.option(
    "--long-notes", type=click.IntRange(2), metavar="N", help="Join every N passages of --beir into a note."
)
@settings_option
@click.option(
    "--mode", "modes", type=click.Choice([*MODES, OUTSIDE]), multiple=True, help="Default: all four."
)
@click.option("--k", "cutoffs", type=click.IntRange(1, 1000), multiple=True, help="Default: 3 and 10.")
@baseline_options
@out_option
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    /,
    run_file: Path | None,
    long_notes: int | None,
    settings_file: Path | None,
    modes: tuple[str, ...],
    cutoffs: tuple[int, ...],
    baseline: str | None,
    max_drop: float,
    save_baseline: str | None,
    out: Path | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Measure search, and exit 1 if it has got worse. Options that pick cases, modes or k can be repeated."""
    if ctx.invoked_subcommand:
        if any(ctx.get_parameter_source(name) == ParameterSource.COMMANDLINE for name in ctx.params):
            raise click.UsageError(f"put the options after '{ctx.invoked_subcommand}'")
        return
    choice, runner = CaseChoice(**choices), Runner()
    if (set(modes) - {OUTSIDE} or settings_file or long_notes) if run_file else OUTSIDE in modes:
        raise click.UsageError("--run goes with the mode 'run' alone, and takes no search settings")
    if long_notes and not choice.beir:
        raise click.UsageError("--long-notes goes with --beir")
    suite = choice.suite()
    cutoffs = tuple(sorted(set(cutoffs or (3, 10))))
    own = None if choice.beir or choice.qrels or run_file else suite
    files = Baselines(own, "baseline.json")
    target = files.target(save_baseline)
    compared = baseline or files.usual(target)
    before = runner.baseline(compared, Run) if compared else None

    losses: dict[str, Difference] = {}
    if run_file:
        run = _outside_run(suite, run_file, cutoffs[-1])
    else:
        wanted = [mode for mode in MODES if mode in modes] or MODES
        run = runner.run(runner.plan(suite, wanted, cutoffs[-1], settings_file))
        if long_notes:
            runner.record(passages := run, suite.root)
            run = runner.run(
                runner.plan(as_long_notes(suite, long_notes), wanted, cutoffs[-1], settings_file)
            )
            losses = _chunking_losses(passages, run, cutoffs[-1])

    whole = not (suite.is_selection or choice.cases)
    gate = check(before, str(compared), run, cutoffs, max_drop, whole=whole) if before else None
    runner.record(run, suite.root, gate.passed if gate else None)
    report = Report(run, summarise(run, cutoffs), gate, losses)
    if as_json:
        click.echo(report.as_json())
    else:
        printing.say(*terminal_lines(report.blocks(whole=False)))
    if out:
        report.write(out)
    if before and not gate:
        if baseline:
            raise UserError(t("gate.nothing_shared", baseline=compared))
        printing.say(t("gate.nothing_shared", baseline=compared), err=True)
    if target:
        baselines.save_baseline(run, target)
        printing.say(t("gate.saved", path=target, n=len(run.cases), modes=", ".join(run.modes)), err=True)
    elif own and not compared:
        printing.say(t("gate.no_baseline"), err=True)
    ctx.exit(1 if gate and not gate.passed else 0)


def _outside_run(suite: Suite, path: Path, depth: int) -> Run:
    from eval.cases.trec import read_run
    from eval.retrieval.measure import measure_outside

    return measure_outside(suite, read_run(path), path.name, max(depth, KEPT_RESULTS))


def _chunking_losses(passages: Run, long_notes: Run, k: int) -> dict[str, Difference]:
    kept = {case.id for case in long_notes.cases}
    before = [case for case in passages.cases if case.id in kept]
    return {mode: paired(ndcgs(before, mode, k), ndcgs(long_notes.cases, mode, k)) for mode in passages.modes}
