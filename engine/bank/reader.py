"""Read a whole bank, with every problem in it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from engine.bank.layout import Layout
from engine.bank.manifest import manifest_of
from engine.bank.model import Bank, Note, Problem
from engine.bank.notes import read_note
from engine.bank.parsed_files import ParsedFiles
from engine.bank.questions import QuestionReader
from engine.bank.yaml_fields import Findings, Source
from engine.search.options import Vocabulary


def _well_named(paths: list[Path], findings: Findings) -> Iterator[Path]:
    """A zip from a Chinese Windows unpacks to names that cannot be stored or shown."""
    for path in paths:
        if (source := Source(path, findings)).name == str(path):
            yield path
        else:
            source.error(1, "the name of this file, or of a folder above it, is not UTF-8; rename it")


def read_bank(layout: Layout, parsed: ParsedFiles | None = None, *, whole: bool = True) -> Bank:
    """Not `whole` when the layout has only some question files, so ids in the others are unknown."""
    findings, parsed = Findings(), parsed or ParsedFiles()
    root, manifest = layout.root, manifest_of(layout, findings)

    notes: dict[str, Note] = {}
    for path in _well_named(layout.notes, findings):
        source = Source(path, findings)
        note = parsed.read(source, Note, partial(read_note, root=root))
        if notes.setdefault(note.id, note) is not note:
            first = notes[note.id].path
            source.error(1, f"duplicate doc id '{note.id}', also {first}; set 'id' in the front matter")
    for note in notes.values():
        if note.same_as and note.same_as not in notes:
            message = f"same_as names no note: '{note.same_as}'{findings.suggest(note.same_as, notes)}"
            Source(root / note.path, findings).error(1, message)

    reader = QuestionReader(notes, manifest.id, parsed)
    questions = [
        question
        for path in _well_named(layout.questions, findings)
        for question in reader.read(Source(path, findings), layout.folders_of(path))
    ]
    if whole:
        reader.check_translations(findings)
    if not questions and not findings.errors:
        expected = layout.questions[0] if layout.questions else root / "eval" / "golden.yaml"
        message = "no questions; a bank has corpus/**/*.md and eval/golden.yaml or eval/golden/**/*.yaml"
        findings.errors.append(Problem(str(expected), 1, message))
    return Bank(
        id=manifest.id,
        title=manifest.title or manifest.id,
        root=str(root),
        notes=tuple(notes.values()),
        questions=tuple(questions),
        errors=tuple(sorted(set(findings.errors))),
        warnings=tuple(sorted(set(findings.warnings))),
        places=reader.places,
        search_labels=reader.search_labels,
        search=manifest.search,
        vocabulary=manifest.vocabulary or Vocabulary(),
    )
