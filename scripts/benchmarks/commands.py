"""Start-up, and every command that needs no model."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.timing import TUI, Row, beside_empty_app, command_row, time_to_end, time_to_show
from benchmarks.workspace import LONG_HISTORY, SHORT_HISTORY, Workspace, append_to
from engine.bank.layout import BUNDLED_ROOT, Layout

FIRST_QUESTION_RATIO, COMMAND_RATIO = 2.5, 2

_row = partial(command_row, target=COMMAND_RATIO)


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def _first_question(bank: Path) -> float:
    named = [] if bank == BUNDLED_ROOT else ["--bank", str(bank)]
    return time_to_show([TUI, "practice", *named], "Your answer")


def start_up(space: Workspace) -> Iterator[str]:
    """From the command to its first screen."""
    for title, bank in space.banks():
        yield title
        yield from beside_empty_app(_start_up_rows(space, bank), space.runs)


def _start_up_rows(space: Workspace, bank: Path) -> list[Row]:
    edited, home = space.editable(bank), space.use_new_home()

    def on_empty_home() -> float:
        space.use_new_home()
        seconds = _first_question(bank)
        space.use_home(home)
        return seconds

    def after_edit() -> float:
        append_to(Layout.scan(edited).questions[0], "# edited")
        return time_to_show([TUI, "review", "--bank", edited], " left")

    def showing(text: str, *words: str) -> float:
        return time_to_show([TUI, *words, "--bank", bank], text)

    def first_question() -> float:
        for file in home.glob("progress.db*"):  # or it would offer to continue the last run's interview
            file.unlink()
        time_to_end([TUI, "book"])
        return _first_question(bank)

    for known in (bank, edited):
        time_to_end([TUI, "export", "training", "--bank", known])
    return [
        Row("first question, empty home", on_empty_home, FIRST_QUESTION_RATIO),
        Row("first question", first_question, FIRST_QUESTION_RATIO),
        Row("first question, plain", partial(showing, "Question 1", "practice", "--plain"), COMMAND_RATIO),
        Row("home", partial(showing, "Start an interview"), FIRST_QUESTION_RATIO),
        Row("tui review, after an edit", after_edit, FIRST_QUESTION_RATIO),
    ]


def _progress_rows(space: Workspace, bank: Path) -> list[Row]:
    backup = space.new_folder() / "backup.json"
    names = ("book", "report", "report --list", "report --format html", "label", "doctor")
    return [
        *(_row(name, "--bank", bank) for name in names),
        *(_row(f"export {kind}", "--bank", bank) for kind in ("markdown", "anki", "training")),
        _row("export json", "--bank", bank, "--out", backup),
        _row("restore", backup, "--bank", bank),
    ]


def _bank_rows(space: Workspace, bank: Path) -> list[Row]:
    edited, into = space.editable(bank), space.new_folder()
    search = ("generator", "--bank", bank)
    edit = partial(append_to, Layout.scan(edited).questions[0], "# edited")
    cases = ("--bank", bank, "--topic", "Python/Concurrency")  # all the large bank's cases would take 20 s
    for words in (
        ("check", "--bank", edited),
        ("check", "--bank", bank),
        ("search", "--mode", "bm25", *search),
    ):
        time_to_end([TUI, *words])
    return [
        _row("check", "--bank", bank),
        _row("check, after an edit", "--bank", edited, before=edit),
        _row("search --mode bm25", *search),
        _row("eval --mode bm25, one topic, first time", *cases, once=True),
        _row("eval --mode bm25, one topic, unchanged", *cases),
        _row("eval runs", "--bank", bank),
        _row("eval compare 1 1", "--bank", bank),
        _row("import --offline", bank / "corpus", "--into", into, before=partial(_empty, into)),
    ]


def _first_time_rows(space: Workspace, bank: Path) -> list[Row]:
    first = partial(_row, before=space.use_new_home)
    return [
        first("check, first time", "--bank", bank),
        first("search --mode bm25, first time", "generator", "--bank", bank),
    ]


def commands(space: Workspace) -> Iterator[str]:
    """Every command that needs no model."""
    space.use_new_home()
    yield "no bank"
    yield from beside_empty_app([_row(name) for name in ("--version", "--help", "config")], space.runs)
    for title, bank in space.banks():
        yield f"{title}, {SHORT_HISTORY} attempts"
        space.use_home_with(SHORT_HISTORY, bank)
        rows = [*_progress_rows(space, bank), *_bank_rows(space, bank)]
        yield from beside_empty_app(rows, space.runs)
        yield from beside_empty_app(_first_time_rows(space, bank), space.runs)


def history(space: Workspace) -> Iterator[str]:
    """The commands that read progress, after years of it."""
    for title, bank in space.banks():
        yield f"{title}, {LONG_HISTORY:,} attempts"
        space.use_home_with(LONG_HISTORY, bank)
        home = Row(
            "home", partial(time_to_show, [TUI, "--bank", bank], "Today's share"), FIRST_QUESTION_RATIO
        )
        yield from beside_empty_app([home, *_progress_rows(space, bank)], space.runs)
