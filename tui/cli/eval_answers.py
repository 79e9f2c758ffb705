"""`tui eval answers`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.errors import UserError
from engine.home import Home
from eval import baselines
from eval.answers.run import ANSWERS, AnswerRun
from tui.cli.context import json_option
from tui.cli.eval_baselines import Baselines, baseline_options
from tui.cli.eval_inputs import FILE, CaseChoice, Runner, case_options, out_option, settings_option
from tui.evaluation.blocks import terminal_lines
from tui.printing import say
from tui.strings import t
from tui.waiting import Waiter

_PROGRESS_EVERY = 20


@click.command("answers")
@case_options
@settings_option
@click.option("--llm", is_flag=True, help="Measure your LLM. This sends it each question and its passages.")
@click.option("--tuned-on", type=FILE, multiple=True, help="Cases that you tuned on, for the leakage check.")
@baseline_options
@out_option
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    /,
    settings_file: Path | None,
    llm: bool,
    tuned_on: tuple[Path, ...],
    baseline: str | None,
    max_drop: float,
    save_baseline: str | None,
    out: Path | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Measure `tui ask` layer by layer, and exit 1 if a gate fails."""
    from eval.answers.measure import AnswerPlan, measure
    from eval.answers.summary import summarise
    from eval.cases.gold_set import with_gold_sets
    from tui.evaluation.answers import AnswerReport

    runner = Runner()
    settings = runner.settings
    if llm and not settings.uses_llm:
        raise UserError("no LLM is chosen; set one with `tui config llm_provider NAME`")
    choice = CaseChoice(**choices)
    cases = choice.cases or tuple(Layout.scan(choice.bank or BUNDLED_ROOT).answer_cases)
    suite = replace(choice, cases=cases).suite(for_answers=True)
    if not cases:
        say(t("answers.bank_questions"), err=True)
    files = Baselines(suite, "answer_baseline.json")
    target = files.target(save_baseline)
    compared = baseline or files.usual(target)
    before = runner.baseline(compared, AnswerRun) if compared else None
    plan = AnswerPlan(
        runner.plan(suite, ["hybrid"], 0, settings_file),
        f"{settings.llm_address} {settings.llm_model}" * llm,
        tuple(case for path in tuned_on for case in with_gold_sets(suite, [path], for_answers=True).cases),
    )

    def on_progress(done: int, total: int) -> None:
        if done % _PROGRESS_EVERY == 0:
            say(t("answers.progress", done=done, total=total), err=True)

    if (run := runner.unchanged(plan.fingerprint, AnswerRun, suite)) is None:
        worker, waiter = runner.worker, Waiter(runner.worker)
        run = measure(
            plan,
            lambda task: waiter.result(worker.ask(task)),
            lambda question, text: waiter.result(worker.judge(question, text, judge="local")),
            on_progress,
        )
    report = AnswerReport(run, summarise(run, before, max_drop), compared or "")
    runner.record(run, suite.root, report.summary.passed)
    if as_json:
        click.echo(report.as_json())
    else:
        say(*terminal_lines(report.blocks(whole=False)))
    report.write(folder := out or Home.find().answer_reports)
    say(t("answers.written", folder=folder), err=True)
    if baseline and not report.summary.regression:
        raise UserError(t("gate.nothing_shared", baseline=baseline))
    if target:
        baselines.save_baseline(run, target)
        say(t("gate.saved", path=target, n=len(run.cases), modes=ANSWERS), err=True)
    ctx.exit(0 if report.summary.passed else 1)
