"""Put a suite's questions to a search, and record where their gold came."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec.structs import asdict

from engine.errors import UserError
from engine.models.protocol import Search
from engine.search.corpus import corpus_of
from engine.search.lexical import LexicalIndex
from engine.search.results import Analysis, Corpus, Found, digest
from engine.search.tokens import units, whole_token
from eval.cases.model import Case, Suite
from eval.retrieval.gold import Gold, GoldFinder, ranked_names
from eval.retrieval.plan import Plan, code_version
from eval.retrieval.run import OUTSIDE, CaseResult, Latency, Outcome, Run, Tally

_CHUNKS_A_RESULT = 10  # a doc counts once, so far more chunks are needed than results


def _with_evidence(suite: Suite) -> tuple[list[Case], list[str]]:
    """The cases that can be measured, and the ids of the others."""
    if not (cases := [case for case in suite.cases if case.evidence]):
        cause = f"{suite.title}: no case has evidence: a doc id, a chunk id or a quotation"
        raise UserError("\n".join([cause, *suite.warnings]))
    return cases, [case.id for case in suite.cases if not case.evidence]


def _outcome(names: Sequence[str], gold: Mapping[str, int], depth: int, note_rank: int = 0) -> Outcome:
    ranks = {name: rank for rank, name in enumerate(names, 1) if name in gold}
    return Outcome(ranks, tuple(names[:depth]), note_rank)


def _evidence_key(case: Case) -> str:
    evidence = case.evidence
    return digest((sorted(evidence.docs.items()), sorted(evidence.chunks), sorted(evidence.quotes)))[:8]


def measure(plan: Plan, search: Callable[[Search], list[Found]]) -> Run:
    suite = plan.suite
    cases, without_evidence = _with_evidence(suite)
    corpus = corpus_of(suite.root, suite.notes, suite.vocabulary, plan.settings.chunk_size)
    finder = GoldFinder(suite, corpus.chunks)
    golds = [finder.golds(case) for case in cases]  # a bad label is refused before any model loads
    queries = [case.question for case in cases]
    found = search(Search(corpus, plan.settings, queries, plan.needs, plan.depth * _CHUNKS_A_RESULT))
    times = {
        mode: [one.milliseconds[mode] for one in found if mode in one.milliseconds] for mode in plan.modes
    }
    return Run(
        fingerprint=plan.fingerprint,
        parts=plan.parts,
        title=suite.title,
        settings=asdict(plan.settings),
        modes=list(plan.modes),
        notes=len(suite.notes),
        without_evidence=without_evidence,
        cases=[_result(*row, corpus, plan) for row in zip(cases, golds, found, strict=True)],
        latency_ms={mode: latency(values) for mode, values in times.items() if values},
    )


def latency(milliseconds: list[float]) -> Latency:
    p50, p95 = np.percentile(milliseconds, [50, 95]).round(1).tolist()
    return Latency(p50, p95, len(milliseconds))


def _result(case: Case, golds: list[Gold], found: Found, corpus: Corpus, plan: Plan) -> CaseResult:
    chunks, tokens = corpus.chunks, found.analysis.tokens
    grades = {gold.name: gold.grade for gold in golds}
    passage_docs = {doc for gold in golds if gold.is_passage for doc in gold.docs}
    outcomes: dict[str, Outcome] = {}
    for mode, hits in found.hits.items():
        names = ranked_names((hit.position for hit in hits), golds, chunks)
        in_note = (rank for rank, hit in enumerate(hits, 1) if chunks[hit.position].doc in passage_docs)
        outcomes[mode] = _outcome(names, grades, plan.depth, next(in_note, 0))
    texts = [chunks[at].searchable for gold in golds for at in gold.positions]
    shares_a_word = outcomes["bm25"].ranks or LexicalIndex(texts, corpus.vocabulary).scores(tokens).any()
    return CaseResult(
        id=case.id,
        question=case.question,
        evidence=_evidence_key(case),
        gold=grades,
        outcomes=outcomes,
        facets=case.facets,
        candidates=len(chunks if passage_docs else plan.suite.notes),
        tokens=" ".join(tokens),
        shares_no_word=not shares_a_word,
        split_by_chunking=bool(passage_docs) and not texts,
        term_hits=_term_hits(case.terms, found.analysis),
        **_synonym_tallies(case.synonyms, found.analysis),
    )


def _term_hits(terms: Sequence[str], analysis: Analysis) -> Tally:
    """A term is hit when one token stands for all of it."""
    known = {units(phrase) for phrase in (*analysis.terms, *analysis.expansions)}
    return Tally(
        sum(units(term) in known or whole_token(term) in analysis.tokens for term in terms), len(terms)
    )


def _synonym_tallies(expected: Sequence[str] | None, analysis: Analysis) -> dict[str, Tally]:
    if expected is None:
        return {}
    wanted = set(map(units, expected))
    groups = [
        {units(member) for member in (phrase, *others)} for phrase, others in analysis.expansions.items()
    ]
    return {
        "synonym_hits": Tally(
            sum(any(synonym in group for group in groups) for synonym in wanted), len(wanted)
        ),
        "false_expansions": Tally(sum(not group & wanted for group in groups), len(groups)),
    }


def measure_outside(suite: Suite, rankings: Mapping[str, Sequence[str]], name: str, depth: int) -> Run:
    """Another system's rankings of docs. A case that it did not answer scores 0."""
    cases, without_evidence = _with_evidence(suite)
    if not any(case.id in rankings for case in cases):
        raise UserError(f"{name}: none of its query ids is among the cases of {suite.title}")
    if quoted := next((case for case in cases if not case.evidence.docs), None):
        raise UserError(f"case {quoted.id}: a run names docs, so give a doc id beside the quotation")
    results = []
    for case in cases:
        gold = case.evidence.docs
        outcomes = {OUTSIDE: _outcome(list(dict.fromkeys(rankings.get(case.id, ()))), gold, depth)}
        results.append(CaseResult(case.id, case.question, _evidence_key(case), gold, outcomes, case.facets))
    parts = {"cases": digest(suite.cases), OUTSIDE: digest(sorted(rankings.items())), "code": code_version()}
    title = f"{suite.title}, {name}"
    return Run(
        digest((parts, depth)), parts, title, {}, [OUTSIDE], len(suite.notes), without_evidence, results
    )
