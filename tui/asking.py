"""How an answer from the notes reads, in the app and in plain text."""

from collections.abc import Iterator
from queue import SimpleQueue

from engine.bank.model import Question
from engine.grading.score import LLM_PREFIX
from engine.interview.attempt import Attempt
from engine.models.client import ModelWorker
from engine.models.protocol import Ask
from engine.search.ask.answer import Answer, Claim
from engine.text import guess_lang
from tui import phrases
from tui.printing import say
from tui.strings import t
from tui.waiting import Waiter

# In the point's language, whatever the interface's is, so that the note is found in that language.
_WHY = {"en": "{point}. Why is that?", "zh": "{point}，这是为什么？"}


def why_questions(attempt: Attempt) -> list[str]:
    """One for each point, the lost ones first."""
    question: Question = attempt.question
    hit = {point.id for point, verdict in attempt.judged_points if verdict.mark == "hit"}
    points = sorted(question.rubric, key=lambda point: point.id in hit)
    asked = [_WHY[guess_lang(question.text)].format(point=point.text.rstrip("。.")) for point in points]
    return asked or [question.text]


def source(claim: Claim) -> str:
    citation = claim.citation
    return phrases.joined(phrases.source(citation.cited), t("asked.unchecked") * claim.unchecked)


def cautions(answer: Answer) -> Iterator[str]:
    """What the user should know about how the answer was made."""
    if answer.llm_failure:
        yield t("asked.llm_failed", cause=answer.llm_failure)
    if answer.dropped:
        yield t("asked.dropped", n=len(answer.dropped))
    if answer.keywords_only:
        yield t("asked.keywords_only")
    if answer.claims and answer.author.startswith(LLM_PREFIX):
        yield t("asked.by_llm", model=answer.author.removeprefix(LLM_PREFIX))


def ask_aloud(worker: ModelWorker, waiter: Waiter, task: Ask) -> None:
    """Print each claim as it arrives."""
    arrived, shown = SimpleQueue[Claim](), list[Claim]()

    def show(claim: Claim) -> None:
        shown.append(claim)
        say(claim.text, f"    [{len(shown)}] {source(claim)}")

    def is_done() -> bool:
        has_ended = future.done()
        while not arrived.empty():
            show(arrived.get())
        return has_ended

    future = worker.ask(task, arrived.put)
    waiter.until(is_done)
    answer = waiter.result(future)
    for claim in answer.claims:
        if claim not in shown:
            show(claim)
    if answer.refused:
        say(t("asked.refused"), *(t("asked.nearest", source=phrases.source(c)) for c in answer.retrieved[:1]))
    say(*cautions(answer), err=True)
