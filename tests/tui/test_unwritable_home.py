"""A full disk and a read-only home."""

import ctypes
import json
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from pilots import running
from support import answer, ask
from terminal import Terminal

from engine.errors import UserError

TUI = str(Path(sys.executable).with_name("tui"))
PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1


@contextmanager
def full_disk(pid=None):
    """No file can grow past a byte, for root either."""

    def limit(*values):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, values) if pid else resource.setrlimit(
            resource.RLIMIT_FSIZE, values
        )

    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    limit(1, hard)
    try:
        yield
    finally:
        limit(soft, hard)


def answers(coach):
    return [attempt.answer for attempt in coach.attempts.every(None)]


async def test_the_app_keeps_the_answer_on_screen_until_there_is_room(coach):
    async with running(coach, "tea-2") as app:
        with full_disk():
            app.app.focused.insert("my answer +1")
            app.app.screen.action_submit()  # twice before the first message shows
            app.app.screen.action_submit()
            await app.press("ctrl+s", "escape")
            app.app.action_book()
            await app.press("ctrl+q")
            asked = app.text
            await app.press("enter")
        assert "Discard it?" in asked
        assert app.notices.count("check that the disk has room") == 1
        assert ("my answer +1" in app.text, answers(coach)) == (True, [])
        await app.press("ctrl+s")
        assert (answers(coach), app.notices) == (["my answer +1"], "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_plain_mode_keeps_the_answer_until_there_is_room(coach, bank_root, offline):
    with Terminal(
        [TUI, "practice", "--plain", "--bank", str(bank_root), "--question", "bread-1"]
    ) as terminal:
        terminal.wait_for("Why does dough rise?")
        with full_disk(terminal.process.pid):
            terminal.send("gas\rand salt\r.\r")
            terminal.wait_for(lambda text: text.replace("\n", "").count("cannot save your progress") == 2)
        terminal.send(".\r")
        terminal.wait_for("Numbers of the points you made")
    assert answers(coach) == ["gas\nand salt"]


def test_a_pipe_gets_its_unsaved_answer_back(tui, scripted, coach, bank_root):
    ask(coach, "tea-2").close()
    coach.db.rows(
        "CREATE TRIGGER full BEFORE UPDATE ON interviews WHEN new.draft != '' OR new.state != old.state"
        " BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    result = tui("practice", "--plain", "--resume", "--bank", bank_root, stdin="one\ntwo\n.\nthe next\n.\n")
    assert (result.exit_code, "one\ntwo\ntui: " in result.stderr) == (2, True)


def test_a_grade_that_the_disk_refused_is_stored_later(coach):
    coach.worker.judge_is = "slow"
    session = ask(coach, "tea-2")
    attempt = answer(coach, session, "+1")
    coach.worker.release()
    with full_disk():
        coach.marker.collect()
    assert "cannot save your progress" in coach.marker.failures[attempt.id]
    assert coach.marker.collect()
    assert (session.attempt().score, coach.marker.failures) == (7, {})


def test_an_app_that_starts_on_a_full_disk_reads_and_later_writes(coach, make_coach):
    session = ask(coach, "tea-2")
    session.save_draft("my answer")
    session.close()
    coach.db.close()
    with full_disk():
        later = make_coach()
        (saved,) = later.unfinished()
        with pytest.raises(UserError, match="check that the disk has room"):
            later.resume(saved.state)
    later.resume(saved.state).submit(saved.draft)
    assert answers(make_coach()) == ["my answer"]


def bound_by_permissions():
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE)


@pytest.mark.parametrize("has_log", [False, True])
def test_a_read_only_home_can_be_read(coach, home, has_log):
    answer(coach, session := ask(coach, "tea-2"), "my answer")
    session.close()
    if not has_log:
        coach.db.close()
    for path in (home.data, *home.data.rglob("*")):
        path.chmod(0o500)

    def run(*words):
        return subprocess.run(
            [TUI, *words], input="", capture_output=True, text=True, preexec_fn=bound_by_permissions
        )

    exported, practised = run("export", "json"), run("practice", "--plain", "--resume")
    for path in (home.data, *home.data.rglob("*")):
        path.chmod(0o700)
    assert [attempt["answer"] for attempt in json.loads(exported.stdout)["attempts"]] == ["my answer"]
    assert (practised.returncode, "cannot" in practised.stderr) == (2, True)
