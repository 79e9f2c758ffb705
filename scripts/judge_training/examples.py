"""Read the training sets. scripts/judge_data/README.md gives the formats."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import yaml

from engine.models.judge_network import HIT, MISS, WRONG
from engine.text import Span

DATA = Path(__file__).parents[1] / "judge_data"

_MARK = re.compile(r"\{\{([-\d,]+)\|(.+?)\}\}", re.DOTALL)
_LABELS = {"1": HIT, "0": MISS, "x": WRONG, "correct": HIT, "incorrect": MISS, "contradictory": WRONG}
# Of every hundred questions. The small sets need a larger share to have any.
_VALIDATION_SHARE = {
    "written": 10,
    "patterns": 4,
    "scientsbank-en": 4,
    "le-zh": 20,
    "saf-en": 25,
    "ads-zh": 25,
}


@dataclass(frozen=True)
class Claim:
    text: str
    label: int
    weight: float = 1.0
    evidence: tuple[Span, ...] = ()
    translation: str = ""
    false_twin: str = ""


@dataclass(frozen=True)
class Example:
    source: str
    question_id: str
    question: str
    answer: str
    claims: tuple[Claim, ...]
    kind: str = ""
    human_share: float | None = None  # of full marks
    first_epoch: int = 1
    evidence_weight: float = 0.5  # in the loss, against 1 for the verdict


def load(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def unmark(marked: str) -> tuple[str, dict[int, list[Span]]]:
    """The answer as typed, and where each signed point number was marked."""
    answer, spans = "", dict[int, list[Span]]()
    pieces = _MARK.split(marked)
    for before, numbers, words in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        answer += before + words
        for number in numbers.split(","):
            spans.setdefault(int(number), []).append((len(answer) - len(words), len(answer)))
    return answer + pieces[-1], spans


def written() -> Iterator[Example]:
    for path in sorted((DATA / "written").glob("*/*.yaml")):
        for question in load(path):
            for entry in question["answers"]:
                ((kind, marked),) = entry.items()
                answer, spans = unmark(marked)
                claims = []
                for number, (text, translation, twin) in enumerate(question["points"], 1):
                    label = HIT if number in spans else WRONG if -number in spans else MISS
                    evidence = tuple(spans.get(number) or spans.get(-number) or ())
                    claims.append(Claim(text, label, 1.0, evidence, translation, twin))
                example = Example(
                    "written", question["id"], question["question"], answer, tuple(claims), kind
                )
                yield replace(example, first_epoch=int(path.parent.name))


def _rows(path: Path) -> list[Any]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def real(folder: Path) -> Iterator[Example]:
    """People's answers and scores from `folder`, with our rubrics and point labels."""
    for path in sorted((DATA / "real").glob("*.yaml")):
        rows = _rows(folder / f"{path.stem}.jsonl")
        for question in load(path):
            for number, labels in (question.get("labels") or {}).items():
                row = rows[number - 1]
                pairs = zip(question["rubric"], labels, strict=True)
                claims = tuple(Claim(p["point"], _LABELS[label], p["weight"]) for p, label in pairs)
                share = row["score"] / row["max_score"]
                yield Example(
                    path.stem, row["question_id"], row["question"], row["answer"], claims, "", share
                )
    for row in _rows(folder / "scientsbank-en.jsonl"):
        claims = (Claim(row["reference"], _LABELS[row["label"]]),)
        yield Example("scientsbank-en", row["question_id"], row["question"], row["answer"], claims)


def split(examples: list[Example]) -> tuple[list[Example], list[Example]]:
    """Training and validation, by question. A written question keeps its side when others are added."""
    held = set()
    for source, share in _VALIDATION_SHARE.items():
        draws = {
            e.question_id: zlib.crc32(e.question_id.encode()) % 100 for e in examples if e.source == source
        }
        lowest = sorted(draws, key=lambda name: (draws[name], name))[: len(draws) * share // 100]
        held |= {
            (source, name)
            for name in draws
            if (draws[name] < share if source == "written" else name in lowest)
        }
    training = [e for e in examples if (e.source, e.question_id) not in held]
    return training, [e for e in examples if (e.source, e.question_id) in held]


def for_epoch(examples: list[Example], number: int, repeated: float) -> list[Example]:
    """Of the written questions, those that are new in this epoch and a share of the earlier ones."""

    def is_drawn(example: Example) -> bool:
        return Random(f"{number} {example.question_id}").random() < repeated

    return [
        e
        for e in examples
        if e.first_epoch == number or (e.first_epoch < number and (e.source != "written" or is_drawn(e)))
    ]
