import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from engine.models.catalog import ModelSpec
from engine.models.download import DownloadError, download

MODEL = ModelSpec("someone/tiny", "a" * 40, ("model.safetensors",))
WEIGHTS = bytes(range(256)) * 1000


class Mirror(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.tokens.append(self.headers["Authorization"])
        self.send_response(200)
        self.send_header("X-Repo-Commit", MODEL.revision)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        server = self.server
        server.tokens.append(self.headers["Authorization"])
        start = int(self.headers["Range"][6:-1]) if server.knows_ranges else 0
        server.starts.append(start)
        self.send_response(206 if server.knows_ranges else 200)
        self.send_header("Content-Length", str(len(WEIGHTS) - start))
        self.end_headers()
        self.wfile.write(server.body[start:])

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    server = ThreadingHTTPServer(("127.0.0.1", 0), Mirror)
    server.body, server.knows_ranges, server.starts, server.tokens = WEIGHTS, True, [], []
    server.fetch = lambda progress=lambda *_: None: download(
        MODEL, f"http://127.0.0.1:{server.server_port}", progress
    )
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()


@pytest.mark.parametrize(("knows_ranges", "resumed_at"), [(True, 100_000), (False, 0)])
def test_an_interrupted_download_carries_on_in_the_next_run(mirror, knows_ranges, resumed_at):
    mirror.body = WEIGHTS[:100_000]
    with pytest.raises(DownloadError):
        mirror.fetch()
    assert MODEL.find("") is None
    mirror.body, mirror.knows_ranges, progress = WEIGHTS, knows_ranges, []
    mirror.fetch(lambda *counts: progress.append(counts))
    assert mirror.starts[-1] == resumed_at
    assert progress[-1] == (len(WEIGHTS), len(WEIGHTS))
    assert (MODEL.find("") / "model.safetensors").read_bytes() == WEIGHTS


def test_a_damaged_file_is_never_used(mirror):
    mirror.body = WEIGHTS[::-1]
    with pytest.raises(DownloadError, match="arrived damaged"):
        mirror.fetch()
    assert MODEL.find("") is None


def test_a_mirror_never_sees_the_users_token(mirror, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    mirror.fetch()
    assert mirror.tokens == [None, None]


def test_an_unreachable_mirror_is_named(mirror, closed_port):
    with pytest.raises(DownloadError, match=f"cannot download tiny from http://127.0.0.1:{closed_port}"):
        download(MODEL, f"http://127.0.0.1:{closed_port}", lambda *_: None)


def test_a_model_in_the_users_folder_is_found(mirror, tmp_path):
    (tmp_path / "tiny").mkdir()
    assert MODEL.find(str(tmp_path)) is None
    (tmp_path / "tiny" / "model.safetensors").touch()
    assert MODEL.find(str(tmp_path)) == tmp_path / "tiny"


def test_a_failure_does_not_show_the_endpoints_password(mirror, closed_port, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", f"http://me:secret@127.0.0.1:{closed_port}")
    with pytest.raises(DownloadError, match=f"from http://127.0.0.1:{closed_port}") as failure:
        download(MODEL, "", lambda *_: None)
    assert "secret" not in str(failure.value)
