"""The worker's jobs, and the order in which they get the CPU."""

from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from engine.bank.model import Question
from engine.errors import UserError
from engine.home import Home
from engine.models.asker import Asker
from engine.models.judges import Judges
from engine.models.loader import ModelLoader
from engine.models.protocol import (
    Ask,
    Comment,
    DraftRubric,
    FindPassages,
    JudgeAnswer,
    LookUp,
    ProbeEndpoint,
    Search,
    Status,
    Task,
    Warm,
)
from engine.models.searches import Searches
from engine.search.ask.answer import Claim
from engine.search.results import Match, Passage
from engine.settings import Settings


class Service:
    """Four lanes: grading; vectors, which yield to grading; BM25, which waits for nothing; and asking."""

    def __init__(self, home: Home, settings: Settings, report: Callable[[Status], None]) -> None:
        models = ModelLoader(settings, report)
        # With an LLM, an answer that waits for the local judge to download must not hold up the next.
        self._grading = ThreadPoolExecutor(32 if settings.uses_llm else 1)
        self._vectors, self._lexical = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._last_grading: Future[Any] = self._grading.submit(lambda: None)
        self._judges = Judges(home, settings, models, self._lexical_passages)
        self._searches = Searches(home.cache, settings, models, self._yield_to_grading)
        self._asking = ThreadPoolExecutor(1)
        self._asker = Asker(home, settings, models, self._retrieve, self._judges.grade_locally)

    def submit(self, task: Task, on_claim: Callable[[Claim], None]) -> Future[Any]:
        match task:
            case Warm():
                self._judging(self._judges.warm)
                return self._vectors.submit(self._searches.warm, task.root)
            case JudgeAnswer():
                return self._judging(partial(self._judges.grade, task))
            case Comment():
                return self._judging(partial(self._judges.comment, task.root, task.question, task.answer))
            case DraftRubric():
                return self._judging(partial(self._judges.draft, task.question, task.note))
            case ProbeEndpoint():
                return self._judging(self._judges.test_endpoint)
            case FindPassages():
                lane = self._vectors if task.use_vectors else self._lexical
                return lane.submit(self._searches.passages, task)
            case Search():
                lane = self._lexical if task.needs == "bm25" else self._vectors
                return lane.submit(self._searches.search, task)
            case LookUp(thorough=False):
                return self._lexical.submit(self._searches.look_up, task.root, task.query, False)
            case LookUp():
                asked = Ask(task.root, task.query, vectors="if_quick")
                return self._asking.submit(lambda: self._retrieve(asked, ())[0])
            case Ask():
                return self._asking.submit(self._asker.answer, task, on_claim)

    def _retrieve(self, task: Ask, docs: Collection[str]) -> tuple[list[Match], bool]:
        look_up = partial(self._searches.look_up, task.root, task.question, docs=docs, trial=task.trial)
        if task.vectors == "if_quick" and self._searches.is_slow_to_index(task.root):
            self._vectors.submit(look_up, True)  # so that the index is there for a later question
        else:
            try:
                return self._vectors.submit(look_up, True).result(), True
            except UserError:
                if task.vectors == "needed":
                    raise
        return self._lexical.submit(look_up, False).result(), False

    def _judging(self, job: Callable[[], object]) -> Future[Any]:
        self._last_grading = self._grading.submit(job)
        return self._last_grading

    def _lexical_passages(self, root: str, question: Question) -> list[Passage]:
        """For the LLM's prompt, which must not wait for a model or change when the vectors arrive."""
        return self._searches.passages(FindPassages(root, question, use_vectors=False))

    def _yield_to_grading(self) -> None:
        while not self._last_grading.done():
            self._last_grading.exception()
