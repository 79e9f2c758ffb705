"""Which baseline a run is compared with, and where it is saved as one."""

from dataclasses import dataclass
from pathlib import Path

import click

from engine.bank.layout import BUNDLED_ROOT
from engine.home import Home
from eval.cases.model import Suite
from tui.cli.eval_inputs import Command

_USUAL_PLACE = "the usual place"


def baseline_options(command: Command) -> Command:
    options = [
        click.option("--baseline", metavar="FILE|RUN", help="Compare with this. Default: the bank's own."),
        click.option(
            "--max-drop", type=click.FloatRange(0, 1), default=0.01, show_default=True, help="Of any mean."
        ),
        click.option(
            "--save-baseline",
            is_flag=False,
            flag_value=_USUAL_PLACE,
            metavar="[FILE]",
            help="Default: as the bank's baseline.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@dataclass(frozen=True)
class Baselines:
    own: Suite | None  # None if the cases are not a bank's
    file_name: str

    def _files(self) -> list[Path]:
        """The first is the one to write. The bundled bank is read-only, so the user's own comes first."""
        if self.own is None:
            return []
        shipped = Path(self.own.root, "eval", self.file_name)
        return [Home.find().data / self.file_name] * (Path(self.own.root) == BUNDLED_ROOT) + [shipped]

    def target(self, written: str | None) -> Path | None:
        if written != _USUAL_PLACE:
            return Path(written) if written else None
        if self.own is None:
            raise click.UsageError("these cases are not a bank's, so --save-baseline needs a file name")
        return self._files()[0]

    def usual(self, target: Path | None) -> str | None:
        """None when it is about to be replaced: that is how a change is accepted."""
        if target and target.resolve() in self._files():
            return None
        return next((str(file) for file in self._files() if file.exists()), None)
