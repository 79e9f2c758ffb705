"""Where Chroma keeps a set of vectors: in a folder, or on a server. A vector's id is its row.

A set is named for its content and never changes, so any number of processes can share it.
"""

import hashlib
import logging
import shutil
import tempfile
import time
import uuid
from contextlib import closing, suppress
from pathlib import Path
from typing import Protocol

import chromadb
import httpx
from chromadb.api import ClientAPI
from chromadb.api.collection_configuration import CreateCollectionConfiguration
from chromadb.api.models.Collection import Collection
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings

from engine.errors import StoreError
from engine.search.pieces import Vectors

_CONFIGURATION: CreateCollectionConfiguration = {"hnsw": {"space": "cosine", "ef_search": 400}}
_LOCAL_NAME = "chunks"
_CHECKSUM_FILE = "graph.sha256"
_UNUSED_SECONDS = 24 * 3600  # an older set may still be open in another process for a while
_CONNECT_SECONDS = 4


class Store(Protocol):
    def open(self, corpus: str, vectors: Vectors) -> Collection: ...


def _content_name(vectors: Vectors) -> str:
    return hashlib.sha256(vectors.data).hexdigest()[:16]


def _fill(client: ClientAPI, collection: Collection, vectors: Vectors) -> None:
    step = client.get_max_batch_size()
    for start in range(0, len(vectors), step):
        batch = vectors[start : start + step]
        collection.upsert(ids=[str(start + offset) for offset in range(len(batch))], embeddings=batch)


class FolderStore:
    """Two processes cannot safely write to one folder, so a set is built aside and published by rename.
    One that the disk refuses is kept in memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def open(self, corpus: str, vectors: Vectors) -> Collection:
        generation = self._folder / corpus / _content_name(vectors)
        if generation.exists():
            try:
                return _open_whole(generation, vectors)
            except Exception:  # Chroma has no one type for a damaged folder
                SharedSystemClient.clear_system_cache()  # or Chroma would hand back the client that failed
                shutil.rmtree(generation, ignore_errors=True)
        try:
            _publish(vectors, generation)
            return _open_whole(generation, vectors)
        except Exception:  # nor for a full disk or a read-only one
            logging.exception("The vector index cannot be kept in %s", generation)
            client = chromadb.EphemeralClient(Settings(anonymized_telemetry=False))
            return _create(client, uuid.uuid4().hex, vectors)


def _create(client: ClientAPI, name: str, vectors: Vectors) -> Collection:
    collection = client.create_collection(name, embedding_function=None, configuration=_CONFIGURATION)
    _fill(client, collection, vectors)
    return collection


def _local_client(folder: Path) -> ClientAPI:
    return chromadb.PersistentClient(folder, Settings(anonymized_telemetry=False))


def _graph_checksum(folder: Path) -> bytes:
    """Only a saved graph has metadata. A small set has placeholders, which Chroma rewrites on opening."""
    checksum = hashlib.sha256()
    for metadata in folder.glob("*/index_metadata.pickle"):
        for file in (metadata, *sorted(metadata.parent.glob("*.bin"))):
            checksum.update(file.read_bytes())
    return checksum.digest()


def _open_whole(generation: Path, vectors: Vectors) -> Collection:
    # Chroma trusts its graph files, and a damaged one can crash the process.
    if (generation / _CHECKSUM_FILE).read_bytes() != _graph_checksum(generation):
        raise ValueError("the vector index is damaged")
    client = _local_client(generation)
    try:
        collection = client.get_collection(_LOCAL_NAME, embedding_function=None)
        # The count comes from one file and the neighbours from others.
        ends = collection.query(query_embeddings=vectors[[0, -1]], n_results=1, include=["distances"])
        distances = [distance for row in ends["distances"] or [] for distance in row]
        if collection.count() != len(vectors) or len(distances) < 2:
            raise ValueError("the vector index is incomplete")
    except Exception:
        client.close()  # type: ignore[attr-defined]
        raise
    with suppress(OSError):
        generation.touch()
    return collection


def _publish(vectors: Vectors, generation: Path) -> None:
    generation.parent.mkdir(parents=True, exist_ok=True)
    for old in generation.parent.iterdir():
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(old)
    aside = Path(tempfile.mkdtemp(prefix="building-", dir=generation.parent))
    try:
        with closing(_local_client(aside)) as client:  # type: ignore[type-var]
            _create(client, _LOCAL_NAME, vectors)
        (aside / _CHECKSUM_FILE).write_bytes(_graph_checksum(aside))
        aside.rename(generation)
    except OSError:
        if not generation.exists():  # otherwise another process published the same set first
            raise
    finally:
        shutil.rmtree(aside, ignore_errors=True)


class ServerStore:
    """Filling a collection twice does no harm, so one that is short of vectors is simply filled again."""

    def __init__(self, url: str) -> None:
        self._url = url

    def open(self, corpus: str, vectors: Vectors) -> Collection:
        try:
            # Chroma's own client would wait for ever.
            httpx.get(f"{self._url}/api/v2/heartbeat", timeout=_CONNECT_SECONDS).raise_for_status()
            return self._open(f"interview-tui-{corpus}-", vectors)
        except Exception as error:  # Chroma raises plain Exception for some replies
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise StoreError(f"cannot use the Chroma server at {self._url} (chroma_url): {cause}") from error

    def _open(self, prefix: str, vectors: Vectors) -> Collection:
        client = chromadb.HttpClient(self._url, settings=Settings(anonymized_telemetry=False))
        opened = {"opened": time.time()}
        collection = client.get_or_create_collection(
            prefix + _content_name(vectors),
            configuration=_CONFIGURATION,
            metadata=opened,
            embedding_function=None,
        )
        collection.modify(metadata=opened)
        if collection.count() != len(vectors):
            _fill(client, collection, vectors)
            for old in client.list_collections():
                idle = time.time() - (old.metadata or opened).get("opened", time.time())
                if old.name.startswith(prefix) and idle > _UNUSED_SECONDS:
                    client.delete_collection(old.name)
        return collection
