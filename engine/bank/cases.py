"""Read labelled answers: the cases that the judge is measured on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from yaml import MappingNode, SequenceNode

from engine.bank.layout import Layout
from engine.bank.loader import unusable
from engine.bank.model import Bank, Question
from engine.bank.yaml_fields import Fields, Findings, Source, as_number, is_empty, line_of
from engine.grading.score import FULL_SCORE, MAX_ANSWER_CHARS, Mark

_MARKS: dict[str, Mark] = {"1": "hit", "0": "miss", "-1": "wrong"}
_OPTIONAL = ("human_score", "score", "labelled_by", "hits", "kind", "note")


class GraderCase(Struct, frozen=True):
    question: Question
    answer: str
    score: float
    labelled_by: Literal["model", "people", "you"]
    marks: tuple[Mark, ...] = ()  # empty if the points were not labelled
    kind: str = ""
    place: str = ""


def load_cases(bank: Bank) -> list[GraderCase]:
    findings = Findings()
    cases = read_cases(Layout.scan(Path(bank.root)).cases, bank, findings)
    if findings.errors:
        raise unusable("the labelled answers", findings.errors)
    return cases


def read_cases(files: Sequence[Path], bank: Bank, findings: Findings) -> list[GraderCase]:
    cases = []
    for path in files:
        source = Source(path, findings)
        for document in source.parse(source.read()):
            for node in document.value if isinstance(document, SequenceNode) else [document]:
                if isinstance(node, MappingNode) and node is not document:
                    cases.append(_case(Fields(node, source), bank))
                elif not is_empty(node):
                    source.error(line_of(node), "expected a list of cases, each starting with '- qid:'")
    return [case for case in cases if case]


def _case(fields: Fields, bank: Bank) -> GraderCase | None:
    fields.check_keys(("qid",), ("answer", *_OPTIONAL))
    qid, answer = fields.text("qid"), fields.prose("answer")
    if "answer" not in fields:  # a blank one is a case like any other
        fields.error("answer", "missing field 'answer'")
    if len(answer) > MAX_ANSWER_CHARS:
        fields.error("answer", f"an answer has at most {MAX_ANSWER_CHARS:,} characters")
    by_person = bool(fields.text("human_score"))
    key = "human_score" if by_person else "score"
    score = as_number(fields.text(key))
    if not by_person and (not fields.text("score") or fields.keyword("labelled_by") != "model"):
        fields.error(key, "give a person's 'human_score', or 'score' with 'labelled_by: model'")
    elif not 0 <= score <= FULL_SCORE:
        fields.error(key, f"{key} must be a number from 0 to 10, not '{fields.text(key)}'")
    question = bank.by_id.get(qid)
    if question is None or not question.rubric:
        if qid:
            hint = fields.source.findings.suggest(qid, bank.by_id)
            fields.error("qid", f"no question with a rubric has the id '{qid}'{hint}")
        return None
    hits = fields.texts("hits")
    if hits and (len(hits) != len(question.rubric) or not set(hits) <= set(_MARKS)):
        fields.error("hits", f"hits needs one of 1, 0 or -1 for each of the {len(question.rubric)} points")
        return None
    marks = tuple(_MARKS[hit] for hit in hits)
    place = f"{fields.source.name}:{fields.line}"
    return GraderCase(
        question, answer, score, "people" if by_person else "model", marks, fields.keyword("kind"), place
    )
