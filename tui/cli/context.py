"""What the commands share. Whatever is opened here is closed when the command ends."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.bank import rubric_edits
from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.bank.loader import parsing_meanwhile
from engine.bank.model import Bank
from engine.errors import UserError
from engine.files import write_whole
from engine.home import Home
from engine.models.client import ModelWorker
from engine.settings import Settings, load_settings
from engine.text import Lang
from tui.phrases import printable
from tui.strings import choose_language

if TYPE_CHECKING:
    from engine.practice.coach import Coach
    from engine.progress.database import ProgressDatabase

bank_option = click.option(
    "--bank", type=click.Path(path_type=Path), metavar="DIR", help="Use only the bank in this folder."
)
out_file_option = click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file, not to stdout."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def open_settings(lang: Lang | None = None) -> Settings:
    settings = load_settings(Home.find().settings_file)
    choose_language(settings, lang)
    return settings


def open_bank(root: Path | None) -> Bank:
    return rubric_edits.open_bank(root or BUNDLED_ROOT, Home.find())


def open_worker(lang: Lang | None = None) -> ModelWorker:
    worker = ModelWorker(Home.find(), open_settings(lang))
    click.get_current_context().call_on_close(worker.stop)
    return worker


def _bank_id(root: Path) -> str:
    from engine.bank.manifest import manifest_of
    from engine.bank.yaml_fields import Findings

    return manifest_of(Layout.scan(root), Findings()).id


def open_progress(root: Path | None) -> tuple["ProgressDatabase", str | None]:
    """The database, and the id of the bank to limit it to. A bank with errors does not hide its history."""
    from engine.progress.database import ProgressDatabase

    bank_id = _bank_id(root) if root else None
    db = ProgressDatabase(Home.find().database)
    click.get_current_context().call_on_close(db.close)
    return db, bank_id


def import_app(root: Path | None) -> None:
    """On a first run, the app's import and the new database hide the time that parsing the bank takes."""
    home = Home.find()
    with parsing_meanwhile(root or BUNDLED_ROOT, home.cache):
        import_module("tui.app")
        if not home.database.exists():
            open_progress(None)


def open_coach(root: Path | None, lang: Lang | None = None) -> "Coach":
    from engine.practice.coach import Coach

    coach = Coach(Home.find(), open_worker(lang), root)
    click.get_current_context().call_on_close(coach.db.close)
    return coach


def deliver(out: Path | None, document: str | bytes) -> None:
    """As UTF-8, to the file or else to stdout."""
    data = printable(document).encode() if isinstance(document, str) else document
    home = Home.find()
    if out is None:
        click.echo(data, nl=False)
    elif out.resolve() in (
        own.resolve() for own in (home.database, home.evaluations, home.settings_file, home.keys_file)
    ):
        raise UserError(f"{out}: this file holds your progress or settings; write to another")
    else:
        write_whole(out, data)
