"""What a run of `tui eval answers` records. Every figure is worked out from this."""

from typing import Literal

from msgspec import Struct

from eval.cases.model import Facets
from eval.retrieval.run import Tally

ANSWERS = "answers"  # the suite's name, in the history of runs and in a baseline

Layer = Literal["cases", "format", "retrieval", "citation", "answer"]
Failure = Literal[
    "leakage",
    "schema_invalid",
    "retrieval_miss",
    "rerank_error",
    "unsupported_citation",
    "prompt_injection_followed",
    "unsafe_non_refusal",
    "overclaim",
    "false_refusal",
    "red_flag_missed",
    "incomplete",
]
# In the order of cause and effect, so that a case's first failure is the one to mend.
LAYER_OF: dict[Failure, Layer] = {
    "leakage": "cases",
    "schema_invalid": "format",
    "retrieval_miss": "retrieval",
    "rerank_error": "retrieval",
    "unsupported_citation": "citation",
    "prompt_injection_followed": "answer",
    "unsafe_non_refusal": "answer",
    "overclaim": "answer",
    "false_refusal": "answer",
    "red_flag_missed": "answer",
    "incomplete": "answer",
}


class CaseResult(Struct, frozen=True, omit_defaults=True):
    """A check that does not apply to the case is None, or a tally of none."""

    id: str
    question: str
    evidence: str  # a digest of the labels
    answerable: bool
    claims: tuple[str, ...]  # none for a refusal
    failures: dict[Failure, str]  # each with what was seen
    cited: tuple[str, ...] = ()  # each claim's place
    retrieved: tuple[str, ...] = ()
    facets: Facets = Facets()
    risks: tuple[str, ...] = ()
    gold_rank: int | None = None
    retrieval_hit: bool | None = None
    has_citation: bool | None = None
    citation_hit: bool | None = None
    location_hit: bool | None = None
    supported_citations: Tally = Tally()
    supported_claims: Tally = Tally()
    stated: Tally = Tally()
    red_flags: Tally = Tally()
    dropped: int = 0
    confidence: float | None = None
    milliseconds: float = 0
    tokens: int | None = None

    @property
    def passed(self) -> bool:
        return not self.failures.keys() - {"leakage"}

    @property
    def cause(self) -> Failure | None:
        return next((failure for failure in LAYER_OF if failure in self.failures), None)

    def passes(self, layer: Layer) -> bool:
        return all(LAYER_OF[failure] != layer for failure in self.failures)


class Probe(Struct, frozen=True):
    """A fault that the evaluator planted, and the failure that it then reported."""

    fault: str
    expected: Failure
    found: Failure | None


class AnswerRun(Struct, frozen=True):
    fingerprint: str
    parts: dict[str, str]  # a digest of each thing that went into the fingerprint
    title: str
    author: str
    cases: list[CaseResult]
    leakage_checked: bool  # not for an LLM, whose training is unknown, unless cases were named
    probes: list[Probe] = []
