"""Change one question in its YAML file, and leave the rest of the file as its author wrote it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml
from yaml import Node, SequenceNode

from engine.bank.questions import MAX_POINT_CHARS, MAX_POINTS, MIN_POINTS, TOTAL_WEIGHT
from engine.bank.yaml_fields import Fields, Findings, Source
from engine.errors import UserError
from engine.files import read_named, write_whole

Item = dict[str, Any]

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEAVIEST = 100  # so that weights can be percentages
_WEIGHTED = re.compile(r"(-?\d+(?:\.\d+)?|-?\.\d+)\s*[|｜]\s*(.+)")


def as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def rubric_of(points: Sequence[str], weights: Sequence[float] = ()) -> list[Item]:
    """With weights scaled to the full total. With none, the earlier points get what does not divide."""
    if weights:
        scaled = [max(round(weight * TOTAL_WEIGHT / sum(weights), 1), 0.1) for weight in weights]
        scaled[scaled.index(max(scaled))] += TOTAL_WEIGHT - sum(scaled)
    else:
        scaled = [
            TOTAL_WEIGHT // len(points) + (at < TOTAL_WEIGHT % len(points)) for at in range(len(points))
        ]
    rounded = (int(weight) if (weight := round(value, 1)) == int(weight) else weight for value in scaled)
    return [{"point": point, "weight": weight} for point, weight in zip(points, rounded, strict=True)]


def parse_rubric(text: str) -> list[Item]:
    """A point a line, as `4 | the claim`. A line with no weight gets an even share."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if not MIN_POINTS <= len(lines) <= MAX_POINTS:
        raise UserError(
            f"a rubric needs {MIN_POINTS} to {MAX_POINTS} points, one a line; this has {len(lines)}"
        )
    found = [(_WEIGHTED.fullmatch(line), line) for line in lines]
    points = [match[2] if match else line for match, line in found]
    weights = [float(match[1]) if match else TOTAL_WEIGHT / len(lines) for match, _ in found]
    for number, (point, weight) in enumerate(zip(points, weights, strict=True), 1):
        if not 0 < weight <= _HEAVIEST:
            raise UserError(f"line {number}: a weight must be above 0 and at most {_HEAVIEST}")
        if len(point) > MAX_POINT_CHARS:
            raise UserError(f"line {number}: a point has at most {MAX_POINT_CHARS} characters")
        if point in points[: number - 1]:
            raise UserError(f"line {number}: this repeats an earlier point")
    return rubric_of(points, weights)


def _items(path: Path, text: str) -> dict[str, Node]:
    source = Source(path, Findings())
    lists = [document for document in source.parse(text) if isinstance(document, SequenceNode)]
    if source.findings.errors:
        raise UserError(str(source.findings.errors[0]))
    if any(document.flow_style for document in lists):
        raise UserError(f"{path}: its questions are in [brackets], so it has to be edited by hand")
    return {Fields(node, source).text("id"): node for document in lists for node in document.value}


def ids_in(path: Path) -> set[str]:
    return set(_items(path, read_named(path))) if path.exists() else set()


def append_questions(path: Path, items: Sequence[Item]) -> None:
    if items:
        before = read_named(path).rstrip("\n") + "\n\n" if path.exists() else ""
        margin = re.search(r"^( *)- ", before, re.MULTILINE)
        added = "\n".join(as_yaml([item]) for item in items)
        write_whole(path, (before + _indented(added, len(margin[1]) if margin else 0)).lstrip("\n").encode())


def _indented(text: str, spaces: int) -> str:
    return re.sub(r"^(?=.)", " " * spaces, text, flags=re.MULTILINE)


def change_question(path: Path, qid: str, change: Callable[[Item], Item | None]) -> str:
    """`change` gives the question anew, or None to drop it. Returns the file's old text, for undoing."""
    text = read_named(path)
    if (node := _items(path, text).get(qid)) is None:
        raise UserError(f"{path}: the question '{qid}' is no longer there")
    lines = text.split("\n")
    first = next(at for at in range(node.start_mark.line, -1, -1) if lines[at].lstrip().startswith("-"))
    margin = len(lines[first]) - len(lines[first].lstrip())
    outside = re.compile(rf" {{0,{margin}}}[^\s#]")
    end = next((at for at in range(first + 1, len(lines)) if outside.match(lines[at])), len(lines))
    while not lines[end - 1].strip() or lines[end - 1].startswith("#"):  # these belong to what follows
        end -= 1
    try:
        # The base loader keeps every value as text, as the bank's reader does.
        (item,) = yaml.load("\n".join(lines[first:end]), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise UserError(
            f"{path}:{first + 1}: this question uses an alias, so it has to be edited by hand"
        ) from error
    changed = change({key.lower(): value for key, value in item.items()})
    written = (
        re.sub(r"(?m)^([ -]*(?:weight|difficulty|draft): )'([\w.]+)'$", r"\1\2", as_yaml([changed]))
        if changed
        else ""
    )
    after = "\n".join([*lines[:first], *_indented(written, margin).splitlines(), *lines[end:]])
    _items(path, after)  # another question may have leant on an anchor in this one
    write_whole(path, after.encode())
    return text
