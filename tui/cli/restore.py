"""`tui restore`"""

from contextlib import ExitStack
from pathlib import Path

import click
import msgspec

from engine.errors import UserError
from engine.files import read_named
from engine.home import Home
from engine.practice.holding import HeldElsewhere, hold
from engine.progress.backup import FORMAT, Backup, restore
from engine.progress.interviews import Interviews
from tui.cli.context import bank_option, open_progress, open_settings
from tui.printing import say
from tui.strings import t

_MAX_FILE_MB = 500


class _Format(msgspec.Struct):
    format: int


class _Glimpse(msgspec.Struct):
    backup: _Format


class _Export(msgspec.Struct):
    backup: Backup


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@bank_option
def command(file: Path, bank: Path | None) -> None:
    """Merge a file from `tui export json` into your progress. Nothing is lost or doubled."""
    open_settings()
    text = read_named(file, _MAX_FILE_MB)
    db, bank_id = open_progress(bank)
    try:
        if msgspec.json.decode(text, type=_Glimpse).backup.format > FORMAT:
            raise UserError("it was written by a newer release; upgrade to restore it")
        backup = msgspec.json.decode(text, type=_Export).backup
        backup = backup.of_bank(bank_id) if bank_id else backup
        theirs = {stored.state.id for stored in backup.interviews}
        with ExitStack() as held:
            # An app that has one of them open would write over what is merged into it.
            for interview_id in theirs & {saved.state.id for saved in Interviews(db).unfinished()}:
                held.callback(hold(Home.find(), interview_id).release)
            merged = restore(db, backup)
    except HeldElsewhere as error:
        raise UserError(
            f"{file}: nothing was restored: leave the interview in your other window first"
        ) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{file}: this is not a whole file from `tui export json`: {error}") from error
    except UserError as error:
        raise UserError(f"{file}: nothing was restored: {error}") from error
    say(t("restore.done", added=merged.added, known=merged.known))
