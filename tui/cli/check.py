"""`tui check`"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.bank.parsed_files import ParsedFiles
from engine.bank.reader import read_bank
from engine.bank.summary import Summary, summarise
from engine.home import Home
from tui import printing
from tui.cli.context import bank_option, json_option, open_settings
from tui.strings import t


@click.command("check")
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@bank_option
@click.option("--deep", is_flag=True, help="Also have the local judge read the rubrics and the notes.")
@json_option
def command(file: Path | None, bank: Path | None, deep: bool, as_json: bool) -> None:
    """Validate a bank, or one question FILE against its bank's notes."""
    open_settings()
    layout = Layout.scan(bank or (_bank_around(file) if file else BUNDLED_ROOT))
    with ParsedFiles.of_bank(layout.root, Home.find().cache) as parsed:
        chosen = replace(layout, questions=[file.resolve()]) if file else layout
        checked = read_bank(chosen, parsed, whole=not file)
        # Against questions with errors, every case would only repeat those errors.
        summary = summarise(checked, [] if file or checked.errors else layout.cases, parsed)
    if deep and not checked.errors:
        from tui.cli.check_deep import with_deep_findings

        summary = with_deep_findings(summary, checked)
    if as_json:
        click.echo(printing.as_json(summary))
    else:
        printing.say(*_lines(summary))
    click.get_current_context().exit(1 if summary.errors else 0)


def _bank_around(file: Path) -> Path:
    evals = (folder for folder in file.resolve().parents if folder.name == "eval")
    return next((folder.parent for folder in evals if (folder.parent / "corpus").is_dir()), BUNDLED_ROOT)


def _lines(summary: Summary) -> Iterator[str]:
    yield t("check.counts", questions=summary.questions, notes=summary.notes, cases=summary.cases)
    yield t("check.by_topic")
    yield from (f"  {count:3}  {topic}" for topic, count in summary.by_topic.items())
    levels = (f"{t(f'difficulty.{level}')} ({level}): {n}" for level, n in summary.by_difficulty.items())
    yield t("check.by_difficulty", counts=", ".join(levels))
    yield t("check.mean_points", mean=summary.mean_points)
    yield t("check.followups", n=summary.with_followups, total=summary.questions)
    yield t("check.uncovered", topics=", ".join(summary.topics_without_questions) or t("check.none"))
    yield ""
    for level, problems in (("warning", summary.warnings), ("error", summary.errors)):
        yield from (f"{problem.file}:{problem.line}: {level}: {problem.message}" for problem in problems)
    if summary.dismissed:
        yield t("check.dismissed", n=summary.dismissed)
    yield t("check.result", errors=len(summary.errors), warnings=len(summary.warnings))
