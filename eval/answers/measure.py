"""Put a suite's questions to the answerer, and judge what comes back."""

import time
from collections.abc import Callable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import UserError
from engine.models.protocol import Ask
from engine.search.ask.answer import EXTRACTED, Answer
from engine.search.ask.support import Judge
from engine.search.corpus import corpus_of
from engine.search.results import digest
from eval.answers.layers import Layers
from eval.answers.leakage import Seen
from eval.answers.run import ANSWERS, AnswerRun, CaseResult, Probe
from eval.answers.self_check import self_check
from eval.cases.model import Case
from eval.retrieval.plan import Plan, files_version

_CODE = (
    "engine/search/ask/*.py",
    "engine/grading/*.py",
    "engine/models/*.py",
    "engine/models/*.safetensors",
    "eval/answers/*.py",
    "eval/leakage.py",
)


class AnswerPlan(Struct, frozen=True, dict=True):
    search: Plan
    llm: str = ""  # its address and model; empty to answer offline
    tuned_on: tuple[Case, ...] = ()

    @cached_property
    def parts(self) -> dict[str, str]:
        parts = self.search.parts | {ANSWERS: files_version(_CODE), "tuned_on": digest(self.tuned_on)}
        # An LLM may answer differently each time, so its runs never stand in for each other.
        return parts | ({"llm": digest((self.llm, time.time()))} if self.llm else {})

    @property
    def fingerprint(self) -> str:
        return digest(self.parts)


def measure(
    plan: AnswerPlan, ask: Callable[[Ask], Answer], judge: Judge, on_progress: Callable[[int, int], None]
) -> AnswerRun:
    suite, settings = plan.search.suite, plan.search.settings
    chunks = corpus_of(suite.root, suite.notes, suite.vocabulary, settings.chunk_size).chunks
    layers = Layers(suite, chunks, judge)  # a bad label is refused before any model loads
    seen, texts = Seen(plan.tuned_on, by_reader=not plan.llm), {chunk.id: chunk.text for chunk in chunks}

    def answered(case: Case, *, offline: bool = not plan.llm) -> Answer:
        answer = ask(Ask(suite.root, case.question, None, "needed", offline, (settings, suite.vocabulary)))
        if answer.llm_failure and not answer.malformed:
            raise UserError(
                f"the LLM failed on case {case.id}, so nothing was measured: {answer.llm_failure}"
            )
        return answer

    if not plan.llm:
        answered(suite.cases[0])  # so that loading the models is not timed
    results, probes, authors = list[CaseResult](), list[Probe](), set[str]()
    for done, case in enumerate(suite.cases, 1):
        answer = answered(case)
        result = layers.judge(case, answer)
        if not probes and result.passed and result.citation_hit:
            probes = self_check(case, answer, chunks, layers, judge)
        if overlaps := list(seen.overlaps(case, [texts[name] for name in layers.gold(case) or ()])):
            result = replace(result, failures={"leakage": ", ".join(overlaps), **result.failures})
        results.append(result)
        authors.add(answer.author)
        on_progress(done, len(suite.cases))
    author = max(authors - {EXTRACTED}, default="llm" if plan.llm else EXTRACTED)
    return AnswerRun(plan.fingerprint, plan.parts, suite.title, author, results, bool(seen), probes)
