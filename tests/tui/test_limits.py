"""Input past a limit is refused, and awkward input below one is read, within a cap on memory and time."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from support import GOLDEN, write_bank

CHILD = """
import json, os, resource, sys
from click.testing import CliRunner
from support import ScriptedWorker
from tui.cli import context, main

context.ModelWorker = ScriptedWorker
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
for folder, file, command in json.load(sys.stdin):
    os.chdir(folder)
    os.environ["INTERVIEW_TUI_HOME"] = folder
    with open(file, "rb") as stdin:
        result = CliRunner().invoke(main, command.split(), stdin)
    crashed = not isinstance(result.exception, SystemExit | None)
    print(json.dumps(repr(result.exception) if crashed else result.output), flush=True)
"""

DEEP = "[" * 90_000
LAUGHS = "- a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
FAN = f"- &q {{followups: [&f {{rubric: [&p {{point: a}}{', *p' * 500}]}}{', *f' * 500}]}}\n" + "- *q\n" * 500
MERGES = "- &m0 {a: b}\n" + "".join(f"- &m{n + 1} {{<<: *m{n}}}\n" for n in range(2000))
HEADER = "question,expected_doc_ids\n"
HUGE = 600_000_000  # a number stands for that many bytes of nothing

CHECK, CONFIG, BATCH = "check --bank .", "config", "grade --batch --bank ."
CASES, IMPORT = "eval --bank . --mode bm25 --cases {}", "import {} --into out --offline"
JOB = "practice --plain --bank . --for {}"


def workbook(rows="", after=""):
    book, plain, changed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["question", "expected_doc_ids"])
    book.active.append(["Is green tea bitter?", "tea"])
    book.save(plain)
    with ZipFile(plain) as old, ZipFile(changed, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).decode().replace("</sheetData>", f"{rows}</sheetData>{after}"))
    return changed.getvalue()


INPUTS = {
    "flow nesting": ("eval/golden.yaml", DEEP, CHECK, "golden.yaml:1: error: this is nested deeper"),
    "block nesting": ("bank.yaml", "terms:\n" + "- " * 90_000, CHECK, "bank.yaml:2: error: this is nested"),
    "front matter": ("corpus/a.md", f"---\na: {DEEP}\n---\n", CHECK, "a.md:2: error: this is nested"),
    "imported front matter": ("a.md", f"---\na: {DEEP}\n---\n", IMPORT, "a.md: line 2: this is nested"),
    "recursion": ("eval/grader_cases.yaml", "\n- &a [*a]", CHECK, "cases.yaml:2: error: an alias here"),
    "doubling": ("a.yaml", LAUGHS + "  *a40 : x", CASES, "aliases repeat more than the limit"),
    "fan": ("eval/golden.yaml", FAN, CHECK, "golden.yaml:1: error: aliases repeat more than the limit"),
    "merges": ("eval/golden.yaml", MERGES, CHECK, "golden.yaml:49: error: this is nested"),
    "large note": ("corpus/a.md", HUGE, CHECK, "a.md:1: error: the file is larger than the limit of 20 MB"),
    "large PDF": ("a.pdf", HUGE, IMPORT, "a.pdf: cannot read the PDF: it is larger than the limit"),
    "large backup": ("a.json", HUGE, "restore {}", "a.json: the file is larger than the limit of 500 MB"),
    "nested backup": ("a.json", '{"a":' + DEEP, "restore {}", "a.json: this is not a whole file"),
    "nested baseline": ("a.json", '{"a":' + DEEP, "eval --bank . --baseline {}", "a.json: not a baseline"),
    "unclosed comments": ("a.md", "<div>" + "<!--" * 90_000, IMPORT, "no question with an answer"),
    "large batch": ("a.jsonl", HUGE, BATCH, "stdin: the file is larger than the limit of 20 MB"),
    "nested batch": ("a.jsonl", "\n" + DEEP, BATCH, "stdin, line 2: the JSON is nested too deeply"),
    "long answer": ("a.jsonl", json.dumps({"qid": "tea-1", "answer": "a" * 10_001}), BATCH, "10,000"),
    "nested cases": ("a.jsonl", '{"a":' + DEEP, CASES, "a.jsonl: line 1: each line must be one JSON"),
    "nested settings": ("settings.toml", "mix = " + "[\n" * 9000, CONFIG, "toml: a value is nested too"),
    "dotted settings": ("settings.toml", "a." * 40_000 + "a = 1", CONFIG, "toml: line 1 is longer than"),
    "many cells": ("a.csv", HEADER + ("," * 9999 + "\n") * 99, CASES, "a.csv: row 51: the file has more"),
    "brackets": ("a.csv", "(" * 900_000 + "\n" + HEADER + "Green tea?,tea", CASES, "nDCG"),
    "zip bomb": ("a.xlsx", lambda: workbook(" " * 50_000_000), CASES, "a.xlsx: the workbook unpacks to more"),
    "full sheet": ("a.xlsx", lambda: workbook("<c/>" * 3_000_000), CASES, "a.xlsx: the workbook has more"),
    "wide sheet": ("a.xlsx", lambda: workbook('<row><c r="XFD1"/></row>' * 9999), CASES, "row 33: the file"),
    "whole sheet merged": (
        "a.xlsx",
        lambda: workbook(after='<mergeCells><mergeCell ref="A3:XFD1048576"/></mergeCells>'),
        CASES,
        "nDCG",
    ),
    "long job": ("a.txt", "tea " * 20_000, JOB, "a.txt: a job description or CV has at most 50,000"),
    "long line in a job": ("a.txt", "Tea\n" + "1" * 49_000, JOB, "Drinks/Tea"),
    "long line in a note": (
        "corpus/a.md",
        f"---\nasked_as: {{a: b}}\n---\n# a\nb{' ' * 900_000}c",
        CHECK,
        "s: 0.",
    ),
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    pytest.importorskip("resource")
    runs = []
    for name, content, command, _ in INPUTS.values():
        folder = write_bank(tmp_path_factory.mktemp("limit"))
        with (folder / name).open("wb") as file:
            if content == HUGE:
                file.truncate(HUGE)
            else:
                file.write(content() if callable(content) else content.encode())
        runs.append((str(folder), name, command.format(name)))
    paths = os.pathsep.join(map(str, Path(__file__).parents[1:3]))
    child = subprocess.run(
        [sys.executable, "-P", "-c", CHILD],
        input=json.dumps(runs),
        capture_output=True,
        text=True,
        check=False,
        env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1", "LC_ALL": "C.UTF-8"},
    )
    for folder, name, _ in runs:
        Path(folder, name).unlink()
    return dict(zip(INPUTS, map(json.loads, child.stdout.splitlines()), strict=False))


@pytest.mark.parametrize("name", INPUTS)
def test_within_a_cap_on_memory_and_time(outputs, name):
    assert INPUTS[name][-1] in outputs.get(name, "the process died here, or on an earlier input")


def test_a_yaml_file_has_a_limit_on_its_values(tui, bank_root, monkeypatch):
    monkeypatch.setattr("engine.bank.yaml_limits.MAX_VALUES", 50)
    assert "golden.yaml:16: error: the file has more than" in tui("check", "--bank", bank_root).stdout


def test_hints_stop_before_they_cost_more_than_the_check(tui, tmp_path):
    golden = "".join(GOLDEN.replace("id: ", f"id: {n}").replace("[tea]", "[te]") for n in range(30))
    output = tui("check", "--bank", write_bank(tmp_path, golden)).stdout
    assert (output.count("unknown gold doc"), output.count("did you mean")) == (60, 20)
