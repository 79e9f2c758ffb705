"""Whatever a user, a bank or a model wrote is shown as text, and the API key is never shown."""

import csv
import html
import io
import json
import re
import subprocess

import pytest
import yaml
from endpoint import KEY
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from pilots import running
from support import answer, ask, write_bank
from textual.events import Paste

from engine.errors import UserError
from engine.models.client import ModelWorker
from engine.settings import load_settings

STEERING = "\x1b\x07\x9b\u202e\u2067"
HOSTILE = "=[red]<i>*a*\x1b[2J\x1b]0;\x07\x9b\u202e\u2067[/b]"
SHOWN = "=[red]<i>*a*[2J]0;"
NAME = HOSTILE.removesuffix("[/b]")


def assert_text(output, *, shown=True):
    assert not set(output) & set(STEERING)
    assert SHOWN in output or not shown


def assert_html_text(page):
    assert "<i>" not in page
    assert_text(html.unescape(page))


@pytest.fixture
def bank_root(tmp_path):
    points = [{"point": f"{HOSTILE} yeast lifts {what}", "weight": 5} for what in ("dough", "bread")]
    question = dict.fromkeys(("topic", "question", "track", "source", "tags", "type"), HOSTILE)
    question |= {
        "difficulty": 1,
        "gold_chunks": NAME,
        "rubric": points,
        "followups": [HOSTILE],
        "draft": True,
    }
    note = (
        f"---\n{yaml.dump({'title': HOSTILE})}---\n## {HOSTILE}\n\n{HOSTILE} yeast lifts dough and bread.\n"
    )
    golden = yaml.dump([question | {"id": "q"}, question | {"id": HOSTILE, "question": f"{HOSTILE} yeast"}])
    root = write_bank(tmp_path / NAME, golden, {NAME: note})
    (root / "bank.yaml").write_text(yaml.dump({"title": HOSTILE}))
    return root


async def test_on_every_screen(coach):
    async with running(coach, "q") as app:

        async def visit(*keys, shown=True):
            await app.pilot.press(*keys)
            await app.settle()
            assert_text(app.text, shown=shown)
            return type(app.app.screen).__name__.removesuffix("Screen")

        app.app.post_message(Paste(f"{HOSTILE} -1"))
        await app.settle()
        seen = [await visit(), await visit("ctrl+p", shown=False), await visit("escape")]
        for key in ("ctrl+s", "e", "escape", "w", "down", "enter", "escape", "escape", "ctrl+t", "b", "v"):
            seen.append(await visit(key))
        for keys in (("escape", "w"), ("escape", "slash")):
            await visit(*keys)
            app.app.post_message(Paste("\x1b"))
            await visit()
        for screen in ("home", "progress", "notes", "review", "import"):
            await app.app.run_action(screen)
            seen.append(await visit(shown=screen != "import"))
        app.app.post_message(Paste(HOSTILE))
        await app.settle()
        await visit("enter")
        assert_text(app.notices)
        assert not any(notice.markup for notice in app.app._notifications)
    expected = "Interview CommandPalette Verdict Rubric Ask Passage Report Book Attempts"
    assert set(seen) == {*expected.split(), "Home", "Progress", "Notes", "Review", "Import"}


def test_in_every_output(tui, scripted, coach, bank_root, tmp_path):
    answer(coach, session := ask(coach, "q"), f"{HOSTILE} -1")
    session.finish()
    coach.book.set_note(coach.book.entries(None)[0], HOSTILE, 1)

    def run(*command, stdin=None):
        return tui(*command, "--bank", bank_root, stdin=stdin).output

    reports = tmp_path / "reports"
    for command in (
        ["book"],
        ["check"],
        ["grade", "q", HOSTILE],
        ["search", "yeast", "--mode", "bm25"],
        ["ask", "yeast lifts"],
    ):
        assert_text(run(*command))
        assert_text(printed := run(*command, "--json"), shown=False)
        assert r"\u001b]0;\u0007\u009b\u202e" in printed
    assert_text(run("report"))
    assert_text(run("book", NAME))
    assert_text(run("practice", "--plain", stdin=HOSTILE))
    assert_text(run("grade", NAME * 2, "an error"))
    assert_text(run("eval", "--mode", "bm25", "--out", reports), shown=False)
    assert_text(run("eval", "answers", "--out", reports), shown=False)
    assert_text(exported := run("export", "json"), shown=False)
    assert HOSTILE in [attempt["answer"] for attempt in json.loads(exported)["attempts"]]

    assert_html_text(run("report", "--format", "html"))
    assert_html_text(run("export", "anki"))
    markdowns = [run("report", "--format", "markdown"), run("export", "markdown")]
    for markdown in markdowns + [path.read_text("utf-8") for path in reports.glob("*.md")]:
        assert_html_text(page := MarkdownIt().enable("table").render(markdown))
        assert "<em>" not in page

    tables = "".join(path.read_text("utf-8-sig") for path in reports.glob("*.csv"))
    assert_text(tables)
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(tables)) for cell in row)
    sheets = [sheet for path in reports.glob("*.xlsx") for sheet in load_workbook(path)]
    cells = [cell for sheet in sheets for row in sheet for cell in row]
    assert_text(" ".join(str(cell.value) for cell in cells))
    assert not any(cell.data_type == "f" for cell in cells)


def test_a_server_that_repeats_the_key(tui, llm_server, offline, bank_root, home, monkeypatch):
    started, popen, echo = [], subprocess.Popen, f"{HOSTILE} {KEY} {KEY[:5]}\x1b{KEY[5:]} \ud83d"
    monkeypatch.setattr(subprocess, "Popen", lambda args, **more: started.append(args) or popen(args, **more))
    monkeypatch.setenv("OPENAI_LOG", "debug")
    worker = ModelWorker(home, load_settings(home.settings_file))
    monkeypatch.setattr("tui.cli.context.ModelWorker", lambda *_: worker)
    stop, worker.stop = worker.stop, lambda: None
    try:
        llm_server.reply = echo
        said = tui("practice", "--plain", "--bank", bank_root, "--question", "q.f1", stdin="Yeast.").output
        llm_server.refuse = lambda _: (401, echo)
        with pytest.raises(UserError) as refusal:
            worker.test_endpoint().result()
        refused = tui("config", "--test").output
    finally:
        stop()
    for output in (said, refused):
        assert_text(output)
        assert re.search(r"\[key\] \[key\]", output)
    shown = [tui(*command.split()).output for command in ("config", "report", "export json", "export anki")]
    holders = [
        path.name for path in home.data.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ]
    assert started
    assert KEY not in repr([said, refused, shown, started, str(refusal.getrepr())])
    assert holders == ["keys.json"]
