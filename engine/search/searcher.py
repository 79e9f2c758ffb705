"""Search one corpus by BM25, by vector, or by both."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from engine.search import fusion
from engine.search.lexical import LexicalIndex
from engine.search.options import SearchSettings
from engine.search.reranking import Reranker
from engine.search.results import DEPTH, Corpus, Found, Hit, Mode
from engine.text import guess_lang

if TYPE_CHECKING:
    from engine.search.vectors import VectorIndex

RERANK_DEPTH = 10


class Searcher:
    def __init__(self, corpus: Corpus, cache: Path | None = None) -> None:
        """With a `cache`, the same corpus is indexed only once."""
        self.chunks = corpus.chunks
        texts = ["\n".join((chunk.searchable, *chunk.asked_as)) for chunk in self.chunks]
        self.lexical = LexicalIndex(texts, corpus.vocabulary, cache and cache / "keywords" / corpus.name)
        # A note that exists in both languages is found in the query's.
        self._offered = {
            lang: np.array(
                [c.lang == lang or c.doc not in corpus.translated for c in self.chunks], dtype=bool
            )
            for lang in ("zh", "en")
        }

    def search(
        self,
        query: str,
        settings: SearchSettings,
        index: "VectorIndex | None" = None,
        reranker: Reranker | None = None,
        *,
        depth: int = DEPTH,
        among: Sequence[int] | None = None,
    ) -> Found:
        """Every mode that the models given allow. `among` limits it to the chunks at those positions."""
        started = time.perf_counter()
        hits: dict[Mode, list[Hit]] = {}
        ends: dict[Mode, float] = {}
        offered = self._offered[guess_lang(query)]
        positions = np.flatnonzero(offered) if among is None else np.array(among, dtype=int)

        analysis = self.lexical.analyse(query)
        scores = self.lexical.scores(analysis.tokens)
        best = positions[np.argsort(-scores[positions], kind="stable")[:depth]].tolist()
        hits["bm25"] = [Hit(at, float(scores[at])) for at in best if scores[at] > 0]
        ends["bm25"] = time.perf_counter()

        if index:
            vector = index.embed(query)
            near = [at for at in index.nearest(vector, depth) if offered[at]] if among is None else among
            cosines = index.cosines(vector, near)
            hits["vector"] = fusion.ranked(cosines)[:depth]
            ends["vector"] = time.perf_counter() - (ends["bm25"] - started)
            if settings.fusion == "rrf" or not self.chunks:
                hits["hybrid"] = fusion.by_rank(hits["bm25"], hits["vector"])
            else:
                cosines |= index.cosines(vector, (at for at, _ in hits["bm25"] if at not in cosines))
                keywords = {at: float(scores[at]) for at in cosines}
                hits["hybrid"] = fusion.by_score(
                    fusion.standardised(keywords, float(scores.mean()), float(scores.std())),
                    fusion.standardised(cosines, *index.spread(vector)),
                    settings.vector_weight,
                    matched=float(scores.max()) / self.lexical.full_score(analysis.tokens),
                )
            ends["hybrid"] = time.perf_counter()

        if index and reranker:
            head = [self.chunks[at].searchable for at, _ in hits["hybrid"][:RERANK_DEPTH]]
            hits["hybrid+rerank"] = fusion.reranked(hits["hybrid"], reranker.scores(query, head))
            if reranker.took_usual_time:
                ends["hybrid+rerank"] = time.perf_counter()
        return Found(analysis, hits, {mode: 1000 * (end - started) for mode, end in ends.items()})
