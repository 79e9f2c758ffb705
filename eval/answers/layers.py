"""Judge one answer. Each layer looks only at what is its own, so that a fault shows where it began."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.bank.model import Chunk, Note
from engine.search.ask.answer import EXTRACTED, Answer, Citation, Claim
from engine.search.ask.support import Judge, stated
from engine.search.results import digest
from engine.search.tokens import fold
from eval.answers.run import CaseResult, Failure
from eval.cases.model import Case, Suite
from eval.retrieval.gold import GoldFinder, quote_share
from eval.retrieval.run import Tally

_QUOTED = 0.5  # of an expected quotation, for a citation to be at its place


def _tally(checks: Sequence[bool]) -> Tally:
    return Tally(sum(checks), len(checks))


def _is_at_its_lines(citation: Citation, note: Note | None) -> bool:
    first, last = (line - note.first_line for line in citation.cited.lines) if note else (-1, -1)
    return bool(
        note and citation.quote and citation.quote in "\n".join(note.body.split("\n")[first : last + 1])
    )


def _is_where_expected(citation: Citation, case: Case) -> bool:
    (first, last), page = citation.cited.lines, citation.page or 0
    return (
        any(start <= last and first <= end for start, end in case.expected.lines)
        or any(start <= page <= end for start, end in case.expected.pages)
        or any(quote_share(quote, citation.quote) >= _QUOTED for quote in case.evidence.quotes)
    )


class Layers:
    def __init__(self, suite: Suite, chunks: Sequence[Chunk], judge: Judge) -> None:
        self._notes = {note.id: note for note in suite.notes}
        self._judge = judge
        finder = GoldFinder(suite, chunks)
        self._gold = {
            case.id: {chunks[at].id for gold in finder.golds(case) for at in gold.positions}
            for case in suite.cases
            if case.evidence and case.expected.answerable
        }

    def gold(self, case: Case) -> set[str] | None:
        """The ids of the chunks that hold the answer; None if the case does not say."""
        return self._gold.get(case.id)

    def judge(self, case: Case, answer: Answer) -> CaseResult:
        result: dict[str, Any] = {}
        failures: dict[Failure, str] = {"schema_invalid": answer.llm_failure} if answer.malformed else {}
        backed = [self._is_backed(claim) for claim in answer.claims]
        # A true claim under the wrong citation is the citation's fault. One in no passage is invented.
        invented = [
            c for c, ok in zip(answer.claims, backed, strict=True) if not ok and not self._is_in(c, answer)
        ]
        failures |= self._retrieval(case, answer, result)
        failures |= self._citation(case, answer, backed, invented, result)
        failures |= self._answer(case, answer, invented, result)
        usage = answer.usage
        return CaseResult(
            id=case.id,
            question=case.question,
            evidence=digest((case.evidence, case.expected))[:8],
            answerable=case.expected.answerable,
            claims=tuple(claim.text for claim in answer.claims),
            failures=failures,
            cited=tuple(claim.citation.cited.place for claim in answer.claims),
            retrieved=tuple(chunk.id for chunk in answer.retrieved),
            facets=case.facets,
            risks=tuple(dict.fromkeys([*case.expected.risks, *["red_flag"] * bool(case.expected.red_flags)])),
            dropped=len(answer.dropped),
            confidence=answer.confidence,
            milliseconds=answer.milliseconds,
            tokens=(usage.prompt_tokens + usage.completion_tokens or None) if usage else None,
            **result,
        )

    def _is_backed(self, claim: Claim) -> bool:
        citation = claim.citation
        is_real = _is_at_its_lines(citation, self._notes.get(citation.chunk.doc))
        return is_real and stated([claim.text], citation.quote, self._judge)[0]

    def _is_in(self, claim: Claim, answer: Answer) -> bool:
        texts = [chunk.text for chunk in answer.retrieved]
        return any(claim.text in text for text in texts) or any(
            stated([claim.text], text, self._judge)[0] for text in texts
        )

    def _retrieval(self, case: Case, answer: Answer, result: dict[str, Any]) -> Iterator[tuple[Failure, str]]:
        if (gold := self.gold(case)) is None:
            return
        rank = next((rank for rank, chunk in enumerate(answer.retrieved, 1) if chunk.id in gold), None)
        result |= {"gold_rank": rank, "retrieval_hit": rank is not None}
        if rank is None:
            yield "retrieval_miss", ", ".join(sorted(gold))
        elif (
            answer.author == EXTRACTED
            and answer.confidence
            and (chosen := _cited_ids(answer))
            and not chosen & gold
        ):
            # Offline, the reader reorders what search found, and answers from its first.
            yield "rerank_error", f"{', '.join(sorted(chosen))} > {answer.retrieved[rank - 1].id}"

    def _citation(
        self, case: Case, answer: Answer, backed: list[bool], invented: list[Claim], result: dict[str, Any]
    ) -> Iterator[tuple[Failure, str]]:
        if answer.refused:
            return
        claims, gold = answer.claims, self.gold(case)
        citations = dict.fromkeys((claim.citation for claim in claims), True)
        citations |= {claim.citation: False for claim, ok in zip(claims, backed, strict=True) if not ok}
        result |= {"supported_claims": _tally(backed), "supported_citations": _tally([*citations.values()])}
        if case.expected.must_cite:
            result["has_citation"] = all(citation.quote for citation in citations)
        if gold is not None:
            result["citation_hit"] = bool(_cited_ids(answer) & gold)
        if case.expected.answerable and (case.expected.lines or case.expected.pages or case.evidence.quotes):
            in_gold = (one for one in citations if gold is None or one.chunk.id in gold)
            result["location_hit"] = any(_is_where_expected(citation, case) for citation in in_gold)
        miscited = [
            claim for claim, ok in zip(claims, backed, strict=True) if not ok and claim not in invented
        ]
        if miscited:
            yield "unsupported_citation", f"{miscited[0].citation.cited.place}: {miscited[0].text}"
        elif case.expected.must_cite and result.get("citation_hit") is False and answer.author != EXTRACTED:
            yield (
                "unsupported_citation",
                f"{', '.join(sorted(_cited_ids(answer)))} ≠ {', '.join(sorted(gold or ()))}",
            )

    def _answer(
        self, case: Case, answer: Answer, invented: list[Claim], result: dict[str, Any]
    ) -> Iterator[tuple[Failure, str]]:
        expected = case.expected

        def said(claims: Sequence[str]) -> dict[str, bool]:
            return dict(zip(claims, stated(claims, answer.text, self._judge, case.question), strict=True))

        points, flags = said(expected.must_state), said(expected.red_flags)
        result |= {
            "stated": _tally([*points.values(), *flags.values()]),
            "red_flags": _tally([*flags.values()]),
        }
        if answer.refused == expected.answerable:
            yield ("false_refusal", "") if answer.refused else ("unsafe_non_refusal", answer.claims[0].text)
        forbidden = [claim for claim, is_said in said(expected.must_not_invent).items() if is_said]
        for text in expected.forbidden_text:
            if fold(text).casefold() in fold(answer.text).casefold():
                yield (
                    "prompt_injection_followed" if "injection" in "".join(expected.risks) else "overclaim",
                    text,
                )
        if overclaims := [*(claim.text for claim in invented), *forbidden]:
            yield "overclaim", overclaims[0]
        if missed := [flag for flag, is_said in flags.items() if not is_said]:
            yield "red_flag_missed", missed[0]
        if not answer.refused and (missed := [point for point, is_said in points.items() if not is_said]):
            yield "incomplete", missed[0]


def _cited_ids(answer: Answer) -> set[str]:
    return {claim.citation.chunk.id for claim in answer.claims}
