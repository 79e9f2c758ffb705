"""`tui ask`"""

from pathlib import Path

import click

from engine.models.protocol import Ask
from engine.search.results import checked_query
from tui import printing
from tui.asking import ask_aloud
from tui.cli.context import bank_option, json_option, open_bank, open_worker
from tui.records import answer_record
from tui.waiting import Waiter


@click.command("ask")
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@bank_option
@click.option("--offline", is_flag=True, help="Quote the notes even if an LLM is set, and send nothing.")
@json_option
def command(words: tuple[str, ...], bank: Path | None, offline: bool, as_json: bool) -> None:
    """Answer a question from the notes, with citations."""
    question = checked_query(" ".join(words))
    worker = open_worker()
    task = Ask(open_bank(bank).root, question, offline=offline)
    if as_json:
        click.echo(printing.as_json(answer_record(Waiter(worker).result(worker.ask(task)))))
    else:
        ask_aloud(worker, Waiter(worker), task)
