"""Search at two sizes, beside the textbook hybrid."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import numpy as np
import psutil
from msgspec.structs import replace
from rank_bm25 import BM25Okapi

from benchmarks.timing import verdict
from benchmarks.workspace import Workspace
from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.bank.model import Chunk
from engine.home import Home
from engine.models.loader import ModelLoader
from engine.search import fusion
from engine.search.corpus import corpus_of
from engine.search.options import SearchSettings
from engine.search.pieces import Embedder, Vectors, embed_chunks
from engine.search.results import DEPTH, Corpus, Hit
from engine.search.searcher import Searcher
from engine.search.stores import FolderStore, _graph_checksum
from engine.search.tokens import tokenize
from engine.search.vectors import VectorIndex
from engine.settings import Settings

SIZES, QUERIES = (2_000, 20_000), 100
P95_MS, GROWTH_SLACK = 150, 1.5
SETTINGS = SearchSettings()


class Blended:
    """The real embedder for queries. A passage gets the blend of its two sources' real vectors, since
    embedding 20,000 takes a quarter of an hour, at a cost for each that does not depend on the others."""

    def __init__(self, real: Embedder, vectors: dict[str, Vectors]) -> None:
        self.name, self.dimensions, self.embed_query = "blended", real.dimensions, real.embed_query
        self._vectors = vectors

    def fits(self, text: str) -> bool:
        return True

    def embed_passages(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._vectors[text] for text in texts])


def spliced(corpus: Corpus, pieces: list[Vectors], size: int) -> tuple[list[Chunk], dict[str, Vectors]]:
    """Each chunk is half of one real chunk and half of another in its language."""
    rng, chunks, vectors = Random(0), list[Chunk](), {}
    while len(chunks) < size:
        (one, head), (other, tail) = rng.sample(list(enumerate(corpus.chunks)), 2)
        if head.lang == tail.lang:
            text = head.text[: len(head.text) // 2] + tail.text[len(tail.text) // 2 :].rstrip()
            doc = f"note-{len(chunks) // 4}"
            chunks.append(replace(head, doc=doc, text=text, excerpt_spans=(), asked_as=()))
            blend = pieces[one][0] + pieces[other][0]
            vectors[chunks[-1].searchable] = blend / np.linalg.norm(blend)
    return chunks, vectors


def p95(search: Callable[[str], object], queries: list[str]) -> float:
    def milliseconds(query: str) -> float:
        started = time.perf_counter()
        search(query)
        return 1000 * (time.perf_counter() - started)

    return float(np.percentile([milliseconds(query) for query in queries], 95))


def at_size(size: int) -> tuple[float, float, float, float, float]:
    """Seconds and MB to index, the p95 of our search and of the textbook's, and the checksum's ms."""
    cache = Home.find().cache
    bank = load_bank(BUNDLED_ROOT, cache)
    real = ModelLoader(Settings(), lambda status: None).embedder(SETTINGS.embedder)
    bundled = corpus_of(bank.root, bank.notes, bank.vocabulary, SETTINGS.chunk_size)
    chunks, vectors = spliced(bundled, embed_chunks(bundled.chunks, real, cache, lambda *_: None), size)
    queries = [question.text for question in Random(0).sample(bank.questions, QUERIES)]
    real.embed_query("Warming up.")

    embedder, folder = Blended(real, vectors), cache / f"size-{size}"
    started, memory = time.perf_counter(), psutil.Process().memory_info().rss
    searcher = Searcher(replace(bundled, chunks=chunks))
    index = VectorIndex(
        "bench", embed_chunks(chunks, embedder, folder, lambda *_: None), embedder, FolderStore(folder)
    )
    seconds, megabytes = time.perf_counter() - started, (psutil.Process().memory_info().rss - memory) / 1e6
    ours = p95(lambda query: searcher.search(query, SETTINGS, index), queries)

    okapi = BM25Okapi([tokenize(chunk.searchable) for chunk in chunks])

    def textbook(query: str) -> list[Hit]:
        keywords = [Hit(at, 0) for at in np.argsort(-okapi.get_scores(tokenize(query)))[:DEPTH].tolist()]
        return fusion.by_rank(keywords, [Hit(at, 0) for at in index.nearest(index.embed(query), DEPTH // 2)])

    (generation,) = (folder / "bench").iterdir()
    started = time.perf_counter()
    _graph_checksum(generation)
    checksum = 1000 * (time.perf_counter() - started)
    return seconds, megabytes, ours, p95(textbook, queries), checksum


def scaling(space: Workspace) -> Iterator[str]:
    """Indexing and searching 2,000 and 20,000 chunks."""
    space.use_new_home()
    costs = []
    for size in SIZES:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            seconds, megabytes, ours, textbook, checksum = fresh.submit(at_size, size).result()
        costs.append((seconds, megabytes))
        yield f"{size:6,} chunks: indexed in {seconds:.1f} s and {megabytes:.0f} MB, besides embedding"
        yield f"       the stored graph's checksum, at each opening: {checksum:.0f} ms"
        met = verdict(ours <= P95_MS)
        yield f"       p95 {ours:.0f} ms, textbook hybrid {textbook:.0f} ms  {textbook / ours:.1f}x  {met}"
    times, memory = (large / small for small, large in zip(*costs, strict=True))
    linear = max(times, memory) <= GROWTH_SLACK * SIZES[1] / SIZES[0]
    yield f"ten times the chunks: {times:.1f}x the time, {memory:.1f}x the memory  {verdict(linear)}"
