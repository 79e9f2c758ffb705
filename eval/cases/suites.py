"""Where cases come from: a bank's questions, a BEIR folder, or bare judgements."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from engine.bank.loader import unusable
from engine.bank.model import Bank, Note
from engine.errors import UserError
from engine.settings import search_changes_in
from engine.text import guess_lang
from eval.cases.model import DEFAULT_TIER, Case, Evidence, Expected, Facets, Suite


def bank_suite(bank: Bank) -> Suite:
    cases, places = [], {}
    for question in bank.questions:
        labels = bank.search_labels[question.id]
        evidence = Evidence(dict.fromkeys(question.gold_docs, 1), labels.chunks, labels.quotes)
        facets = Facets(question.tags, labels.type, question.topic, labels.tier or DEFAULT_TIER)
        expected = Expected(must_state=tuple(point.text for point in question.rubric))
        cases.append(Case(question.id, question.text, evidence, facets, expected=expected))
        places[question.id, ""] = ":".join(map(str, bank.places[question.id]))
    return Suite(bank.title, bank.root, bank.notes, tuple(cases), places, bank.vocabulary, bank.search)


def qrels_suite(path: Path) -> Suite:
    from eval.cases.trec import read_qrels

    cases = (Case(query, "", Evidence(docs)) for query, docs in read_qrels(path).items())
    return Suite(path.name, str(path.resolve()), (), tuple(cases))


def _beir_rows(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each row's id, title and text."""
    from eval.cases.lines import json_objects
    from eval.cases.trec import MAX_PUBLIC_FILE_MB

    seen = set()
    for row, place in json_objects(path, MAX_PUBLIC_FILE_MB):
        if "_id" not in row or "text" not in row:
            raise UserError(f"{place}: a row needs the fields '_id' and 'text'")
        if (name := str(row["_id"])) in seen:
            raise UserError(f"{place}, field _id: duplicate id '{name}'")
        seen.add(name)
        yield name, str(row.get("title") or ""), str(row["text"] or "")


def beir_suite(folder: Path, qrels: Path | None) -> Suite:
    """The judged queries, tagged `odd` and `even` in turn: one half to tune on, and one to report."""
    from eval.cases.trec import read_qrels

    splits = [folder / "qrels" / f"{split}.tsv" for split in ("test", "dev")]
    qrels = qrels or next(filter(Path.exists, splits), splits[0])
    gold = read_qrels(qrels)
    queries = {name: text for name, _, text in _beir_rows(folder / "queries.jsonl") if name in gold}
    if unknown := next((name for name in gold if name not in queries), None):
        raise UserError(f"{qrels}: the query '{unknown}' is not in queries.jsonl")
    cases = (
        Case(name, text, Evidence(gold[name]), Facets(("odd" if number % 2 else "even",)))
        for number, (name, text) in enumerate(queries.items(), 1)
    )
    notes = (
        Note(name, "corpus.jsonl", title, "", guess_lang(text), text or title, 1)
        for name, title, text in _beir_rows(folder / "corpus.jsonl")
    )
    folder = folder.resolve()
    return Suite(folder.name, str(folder), tuple(notes), tuple(cases))


def as_long_notes(suite: Suite, size: int) -> Suite:
    """Join every `size` notes into one with no headings. A gold note becomes a quotation of all its text."""
    notes, homes = list[Note](), dict[str, tuple[str, str]]()
    for start in range(0, len(suite.notes), size):
        parts = suite.notes[start : start + size]
        body = "\n\n".join(f"{part.title}\n{part.body}" for part in parts)
        notes.append(replace(parts[0], id=f"long-{len(notes) + 1}", title="", body=body, same_as=""))
        homes |= {part.id: (notes[-1].id, part.body) for part in parts}

    def quoted(case: Case) -> Case:
        found = [homes[doc] for doc in case.evidence.docs if doc in homes]
        return replace(
            case, evidence=Evidence({doc: 1 for doc, _ in found}, (), tuple(text for _, text in found))
        )

    title = f"{suite.title}, {size} passages a note"
    return replace(suite, title=title, notes=tuple(notes), cases=tuple(map(quoted, suite.cases)))


def with_settings_file(suite: Suite, path: Path) -> Suite:
    """A file like settings.toml or bank.yaml wins over the bank's own settings, terms and synonyms."""
    from engine.bank.manifest import read_manifest
    from engine.bank.yaml_fields import Findings, Source

    if path.suffix.lower() == ".toml":
        return replace(suite, search=suite.search | search_changes_in(path))
    findings = Findings()
    manifest = read_manifest(Source(path, findings))
    # An unknown field is most likely a setting outside `search:`, and would be measured as no change.
    if problems := findings.errors + findings.warnings:
        raise unusable("the settings", problems)
    return replace(
        suite, search=suite.search | manifest.search, vocabulary=manifest.vocabulary or suite.vocabulary
    )
