"""Everything that decides a run's results, and its fingerprint."""

import zlib
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

from msgspec import Struct

from engine.models.catalog import ModelSpec
from engine.search.options import SearchSettings
from engine.search.results import MODES, Mode, digest
from eval.cases.model import Suite

_CODE = (
    "engine/search/*.py",
    "engine/models/linear.py",
    "engine/bank/chunks.py",
    "engine/bank/model.py",
    "engine/text.py",
    "engine/models/runtime.py",
    "eval/retrieval/gold.py",
    "eval/retrieval/measure.py",
    "eval/retrieval/run.py",
)
_LIBRARIES = ("chromadb", "markdown-it-py", "opencc", "rank-bm25", "sentence-transformers", "snowballstemmer")


def files_version(patterns: tuple[str, ...]) -> str:
    root = Path(__file__).parents[2]
    return digest([zlib.crc32(path.read_bytes()) for one in patterns for path in sorted(root.glob(one))])


@cache
def code_version() -> str:
    return digest((files_version(_CODE), [version(name) for name in _LIBRARIES]))


class Plan(Struct, frozen=True, dict=True):
    suite: Suite
    settings: SearchSettings
    modes: tuple[Mode, ...]
    depth: int  # how many results are kept for each case
    chroma_url: str = ""

    @property
    def needs(self) -> Mode:
        return max(self.modes, key=MODES.index)

    @cached_property
    def parts(self) -> dict[str, str]:
        settings, suite = self.settings, self.suite
        return {
            "cases": digest(suite.cases),
            "notes": digest(suite.notes),
            "vocabulary": digest(suite.vocabulary),
            "chunking": digest(settings.chunk_size),
            "models": digest([ModelSpec.named(name) for name in (settings.embedder, settings.reranker)]),
            "settings": digest((settings.fusion, settings.vector_weight, self.chroma_url)),
            "code": code_version(),
        }

    @property
    def fingerprint(self) -> str:
        return digest((self.parts, self.modes, self.depth))
