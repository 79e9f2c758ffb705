import psutil
import pytest
from support import best_chunk, search_task

from engine.errors import UserError
from engine.models.catalog import JUDGE
from engine.models.client import ModelWorker
from engine.models.loader import ModelLoader
from engine.settings import Settings


def test_a_killed_worker_fails_its_tasks_and_the_next_task_starts_another(home, bank_root):
    worker, before = ModelWorker(home, Settings()), set(psutil.Process().children())
    pending = worker.warm(str(bank_root))
    (process,) = set(psutil.Process().children()) - before
    process.kill()
    with pytest.raises(UserError, match="the model process stopped"):
        pending.result()
    task = search_task(bank_root, home, "yeast", "bm25")
    assert best_chunk(task, worker.search(task)) == "bread#1"
    worker.stop()


def test_the_worker_runs_without_its_log(home, bank_root):
    home.worker_log.mkdir(parents=True)
    worker, task = ModelWorker(home, Settings()), search_task(bank_root, home, "yeast", "bm25")
    assert best_chunk(task, worker.search(task)) == "bread#1"
    worker.stop()


@pytest.mark.parametrize(
    ("place", "weights", "message"),
    [
        ("cache", b"cut short", "delete .*models--MoritzLaurer.* to have it downloaded again"),
        ("own", b"cut short", "copy it there again"),
        ("own", b"the start" + bytes(100_000), "model.safetensors is only partly downloaded"),
    ],
    ids=["cache", "own", "gaps"],
)
def test_a_damaged_model_says_what_to_do(tmp_path, monkeypatch, place, weights, message):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    folder = JUDGE.snapshot() if place == "cache" else tmp_path / JUDGE.name
    folder.mkdir(parents=True)
    for name in JUDGE.files:
        (folder / name).write_bytes(weights)
    with pytest.raises(UserError, match=message):
        ModelLoader(Settings(model_folder=str(tmp_path)), lambda status: None).judge()
