"""`tui eval runs`"""

from pathlib import Path

import click

from engine.home import Home
from eval.store import Entry, RunStore
from eval.tables import Table
from tui import phrases, printing
from tui.cli.context import bank_option, json_option, open_settings
from tui.evaluation.blocks import terminal_lines
from tui.strings import t

_GATE = {None: "-", True: "✓", False: "✗"}


@click.command("runs")
@bank_option
@click.option(
    "--limit", type=click.IntRange(1), default=20, show_default=True, help="How many of the latest."
)
@json_option
def command(bank: Path | None, limit: int, as_json: bool) -> None:
    """List earlier runs. Their numbers serve in `compare` and `--baseline`."""
    open_settings()
    history = RunStore(Home.find().evaluations).history()
    entries = [entry for entry in history if not bank or Path(entry.root) == bank.resolve()][:limit]
    if as_json:
        click.echo(printing.as_json(entries))
    elif not entries:
        printing.say(t("runs.none"))
    else:
        header = [
            "#",
            t("runs.when"),
            t("runs.fingerprint"),
            "n",
            t("runs.score"),
            t("runs.gate"),
            t("runs.cases"),
        ]
        printing.say(*list(terminal_lines([Table(t("runs.title"), header, [*map(_row, entries)])]))[1:])


def _row(entry: Entry) -> list[str]:
    headline = f"{entry.score:.3f} {entry.mode}"
    return [
        str(entry.id),
        phrases.moment(entry.at),
        entry.fingerprint[:8],
        str(entry.cases),
        headline,
        _GATE[entry.passed],
        entry.title,
    ]
