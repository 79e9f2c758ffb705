"""What a bank covers, in numbers."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from engine.bank.cases import read_cases
from engine.bank.kept import key_of
from engine.bank.model import Bank, Problem
from engine.bank.parsed_files import ParsedFiles
from engine.bank.yaml_fields import Findings, Source


class Summary(Struct, frozen=True):
    questions: int
    notes: int
    cases: int
    by_topic: dict[str, int]
    by_difficulty: dict[int, int]
    mean_points: float
    with_followups: int
    topics_without_questions: list[str]
    errors: list[Problem]
    warnings: list[Problem]
    dismissed: int = 0  # findings of the deep check that are recorded as false alarms


def _count_cases(files: Sequence[Path], bank: Bank, findings: Findings, parsed: ParsedFiles) -> int:
    def count(source: Source) -> int:
        return len(read_cases([source.path], bank, findings))

    context = key_of([(question.id, len(question.rubric)) for question in bank.askable()])
    return sum(parsed.read(Source(path, findings), int, count, context) for path in files)


def summarise(bank: Bank, case_files: Sequence[Path], parsed: ParsedFiles | None = None) -> Summary:
    findings = Findings(list(bank.errors), list(bank.warnings))
    cases = _count_cases(case_files, bank, findings, parsed or ParsedFiles())
    questions = bank.questions
    topics = Counter(question.topic for question in questions if question.topic)
    difficulties = Counter(question.difficulty for question in questions)
    return Summary(
        questions=len(questions),
        notes=len(bank.notes),
        cases=cases,
        by_topic=dict(sorted(topics.items())),
        by_difficulty={level: difficulties[level] for level in (1, 2, 3)},
        mean_points=round(sum(len(question.rubric) for question in questions) / max(len(questions), 1), 2),
        with_followups=sum(bool(question.followups) for question in questions),
        topics_without_questions=sorted({note.topic for note in bank.notes if note.topic} - set(topics)),
        errors=findings.errors,
        warnings=findings.warnings,
    )
