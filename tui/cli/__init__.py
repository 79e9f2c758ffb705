"""The `tui` command. Each subcommand is a module, imported only when it runs."""

import io
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import Any

import click

from engine.errors import UserError
from engine.text import printable
from tui.cli.context import bank_option, import_app, open_coach
from tui.printing import say

_COMMANDS = (
    "practice",
    "book",
    "report",
    "export",
    "restore",
    "import",
    "review",
    "grade",
    "search",
    "ask",
    "check",
    "eval",
    "label",
    "config",
    "doctor",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "practice" if cmd_name == "practise" else cmd_name
        return import_module(f"tui.cli.{name}{'_' * iskeyword(name)}").command if name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            # It may quote a file's name.
            error.message = printable(error.message)  # type: ignore[misc]
            raise
        except UserError as error:
            cause = str(error)
        except UnicodeError:
            cause = "the input is not UTF-8 text; convert it, or redirect it from a file with <"
        say(f"tui: {cause}", err=True)
        raise click.exceptions.Exit(2)


@click.group(
    cls=_LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@bank_option
@click.option("--plain", is_flag=True, help="Run an interview line by line instead of opening the app.")
@click.version_option(package_name="interview-tui", message="%(prog)s %(version)s")
@click.pass_context
def main(ctx: click.Context, bank: Path | None, plain: bool) -> None:
    """Practise technical interviews, graded point by point on your own machine."""
    if ctx.invoked_subcommand:
        if bank or plain:
            raise click.UsageError(f"put the options after '{ctx.invoked_subcommand}'")
        return
    from tui.cli import practice

    if plain:
        ctx.invoke(practice.command, bank=bank, plain=True)
    else:
        import_app(bank)
        practice.run_app(open_coach(bank))
