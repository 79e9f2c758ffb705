"""JSON Lines and YAML lists as records."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from yaml import MappingNode, ScalarNode, SequenceNode

from engine.bank.loader import unusable
from engine.bank.yaml_fields import Findings, Source, is_empty, line_of, pairs_of, text_of
from engine.errors import UserError
from engine.files import MAX_FILE_MB, read_named
from engine.sheets import Record, Value
from eval.cases.columns import field_of

_NESTED = "this must be text or a list of texts"
_PROSE = ("question", "quotes", "answer", "points", "must_state", "red_flags", "must_not_invent")
_OBJECT = msgspec.json.Decoder(dict[str, Any], float_hook=str)  # so that the id 1.10 keeps its 0


def json_objects(path: Path, limit_mb: int = MAX_FILE_MB) -> Iterator[tuple[dict[str, Any], str]]:
    """Each line's object, with its place."""
    for number, line in enumerate(read_named(path, limit_mb).split("\n"), 1):
        place = f"{path}: line {number}"
        try:
            if line.strip():
                yield _OBJECT.decode(line), place
        except (msgspec.DecodeError, RecursionError) as error:
            raise UserError(f"{place}: each line must be one JSON object: {error}") from error


def read_jsonl(path: Path) -> list[Record]:
    def value(content: object, place: str) -> Value:
        items = content if isinstance(content, list) else [content]
        if any(isinstance(item, list | dict) for item in items):
            return Value("", place, _NESTED)
        texts = ["" if item is None else str(item).strip() for item in items]
        return Value(texts if isinstance(content, list) else texts[0], place)

    return [
        Record([(key, value(content, f"{place}, field {key}")) for key, content in row.items()], place)
        for row, place in json_objects(path)
    ]


def read_yaml(path: Path) -> list[Record]:
    source = Source(path, Findings())
    records = []
    for document in source.parse(source.read()):
        for node in document.value if isinstance(document, SequenceNode) else [document]:
            if isinstance(node, MappingNode) and node is not document:
                records.append(_yaml_record(node, source))
            elif not is_empty(node):
                source.error(line_of(node), "expected a list of cases, each starting with '- id:'")
    if source.findings.errors:
        raise unusable("the cases", source.findings.errors)
    return records


def _yaml_record(mapping: MappingNode, source: Source) -> Record:
    path, values = source.path, []
    for key, node in pairs_of(mapping):
        name = text_of(key) if isinstance(key, ScalarNode) else "?"
        place = f"{path}: line {line_of(key)}, field {name}"
        items = node.value if isinstance(node, SequenceNode) else [node]
        for item in items if field_of(name) in _PROSE else ():
            source.check_prose(item)
        if all(isinstance(item, ScalarNode) for item in items):
            texts = ["" if is_empty(item) else text_of(item) for item in items]
            values.append((name, Value(texts if isinstance(node, SequenceNode) else texts[0], place)))
        else:
            values.append((name, Value("", place, _NESTED)))
    return Record(values, f"{path}: line {line_of(mapping)}")
