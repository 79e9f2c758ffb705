"""The installed command in a real terminal, with the real worker."""

import json
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import kill_test
import psutil
from kills.plan import Kill
from terminal import Terminal

from engine.home import Home
from eval.store import RunStore

TUI = str(Path(sys.executable).with_name("tui"))
CTRL_S, CTRL_Q = "\x13", "\x11"


def test_an_interview_survives_kill_9_and_is_graded_by_the_real_judge(tui, bank_root, real_worker):
    real_worker.warm(str(bank_root)).result()  # so that no download counts against the time-outs
    first = "The yeast gives off gas, which pushes the dough up. Salt makes the yeast work more slowly."
    command = [TUI, "practice", "--bank", str(bank_root), "--question", "bread-1", "--question", "tea-2"]
    with Terminal(command) as terminal:
        terminal.wait_for("Your answer")
        terminal.send(first + CTRL_S)
        terminal.wait_for("(6 + 4) / 10")
        terminal.send("\r")
        terminal.wait_for("How is tea stored in [/tmp]?")
        terminal.send("放在避光的罐子里 list[int]")
        terminal.wait_for("list[int]")
        terminal.pause(0.2)
        (worker,) = psutil.Process(terminal.process.pid).children()
        terminal.process.kill(signal.SIGKILL)
    assert not psutil.wait_procs([worker], timeout=20)[1] or worker.status() == psutil.STATUS_ZOMBIE

    with Terminal([TUI]) as terminal:
        terminal.wait_for("Continue")
        terminal.send("\r")
        terminal.wait_for("放在避光的罐子里 list[int]")
        assert "Question 2 of 2" in terminal.text
        terminal.send(CTRL_Q)
        assert terminal.process.expect([r"\x1b\[\?1049l"]) == 0
        assert terminal.process.wait() == 0
    (attempt,) = json.loads(tui("export", "json").stdout)["attempts"]
    assert (attempt["answer"], attempt["score"]) == (first, 10)


def test_plain_mode_offline_lets_the_user_tick_points(bank_root, offline):
    with Terminal(
        [TUI, "practice", "--plain", "--bank", str(bank_root), "--question", "bread-1"]
    ) as terminal:
        terminal.wait_for("Why does dough rise?")
        terminal.send("gas\r.\r")
        terminal.wait_for("Numbers of the points you made")
        terminal.send("1\r")
        terminal.wait_for("= 6 · self-graded")
        terminal.send("\r")
        terminal.wait_for("Mean score: 6.0")


def test_no_kill_loses_or_doubles_an_answer():
    kills = [
        Kill("app", "tui", "first start"),
        Kill("app", "tui", "submitting"),
        Kill("plain", "worker", "submitting"),
    ]
    counts = kill_test.run([kills], Random(1))
    assert counts["integrity checks passed"] == 4
    assert counts["answers stored, each once"] == 3


def test_two_apps_and_an_evaluation_share_a_new_home(tui, bank_root, offline):
    command = [TUI, "practice", "--bank", str(bank_root), "--question", "bread-1"]
    evaluate = [TUI, "eval", "--bank", str(bank_root), "--mode", "bm25"]
    with Terminal(command) as one, Terminal(command) as other, subprocess.Popen(evaluate) as evaluation:
        for terminal in (one, other):
            terminal.wait_for("Your answer")
        one.send("from one" + CTRL_S)
        other.send("from the other" + CTRL_S)
        for terminal in (one, other):
            terminal.wait_for("Grade later")
    assert evaluation.returncode == 0
    attempts = json.loads(tui("export", "json").stdout)["attempts"]
    assert sorted(attempt["answer"] for attempt in attempts) == ["from one", "from the other"]
    assert len(RunStore(Home.find().evaluations).history()) == 1
