import os
import socket
from datetime import datetime
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from endpoint import serving
from hypothesis import settings as hypothesis_settings
from support import ScriptedWorker, write_bank

from engine.home import Home
from engine.models.client import ModelWorker
from engine.practice.coach import Coach
from engine.settings import Settings
from tui.cli import main
from tui.strings import choose_language

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("INTERVIEW_TUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    choose_language(Settings())
    return Home.find()


@pytest.fixture
def bank_root(tmp_path):
    return write_bank(tmp_path / "kitchen")


@pytest.fixture
def make_coach(home, bank_root):
    return lambda root=bank_root: Coach(home, ScriptedWorker(home, Settings()), root)


@pytest.fixture
def coach(make_coach):
    return make_coach()


@pytest.fixture
def tui():
    return lambda *args, stdin=None: CliRunner().invoke(
        main, [*map(os.fspath, args)], stdin, catch_exceptions=False
    )


@pytest.fixture
def scripted(monkeypatch):
    """Commands get the scripted worker."""
    monkeypatch.setattr("tui.cli.context.ModelWorker", ScriptedWorker)


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.fixture
def llm_server(home):
    with serving(home) as server:
        yield server


@pytest.fixture
def real_judge(real_worker):
    return lambda question, text: real_worker.judge(question, text, judge="local").result()


@pytest.fixture
def offline(tmp_path, monkeypatch, closed_port):
    """For the real worker: no models, and a hub that refuses."""
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "no-models"))
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed_port}")


@pytest.fixture(scope="session")
def real_worker(tmp_path_factory):
    root = tmp_path_factory.mktemp("models")
    worker = ModelWorker(Home(root, root, root), Settings())
    yield worker
    worker.stop()


@pytest.fixture
def real_models(real_worker, monkeypatch):
    """Commands share one real worker, to load each model once."""
    monkeypatch.setattr("tui.cli.context.ModelWorker", lambda *_: real_worker)
    monkeypatch.setattr(real_worker, "stop", lambda: None)


@pytest.fixture
def clock(monkeypatch):
    """Set `now` to move the time of day."""
    fake = SimpleNamespace(now=datetime(2030, 3, 1, 10).timestamp())
    monkeypatch.setattr("time.time", lambda: fake.now)
    return fake
