"""The worker's searchers and indexes, and the models behind them."""

import functools
import threading
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.bank.loader import load_bank
from engine.models.catalog import ModelSpec
from engine.models.loader import ModelLoader
from engine.models.protocol import FindPassages, Search, Trial
from engine.search.corpus import corpus_of
from engine.search.options import SearchSettings, Vocabulary
from engine.search.passages import find_passages
from engine.search.pieces import Embedder, embed_chunks
from engine.search.reranking import Reranker, ScorePairs
from engine.search.results import Corpus, Found, Match, Passage, digest
from engine.search.searcher import Searcher
from engine.search.vectors import VectorIndex
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.search.stores import Store

_LOOKED_UP = 30


class Searches:
    """`pause` is called before each use of the embedder that can wait, and returns when it may go on."""

    def __init__(
        self, cache: Path, settings: Settings, models: ModelLoader, pause: Callable[[], None]
    ) -> None:
        self._cache = cache
        self._settings = settings
        self._models = models
        self._pause = pause
        self._load = functools.cache(lambda root: load_bank(Path(root), cache))
        self._lock = threading.Lock()  # the keyword lane and the vector lane share the searchers
        self._corpus = functools.cache(self._make_corpus)
        self._searchers: dict[str, Searcher] = {}
        self._indexes: dict[tuple[str, str], VectorIndex] = {}
        self._embedders: dict[str, Embedder] = {}

    def warm(self, root: str) -> None:
        self._index(*self._bank(root, for_points=True))

    def passages(self, task: FindPassages) -> list[Passage]:
        bank = self._load(task.root)
        if bank.is_large and not task.use_vectors:
            # Indexing all of it would keep the first verdict waiting.
            settings = self._settings.search(bank.search)
            gold = [note for note in bank.notes if note.id in task.question.gold_docs]
            searcher = Searcher(corpus_of(task.root, gold, bank.vocabulary, settings.chunk_size))
            return find_passages(task.question, searcher, settings, None)
        corpus, settings = self._bank(task.root, for_points=True)
        index = self._index(corpus, settings) if task.use_vectors else None
        return find_passages(task.question, self._searcher(corpus), settings, index)

    def is_slow_to_index(self, root: str) -> bool:
        corpus, settings = self._bank(root)
        return self._load(root).is_large and (corpus.fingerprint, settings.embedder) not in self._indexes

    def look_up(
        self, root: str, query: str, use_vectors: bool, docs: Collection[str] = (), trial: Trial | None = None
    ) -> list[Match]:
        """The best first. With `docs`, in those notes alone."""
        corpus, settings = self._bank(root, trial)
        index = self._index(corpus, settings) if use_vectors else None
        among = [at for at, chunk in enumerate(corpus.chunks) if chunk.doc in docs] if docs else None
        searcher = self._searcher(corpus)
        found = searcher.search(query, settings, index, among=among)
        return [
            Match(corpus.chunks[at], rank, searcher.lexical.held_share(found.analysis.tokens, at, 1))
            for rank, (at, _) in enumerate(found.hits["hybrid" if index else "bm25"][:_LOOKED_UP], 1)
        ]

    def search(self, task: Search) -> list[Found]:
        index = None if task.needs == "bm25" else self._index(task.corpus, task.settings)
        # A local, so that the reranker's memory is freed after this search.
        rerank = self._reranker(task.settings.reranker) if task.needs == "hybrid+rerank" else None
        searcher = self._searcher(task.corpus)
        found = []
        try:
            for done, query in enumerate(task.queries):
                if len(task.queries) > 1:
                    self._models.progress("queries", "searching", done, len(task.queries))
                found.append(searcher.search(query, task.settings, index, rerank, depth=task.depth))
        finally:
            self._models.rest("queries")
        return found

    def _bank(
        self, root: str, trial: Trial | None = None, *, for_points: bool = False
    ) -> tuple[Corpus, SearchSettings]:
        with self._lock:
            bank = self._load(root)
            settings, vocabulary = trial or (self._settings.search(bank.search), bank.vocabulary)
            # A point is in the note's own terms. Everyday lines would pull it towards its question.
            is_bare = for_points and any(note.asked_as for note in bank.notes)
            return self._corpus(root, vocabulary, settings.chunk_size, is_bare), settings

    def _make_corpus(self, root: str, vocabulary: Vocabulary, chunk_size: int, is_bare: bool) -> Corpus:
        notes = [replace(note, asked_as={}) if is_bare else note for note in self._load(root).notes]
        return corpus_of(root, notes, vocabulary, chunk_size, self._cache)

    def _searcher(self, corpus: Corpus) -> Searcher:
        with self._lock:
            if corpus.fingerprint not in self._searchers:
                self._searchers[corpus.fingerprint] = Searcher(corpus, self._cache)
            return self._searchers[corpus.fingerprint]

    def _index(self, corpus: Corpus, settings: SearchSettings) -> VectorIndex:
        self._pause()
        key = (corpus.fingerprint, name := settings.embedder)

        def between_batches(done: int, total: int) -> None:
            self._models.progress("search", "indexing", done, total)
            self._pause()

        if key not in self._indexes:
            with self._models.reporting("search", name):
                embedder = self._embedders[name] = self._embedders.get(name) or self._models.embedder(name)
                pieces = embed_chunks(corpus.chunks, embedder, self._cache, between_batches)
                self._models.progress("search", "storing", 0, 0)
                self._indexes[key] = VectorIndex(corpus.name, pieces, embedder, self._store())
        return self._indexes[key]

    def _store(self) -> "Store":
        from engine.search.stores import FolderStore, ServerStore

        url = self._settings.chroma_url
        return ServerStore(url) if url else FolderStore(self._cache / "indexes")

    def _reranker(self, name: str) -> Reranker:
        def load() -> ScorePairs:
            with self._models.reporting("reranker", name):
                return self._models.reranker(name)

        return Reranker(load, self._cache / f"reranked-{digest(ModelSpec.named(name))}.db")
