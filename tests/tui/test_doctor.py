import json
import os
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from endpoint import KEY
from safetensors.numpy import save
from support import answer, ask

from engine.models.catalog import JUDGE, ModelSpec
from tui.checkup.terminal import encoding_check, terminal_check
from tui.cli import main

WEIGHTS = save({"weight": np.ones(500_000, np.float32)})


@pytest.fixture
def doctor(tui, bank_root, tmp_path, monkeypatch):
    """Runs with no model cached. Gives the checks by name, having compared them with the exit status."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)

    def run(*args):
        result = tui("doctor", "--json", "--bank", bank_root, *args)
        checks = {check["name"]: SimpleNamespace(**check) for check in json.loads(result.stdout)["checks"]}
        assert result.exit_code == any(check.status == "failed" for check in checks.values())
        assert all(bool(check.fix) == (check.status != "ok") for check in checks.values())
        return checks

    return run


def failed(checks):
    return {name for name, check in checks.items() if check.status == "failed"}


def write_model(folder, model=JUDGE):
    folder.mkdir(parents=True)
    for file in model.files or ["config.json"]:
        (folder / file).touch()
    (folder / "model.safetensors").write_bytes(WEIGHTS)
    return folder


def test_a_fresh_installation_passes_and_says_what_it_will_download(doctor, home, tui):
    checks = doctor()
    assert not failed(checks)
    assert "(574 MB) will be downloaded on first use" in checks["judge"].detail
    assert not home.database.exists()
    tui("config", "language", "zh")
    assert "会在首次使用时下载" in doctor()["judge"].detail


def test_every_fault_is_reported_in_one_run(doctor, home, bank_root, tui):
    home.config.mkdir()
    home.settings_file.write_text('llm_key = "sk-in-the-wrong-file"')
    home.database.write_text("not a database" * 100)
    home.cache.write_text("a file in the folder's place")
    (bank_root / "eval" / "golden.yaml").write_text("- id: [")
    assert failed(doctor()) == {"settings", "progress", "cache_folder", "bank"}
    printed = tui("doctor", "--bank", bank_root).output
    assert printed.count("To mend:") >= 4
    assert "sk-in" not in printed


def test_progress_is_read_while_in_use_and_never_changed(doctor, coach, home):
    answer(coach, ask(coach, "tea-1"), "+1")
    assert "with 1 answer" in doctor()["progress"].detail
    coach.db.close()
    before = {file: file.read_bytes() for file in home.data.glob("progress*")}
    assert "with 1 answer" in doctor()["progress"].detail
    assert {file: file.read_bytes() for file in home.data.glob("progress*")} == before

    with closing(sqlite3.connect(home.database)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer release" in doctor()["progress"].detail
    home.database.write_bytes(before[home.database][:-4096] + b"\xff" * 4096)
    assert "is damaged" in doctor()["progress"].detail


def test_the_disk_needs_room_for_what_is_left_to_download(doctor, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=793_000_000))
    assert failed(doctor()) == {"model_cache"}
    JUDGE.snapshot().mkdir(parents=True)
    (JUDGE.snapshot() / "model.safetensors.partial").write_bytes(WEIGHTS)
    checks = doctor()
    assert not failed(checks)
    assert "partly downloaded: 2 MB of 574 MB" in checks["judge"].detail


def test_a_model_folder_is_checked_file_by_file(doctor, tui, tmp_path):
    tui("config", "model_folder", tmp_path)
    assert "holds none of the models" in doctor()["model_folder"].detail
    folder = write_model(tmp_path / JUDGE.name)
    assert doctor()["judge"].detail == f"2 MB in {folder}"
    for unfinished in (WEIGHTS[:-1], WEIGHTS[:-100_000] + bytes(100_000)):
        (folder / "model.safetensors").write_bytes(unfinished)
        assert failed(doctor()) == {"judge"}
    (folder / "tokenizer.json").unlink()
    assert "lacks tokenizer.json" in doctor()["model_folder"].detail


def test_a_banks_own_model_is_the_one_looked_for(doctor, bank_root):
    name = f"someone/tiny@{'a' * 40}"
    (bank_root / "bank.yaml").write_text(f"search: {{embedder: {name}}}")
    assert "someone/tiny (size unknown) will be downloaded" in doctor()["embedder"].detail
    model = ModelSpec.named(name)
    folder = write_model(model.snapshot(), model)
    assert doctor()["embedder"].detail == f"2 MB in {folder}"


def test_where_downloads_come_from_is_shown_without_a_password(doctor, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", "https://me:secret@mirror.example")
    assert doctor()["mirror"].detail == "from https://mirror.example"
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert failed(doctor()) == {"mirror"}


@pytest.mark.parametrize(("cuda", "status"), [("13.0", "warning"), (None, "ok")])
def test_a_cuda_build_is_noticed(doctor, monkeypatch, tmp_path, cuda, status):
    (tmp_path / "version.py").write_text(f"__version__, cuda = '2.13.0', {cuda!r}")
    spec = SimpleNamespace(origin=tmp_path / "__init__.py")
    monkeypatch.setattr("tui.checkup.models.find_spec", lambda _: spec)
    monkeypatch.setattr("tui.checkup.models.sys", SimpleNamespace(platform="linux"))
    assert doctor()["torch"].status == status


def test_the_llm_is_called_only_when_asked_and_its_key_is_never_shown(doctor, llm_server, offline):
    llm_server.refuse = lambda body: (401, f"bad key {KEY}")
    quiet = doctor()
    assert "key: set" in quiet["llm"].detail
    assert not llm_server.requests
    called = doctor("--test-llm")
    assert "refused the key" in called["llm"].detail
    assert failed(called) == {"llm"}
    assert KEY not in str([quiet, called])


@pytest.mark.parametrize("provider", ["deepseek", "custom"])
def test_an_llm_with_no_key_or_no_address_fails(doctor, tui, monkeypatch, provider):
    monkeypatch.delenv("DEEPSEEK_API_KEY", raising=False)
    tui("config", "llm_provider", provider)
    assert failed(doctor()) == {"llm"}


@pytest.mark.parametrize(
    ("term", "columns", "status"),
    [("xterm-256color", 80, "ok"), ("xterm-256color", 79, "warning"), ("xterm", 80, "warning")],
)
def test_a_poor_terminal_gets_a_warning(monkeypatch, term, columns, status):
    with monkeypatch.context() as patch:
        for name, value in {"TERM": term, "COLUMNS": str(columns), "LINES": "24", "COLORTERM": ""}.items():
            patch.setenv(name, value)
        patch.delenv("NO_COLOR", raising=False)
        patch.setattr("sys.stdout", SimpleNamespace(isatty=lambda: True, encoding="cp936"))
        assert terminal_check().status == status
        assert encoding_check().status == "warning"


def test_the_doctor_imports_no_model_library_and_opens_no_connection(bank_root):
    code = """
import atexit, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print("NETWORK"))
atexit.register(lambda: print(*sys.modules))
from tui.cli import main
main()
"""
    (bank_root / "bank.yaml").write_text("search: {reranker: someone/tiny}")
    command = [sys.executable, "-c", code, "doctor", "--json", "--bank", bank_root]
    run = subprocess.run(command, capture_output=True)
    words = set(run.stdout.decode().split())
    assert "tui.checkup.models" in words
    assert not words & {"NETWORK", "torch", "transformers", "chromadb", "openai", "textual"}


def test_the_version_is_the_projects(tui):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert tui("--version").stdout.split()[-1] == project["version"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("doc", "doctor"), ("eval gr", "grader"), ("practice --pl", "--plain"), ("search --mode b", "bm25")],
)
def test_the_shell_completes_commands_options_and_choices(typed, offered, monkeypatch, capsys):
    request = {"COMP_WORDS": f"tui {typed}", "COMP_CWORD": str(len(typed.split()))}
    monkeypatch.setattr("os.environ", {**os.environ, **request, "_TUI_COMPLETE": "bash_complete"})
    with pytest.raises(SystemExit):
        main([], "tui")
    assert capsys.readouterr().out.split() == [f"plain,{offered}"]
