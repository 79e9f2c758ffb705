"""What `tui eval` and its subcommands share: which cases, which settings, and getting a run of them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec.structs import replace

from engine.bank.model import TIERS
from engine.errors import UserError
from engine.home import Home
from engine.models.client import ModelWorker
from engine.search.results import Mode
from eval.answers.run import ANSWERS, AnswerRun
from eval.baselines import load_baseline
from eval.cases import suites
from eval.cases.model import Suite
from eval.retrieval.plan import Plan
from eval.retrieval.run import Run, ndcgs
from eval.store import Entry, RunStore
from tui.cli.context import bank_option, open_bank, open_settings, open_worker
from tui.printing import say
from tui.strings import t
from tui.waiting import Waiter

Command = TypeVar("Command", bound=Callable[..., Any])
RunT = TypeVar("RunT", Run, AnswerRun)

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
SETTINGS_SUFFIXES = (".toml", ".yaml", ".yml")
KEPT_RESULTS = 10  # of each case, at least

out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also write the reports here.",
)
settings_option = click.option(
    "--settings", "settings_file", type=FILE, help="Search settings to try, in TOML or YAML."
)


def public_set_options(command: Command) -> Command:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    command = click.option("--qrels", type=FILE, help="TREC judgements, for --run or --beir.")(command)
    return click.option("--beir", type=folder, metavar="DIR", help="A BEIR folder.")(command)


def case_options(command: Command) -> Command:
    options = [
        bank_option,
        click.option(
            "--cases", type=FILE, multiple=True, help="A gold set to use instead of the bank's own."
        ),
        click.option(
            "--tier", type=click.Choice(TIERS, case_sensitive=False), multiple=True, help="Only this tier."
        ),
        click.option("--tag", multiple=True, help="Only the cases with this tag."),
        click.option("--type", multiple=True, help="Only the cases of this type."),
        click.option("--topic", multiple=True, help="Only the cases on this topic."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@dataclass(frozen=True)
class CaseChoice:
    bank: Path | None
    cases: tuple[Path, ...]
    tier: tuple[str, ...]
    tag: tuple[str, ...]
    type: tuple[str, ...]
    topic: tuple[str, ...]
    beir: Path | None = None
    qrels: Path | None = None

    def suite(self, *, for_answers: bool = False) -> Suite:
        if self.bank and (self.beir or self.qrels):
            raise click.UsageError(
                "--beir and --qrels bring their own documents, so they do not go with --bank"
            )
        if self.beir:
            suite = suites.beir_suite(self.beir, self.qrels)
        else:
            suite = suites.qrels_suite(self.qrels) if self.qrels else suites.bank_suite(open_bank(self.bank))
        if self.cases:
            from eval.cases.gold_set import with_gold_sets

            suite = with_gold_sets(suite, self.cases, for_answers=for_answers)
            say(*suite.warnings, err=True)
        for facet in ("tier", "tag", "type", "topic"):
            suite = suite.select(facet, getattr(self, facet))
        return suite


class Runner:
    """Gives a stored run when nothing has changed, and starts the worker only when something has."""

    def __init__(self) -> None:
        self.settings = open_settings()
        self.store = RunStore(Home.find().evaluations)

    @cached_property
    def worker(self) -> ModelWorker:
        return open_worker()

    def plan(self, suite: Suite, modes: Sequence[Mode], depth: int, settings_file: Path | None) -> Plan:
        if not suite.notes:
            raise UserError(f"{suite.title}: there are no notes to search; --qrels needs --run or --beir")
        if settings_file:
            suite = suites.with_settings_file(suite, settings_file)
        search = self.settings.search(suite.search)
        return Plan(suite, search, tuple(modes), max(depth, KEPT_RESULTS), self.settings.chroma_url)

    def unchanged(self, fingerprint: str, kind: type[RunT], suite: Suite) -> RunT | None:
        if stored := self.store.results(fingerprint, kind):
            say(t("eval.unchanged"), err=True)
        return stored and replace(stored, title=suite.title)

    def run(self, plan: Plan) -> Run:
        if stored := self.unchanged(plan.fingerprint, Run, plan.suite):
            return stored
        from eval.retrieval.measure import measure

        return measure(plan, lambda task: Waiter(self.worker).result(self.worker.search(task)))

    def record(self, run: Run | AnswerRun, root: str, passed: bool | None = None) -> None:
        if isinstance(run, AnswerRun):
            mode, scores = ANSWERS, [float(case.passed) for case in run.cases]
        else:
            mode, scores = run.main_mode, ndcgs(run.cases, run.main_mode, KEPT_RESULTS)
        score = round(sum(scores) / len(scores), 4)
        entry = Entry(time.time(), run.fingerprint, root, run.title, len(scores), mode, score, passed)
        try:
            self.store.add(entry, run)
        except UserError as error:  # the results are still worth showing
            say(str(error), err=True)

    def baseline(self, name: str, kind: type[RunT]) -> RunT:
        if not isinstance(run := self.earlier(name), kind):
            raise UserError(
                f"{name} measures {ANSWERS if kind is Run else 'search'}, so it cannot be the baseline"
            )
        return run

    def earlier(self, name: str) -> Run | AnswerRun:
        """A baseline or report file, or a stored run by its number or fingerprint."""
        if Path(name).exists():
            return load_baseline(Path(name))
        for entry in self.store.history():
            if name in (str(entry.id), entry.fingerprint, entry.fingerprint[:8]):
                results = partial(self.store.results, entry.fingerprint)
                if run := results(AnswerRun) if entry.mode == ANSWERS else results(Run):
                    return run
        raise UserError(f"{name}: no such file, and no such run in `tui eval runs`")
