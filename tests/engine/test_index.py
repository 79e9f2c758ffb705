import socket
import subprocess
import sys
import time
from pathlib import Path

import chromadb
import httpx
import numpy as np
import pytest
from embedders import WordEmbedder
from hypothesis import given
from hypothesis import strategies as st
from support import best_chunk, corpus_of_bank, search_task

from engine.bank.loader import load_bank
from engine.bank.model import Chunk
from engine.errors import StoreError
from engine.models.client import ModelWorker
from engine.search.memo import remembered
from engine.search.pieces import embed_chunks
from engine.search.reranking import Reranker
from engine.search.stores import FolderStore, ServerStore
from engine.search.vectors import VectorIndex
from engine.settings import Settings


def embedded(chunks, cache, on_progress=lambda done, total: None):
    embedder = WordEmbedder()
    embed_chunks(chunks, embedder, cache, on_progress)
    return embedder.embedded


def chunk(text, headings=("Title",)):
    return Chunk("doc#1", "doc", "", (1, 1), headings, "en", text)


def test_editing_a_note_embeds_only_what_changed(home, bank_root):
    def index():
        return embedded(corpus_of_bank(load_bank(bank_root, home.cache)).chunks, home.cache)

    assert (len(index()), index()) == (4, [])
    note = bank_root / "corpus" / "bread.md"
    note.write_text(note.read_text().replace("Salt slows", "Sugar feeds"))
    assert index() == ["Rising\nYeast makes gas that lifts the dough. Sugar feeds the yeast."]


def test_an_interrupted_index_carries_on(home):
    def interrupt(done, total):
        if done >= 8:
            raise KeyboardInterrupt

    chunks = [chunk(f"Text {n}.") for n in range(20)]
    with pytest.raises(KeyboardInterrupt):
        embedded(chunks, home.cache, interrupt)
    assert len(embedded(chunks, home.cache)) == 12


@given(parts=st.lists(st.sampled_from(["word ", "句子。", "End. ", "\n", "\n\n", "x" * 150]), max_size=80))
def test_pieces_fit_the_window_keep_the_heading_and_lose_nothing(tmp_path_factory, parts):
    text = "".join(parts)
    pieces = embedded([chunk(text)], tmp_path_factory.mktemp("cache"))
    assert all(len(piece) <= 200 and piece.startswith("Title") for piece in pieces)
    assert "".join("".join(pieces).replace("Title", "").split()) == "".join(text.split())


def test_a_heading_longer_than_the_window_is_shortened(home):
    assert embedded([chunk("Body.", ("h" * 900,))], home.cache)[0].endswith("h\nBody.")


def test_the_reranker_loads_only_for_a_pair_that_it_has_not_scored(home):
    loads = []

    def load():
        loads.append(1)
        return lambda pairs: [float(len(passage)) for _, passage in pairs]

    for passages in (["a", "bb"], ["bb", "a"]):
        assert Reranker(load, home.cache / "scores.db").scores("q", passages) == [*map(len, passages)]
    assert len(loads) == 1


def vectors(count, seed=0):
    rows = np.random.default_rng(seed).standard_normal((count, 32)).astype(np.float32)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def test_the_index_agrees_with_comparing_every_vector(home):
    rows, (query,) = vectors(600), vectors(1, seed=1)
    index = VectorIndex("bank", np.split(rows, 300), WordEmbedder(), FolderStore(home.cache))
    cosines = rows @ query
    assert set(np.argsort(-cosines)[:10] // 2) <= set(index.nearest(query, 10))
    assert index.spread(query) == pytest.approx((cosines.mean(), cosines.std()), abs=1e-5)


@pytest.mark.parametrize("damaged", ["chroma.sqlite3", "*/header.bin", "*/data_level0.bin"])
@pytest.mark.parametrize("shrunk_by", [1, 2])
def test_a_damaged_folder_is_rebuilt(home, damaged, shrunk_by):
    rows = vectors(1100)  # enough for Chroma to write its graph to disk
    np.save(file := home.cache.parent.parent / "rows.npy", rows)
    build = "import sys, numpy, pathlib, engine.search.stores as s; "
    build += "s.FolderStore(pathlib.Path(sys.argv[1])).open('bank', numpy.load(sys.argv[2]))"
    subprocess.run([sys.executable, "-c", build, home.cache, file], check=True)
    (path,) = home.cache.glob(f"bank/*/{damaged}")
    path.write_bytes(bytes(path.stat().st_size // shrunk_by))
    found = FolderStore(home.cache).open("bank", rows).query(query_embeddings=rows[[5, 900]], n_results=1)
    assert found["ids"] == [["5"], ["900"]]


def test_two_processes_build_one_index_at_once(home, bank_root):
    (home.cache / "indexes").mkdir(parents=True)
    task = search_task(bank_root, home, "oven", "vector")
    workers = [ModelWorker(home, Settings()) for _ in range(2)]
    try:
        futures = [worker.search(task) for worker in workers]
        assert [best_chunk(task, future) for future in futures] == ["bread#2"] * 2
    finally:
        for worker in workers:
            worker.stop()
    assert len(list(home.cache.glob("indexes/*/*"))) == 1


def test_damaged_embeddings_are_made_again(home):
    embedded([chunk("Text.")], home.cache)
    (home.cache / "embeddings-words.db").write_bytes(b"damaged" * 1000)
    assert embedded([chunk("Text.")], home.cache) == ["Title\nText."]


def test_damage_inside_one_stored_output_is_noticed(home):
    file, computed = home.cache / "outputs.db", []

    def compute(texts):
        computed.extend(texts)
        return [text.encode() * 50 for text in texts]

    whole = remembered(["a", "b"], compute, file)
    file.write_bytes(file.read_bytes().replace(b"b" * 50, b"x" * 50))
    assert [remembered(["a", "b"], compute, file) for _ in range(2)] == [whole, whole]
    assert computed == ["a", "b", "b"]


def test_search_does_without_a_cache_that_cannot_be_written(tmp_path):
    (blocked := tmp_path / "file").touch()
    assert embedded([chunk("Text.")], blocked / "cache") == ["Title\nText."]
    rows = vectors(20)
    assert FolderStore(blocked).open("bank", rows).query(query_embeddings=rows[7], n_results=1)["ids"] == [
        ["7"]
    ]


@pytest.fixture
def chroma_url(tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("chroma"), "run", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([*command, "--path", tmp_path / "server"], stdout=subprocess.DEVNULL) as server:
        url = f"http://127.0.0.1:{port}"
        try:
            while server.poll() is None:
                try:
                    httpx.get(f"{url}/api/v2/heartbeat")
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield url
        finally:
            server.kill()


def test_a_real_server_holds_the_index_mends_it_and_clears_old_ones(chroma_url):
    store, rows = ServerStore(chroma_url), vectors(50)
    store.open("bank", rows).delete(ids=["7"])
    mended = store.open("bank", rows)
    assert mended.query(query_embeddings=rows[7], n_results=1)["ids"] == [["7"]]
    theirs = store.open("another-bank", rows)
    for collection in (mended, theirs):
        collection.modify(metadata={"opened": 0.0})
    current = store.open("bank", vectors(50, seed=1))
    left = {collection.name for collection in chromadb.HttpClient(chroma_url).list_collections()}
    assert left == {current.name, theirs.name}


def test_one_setting_sends_a_search_to_the_server(tui, home, bank_root, chroma_url):
    tui("config", "chroma_url", chroma_url)
    assert "1. bread#2" in tui("search", "--bank", bank_root, "--mode", "vector", "oven").stdout
    assert [collection.count() for collection in chromadb.HttpClient(chroma_url).list_collections()] == [4]
    assert not (home.cache / "indexes").exists()


def test_a_server_that_is_down_is_named(closed_port):
    with pytest.raises(StoreError, match=f"Chroma server at http://127.0.0.1:{closed_port}"):
        ServerStore(f"http://127.0.0.1:{closed_port}").open("bank", vectors(3))
