"""The commands that wait for a model. Embedding the large bank would take minutes, so few run on it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.timing import TUI, beside_empty_app, command_row, time_to_end, verdict
from benchmarks.workspace import Workspace, append_to
from engine.bank.layout import BUNDLED_ROOT, Layout
from engine.bank.reader import read_bank

RERUN_RATIO = 10
_QUESTION = "Why don't threads speed up CPU-bound Python code?"


def _one_note_bank(folder: Path) -> Path:
    """An English note of the bundled bank, with its questions and an answer to each."""
    bundled = read_bank(Layout.scan(BUNDLED_ROOT))
    first = next(q for q in bundled.questions if q.lang == "en" and q.track == "python")
    note = next(note for note in bundled.notes if note.id == first.gold_docs[0])
    questions = [question for question in bundled.questions if question.gold_docs == (note.id,)]
    golden = [
        {"id": q.id, "topic": q.topic, "difficulty": q.difficulty, "question": q.text, "followups": []}
        | {"gold_chunks": [note.id], "rubric": [{"point": p.text, "weight": p.weight} for p in q.rubric]}
        for q in questions
    ]
    cases = [
        {"qid": q.id, "answer": q.rubric[0].text, "score": q.rubric[0].weight, "labelled_by": "model"}
        for q in questions
    ]
    for name, text in (
        (f"corpus/{note.id}.md", note.body),
        ("eval/golden.yaml", yaml.safe_dump(golden)),
        ("eval/grader_cases.yaml", yaml.safe_dump(cases)),
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def model_commands(space: Workspace) -> Iterator[str]:
    """The commands that wait for a model; the slow ones on a bank of one note."""
    space.use_new_home()
    small, large = _one_note_bank(space.new_folder()), space.large
    qid, large_qid = (read_bank(Layout.scan(bank)).questions[0].id for bank in (BUNDLED_ROOT, large))
    time_to_end([TUI, "export", "training", "--bank", large])
    yield "bundled bank"
    rows = [
        command_row("search, embedding the notes", _QUESTION),
        command_row("search", _QUESTION),
        command_row("ask", _QUESTION),
        command_row("grade", qid, "It depends."),
        command_row("grade, large bank", large_qid, "It depends.", "--bank", large),
    ]
    yield from beside_empty_app(rows, space.runs)
    yield "a bank of one note: these take minutes on the bundled bank"
    names = ("check --deep", "eval", "eval answers", "eval grader")
    yield from beside_empty_app([command_row(name, "--bank", small) for name in names], space.runs)


def evaluation(space: Workspace) -> Iterator[str]:
    """All of `tui eval` on the bundled bank, on its first and later runs."""
    space.use_new_home()
    bank = space.new_folder()
    for part in ("corpus", "eval/golden"):
        shutil.copytree(BUNDLED_ROOT / part, bank / part)
    command = [TUI, "eval", "--bank", str(bank)]
    first, again = time_to_end(command), time_to_end(command)
    met = verdict(first / again >= RERUN_RATIO)
    yield f"tui eval: first {first:.0f} s, unchanged {again:.2f} s  {first / again:.0f}x  {met}"
    append_to(Layout.scan(bank).notes[0], "One more sentence.")
    yield f"tui eval after editing a note: {time_to_end(command):.0f} s"
