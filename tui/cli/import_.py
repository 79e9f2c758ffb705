"""`tui import`"""

import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import click

from engine.home import Home
from engine.progress.interviews import Interviews
from tui.cli.context import open_progress, open_worker
from tui.printing import say
from tui.strings import t


@click.command("import")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--into",
    "--bank",
    type=click.Path(path_type=Path),
    required=True,
    metavar="DIR",
    help="The bank's folder.",
)
@click.option("--offline", is_flag=True, help="Send nothing to your LLM, if you have set one.")
def command(path: Path, into: Path, offline: bool) -> None:
    """Turn a file or a folder of notes into a bank. Run it again when the notes change."""
    from engine.practice.importing import ImportJob
    from tui.importing import detail_lines, outcome_lines

    worker, interviews = open_worker(), Interviews(open_progress(None)[0])
    job = ImportJob(path, into, interviews.banks(), None if offline else worker)
    if worker.settings.uses_llm and not offline:
        say(t("import.sending", url=worker.settings.llm_address), err=True)
    total = len(job.importer.files)
    with (
        closing(job.importer.run()) as run,
        click.progressbar(run, total, t("import.working"), show_pos=True, file=sys.stderr) as steps,
    ):
        for done in steps:
            if not sys.stderr.isatty() and 10 * done // total > 10 * (done - 1) // total:
                say(f"{done}/{total}", err=True)
    say(*detail_lines(job), err=True)
    say(*outcome_lines(job))
    interviews.remember_bank(job.bank(Home.find()), is_added=True)
    quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join  # cmd.exe knows no single quotes
    say(t("import.next", bank=quoted([str(into)])))
