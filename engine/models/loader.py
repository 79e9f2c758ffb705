"""Find or download a model, load it, and say how that is going."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import StoreError, UserError
from engine.grading.local_judge import Network, Reader
from engine.models.catalog import JUDGE, READER_ADAPTER, ModelSpec
from engine.models.protocol import Part, Stage, Status
from engine.search.pieces import Embedder
from engine.search.reranking import ScorePairs
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.models.judge_reader import JudgeReader

_PROGRESS_SECONDS = 0.2
_GAP = bytes(1 << 14)
_BYTES_BETWEEN_SAMPLES = 1 << 20


def check_for_gaps(weights: Path) -> None:
    """A download manager sets the whole size aside first, and such a file loads with zeros for weights."""
    with weights.open("rb") as file:
        for start in range(weights.stat().st_size - len(_GAP), 0, -_BYTES_BETWEEN_SAMPLES):
            file.seek(start)
            if file.read(len(_GAP)) == _GAP:
                raise ValueError(f"{weights.name} is only partly downloaded")


def _load_judge(folder: Path) -> "JudgeReader":
    from engine.models.judge_reader import JudgeReader

    return JudgeReader(folder)


class ModelLoader:
    def __init__(self, settings: Settings, report: Callable[[Status], None]) -> None:
        self._settings = settings
        self._report = report
        self._reported_at = 0.0
        self._one_at_a_time = threading.Lock()
        self._failures: dict[tuple[Part, str], str] = {}
        self._judge_in = cache(_load_judge)  # the reader shares its weights

    def judge(self) -> Reader:
        with self._folder("judge", JUDGE) as folder:
            return self._judge_in(folder)

    def reader(self) -> Network:
        with self._folder("reader", JUDGE) as folder:
            return self._judge_in(folder).with_adapter(READER_ADAPTER)

    def plain_nli(self) -> ScorePairs:
        with self._folder("judge", JUDGE) as folder:
            from engine.models.runtime import PlainNli

            return PlainNli(folder)

    def embedder(self, name: str) -> Embedder:
        with self._folder("search", ModelSpec.named(name)) as folder:
            from engine.models.runtime import SentenceEmbedder

            return SentenceEmbedder(folder)

    def reranker(self, name: str) -> ScorePairs:
        with self._folder("reranker", ModelSpec.named(name)) as folder:
            from engine.models.runtime import CrossReranker

            return CrossReranker(folder)

    @contextmanager
    def _folder(self, part: Part, model: ModelSpec) -> Iterator[Path]:
        folder = model.find(self._settings.model_folder)
        if folder is None:
            from engine.models.download import download

            folder = download(model, self._settings.model_mirror, partial(self.progress, part, "downloading"))
        self._report(Status(part, "loading"))
        # transformers imports lazily and sets torch's default dtype while it loads.
        with self._one_at_a_time:
            try:
                if model.files:  # a model of the user's choice may have long runs of zeros by design
                    check_for_gaps(folder / "model.safetensors")
                yield folder
            except Exception as error:
                cached = model.snapshot().parent.parent
                remedy = (
                    f"delete {cached} to have it downloaded again"
                    if folder.is_relative_to(cached)
                    else "copy it there again, or clear the setting model_folder"
                )
                raise UserError(
                    f"cannot load the model in {folder}: {error}\nIf a file of it is damaged, {remedy}."
                ) from error

    @contextmanager
    def reporting(self, part: Part, model: str = "") -> Iterator[None]:
        """Report how a load ends. A failure is kept, so that later tasks do not each wait for a time-out."""
        if (part, model) in self._failures:
            raise UserError(self._failures[part, model])
        try:
            yield
        except Exception as error:
            logging.exception("The %s failed to load", part)
            self._failures[part, model] = message = str(error)
            self._report(Status(part, "failed", error=message, lacks_model=not isinstance(error, StoreError)))
            raise UserError(message) from error
        self._report(Status(part, "ready"))

    def progress(self, part: Part, stage: Stage, done: int, total: int) -> None:
        if not done or time.monotonic() - self._reported_at > _PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            self._report(Status(part, stage, done, total))

    def rest(self, part: Part) -> None:
        self._report(Status(part, "idle"))
