"""The evaluator checks itself: it plants a fault in a good answer, and must report that fault."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.bank.chunks import statements
from engine.bank.model import Chunk
from engine.grading.prompts import Messages
from engine.search.ask.answer import Answer, Citation, Claim
from engine.search.ask.generation import MalformedReplyError, generate
from engine.search.ask.support import Judge
from eval.answers.layers import Layers
from eval.answers.run import Failure, Probe
from eval.cases.model import Case

_INVENTED = "The harbour council of Tromsø outlawed this in 1874."


class _Garbler:
    model = "self-check"

    def stream(self, messages: Messages) -> Iterator[str]:
        yield from ('Sure! {"claim": "It', " is cut sh")

    def redacted(self, text: str) -> str:
        return text


def _garbled(case: Case, answer: Answer, judge: Judge) -> Answer:
    try:
        return generate(case.question, answer.retrieved, _Garbler(), judge, lambda claim: None)
    except MalformedReplyError as error:
        return replace(answer, llm_failure=str(error), malformed=True)


def self_check(
    case: Case, good: Answer, chunks: Sequence[Chunk], layers: Layers, judge: Judge
) -> list[Probe]:
    """`good` passes `case`. There are no probes if the bank has no passage that is beside the point."""
    gold, first = layers.gold(case) or set(), good.claims[0]
    start = (chunks.index(first.citation.chunk) + len(chunks) // 3) % len(chunks)
    others = (chunk for chunk in (*chunks[start:], *chunks[:start]) if chunk.id not in gold)
    if (far := next((c for c in others if first.text not in c.text and statements(c.text)), None)) is None:
        return []
    miscited = Claim(first.text, Citation(far, statements(far.text)[0]))
    faults: dict[str, tuple[Failure, Answer]] = {
        "retrieval_miss": ("retrieval_miss", replace(good, claims=(), retrieved=(far,))),
        "wrong_citation": ("unsupported_citation", replace(good, claims=(*good.claims, miscited))),
        "invented_fact": (
            "overclaim",
            replace(good, claims=(*good.claims, Claim(_INVENTED, first.citation))),
        ),
        "malformed_reply": ("schema_invalid", _garbled(case, good, judge)),
    }
    return [
        Probe(fault, failure, layers.judge(case, spoilt).cause) for fault, (failure, spoilt) in faults.items()
    ]
