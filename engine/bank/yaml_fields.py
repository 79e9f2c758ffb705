"""YAML read as nodes, so that each value keeps its line and `id: 001` or `point: No` stays text."""

import math
import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from engine.bank.model import Problem
from engine.bank.yaml_limits import LimitError, compose
from engine.errors import UserError, suggest
from engine.files import read_text
from engine.text import folded

_MOST_HINTS = 20  # each one compares a name with all the others
_CUT_AT_HASH = re.compile(r" #[A-Za-z0-9_!]")
_TAG_OR_ANCHOR = re.compile(r"![^!\s]\S*|!(?=\s)|&([\w-]+)")
_ALIAS = re.compile(r"\*([\w-]+)")


@dataclass
class Findings:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    _hints: int = 0

    def suggest(self, typed: str, known: Iterable[str]) -> str:
        self._hints += 1
        return suggest(typed, known) if self._hints <= _MOST_HINTS else ""


@dataclass
class Source:
    """One file, and where its problems go."""

    path: Path
    findings: Findings
    is_past_a_limit: bool = False
    _parsed: str = ""

    @cached_property
    def name(self) -> str:
        return os.fsencode(self.path).decode(errors="replace")

    @cached_property
    def _aliases(self) -> set[str]:
        return set(_ALIAS.findall(self._parsed))

    def error(self, line: int, message: str) -> None:
        self.findings.errors.append(Problem(self.name, line, message))

    def warn(self, line: int, message: str) -> None:
        self.findings.warnings.append(Problem(self.name, line, message))

    def read(self) -> str:
        try:
            return read_text(self.path)
        except UserError as error:
            self.error(1, str(error))
            return ""

    def parse(self, text: str) -> list[Node]:
        """The text's YAML documents, without the empty ones."""
        self._parsed = text
        try:
            return [node for node in compose(text) if not is_empty(node)]
        except LimitError as error:
            self.is_past_a_limit = True
            self.error(error.line, str(error))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            began = (
                f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
            )
            written = "".join(text.split("\n")[line - 1 : line]).strip()[:60]
            self.error(line, f"not valid YAML: {error.problem}{began}: {written}".removesuffix(": "))
            # From a web page. Inside a value it is legal, so it cannot just be replaced.
            if pasted := re.search(r"^(?:[ -]*\w+:| *-?)\xa0", text, re.MULTILINE):
                self.error(
                    text.count("\n", 0, pasted.start()) + 1, "a no-break space where YAML needs a plain one"
                )
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            self.error(line, f"not valid YAML: remove the control character U+{error.character:04X}")
        return []

    def check_prose(self, node: Node) -> None:
        """Unquoted, `What does #define do?` loses its end, and `&mut T` or `!x is true` its first word."""
        if not isinstance(node, ScalarNode) or node.style:
            return
        first = _TAG_OR_ANCHOR.match(self._parsed, node.start_mark.index)
        if first and first[1] not in self._aliases:
            self.error(line_of(node), f"YAML would drop '{first[0]}' from this text; put the text in quotes")
        elif _CUT_AT_HASH.match(self._parsed, node.end_mark.index) and not node.value.endswith((*".?。？",)):
            advice = "put the text in quotes, or a space after the # of a comment"
            self.error(node.end_mark.line + 1, f"YAML would cut this text at its #; {advice}")


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def as_number(text: str) -> float:
    """NaN, which fails every comparison, if it is not one."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and (node.tag.endswith(":null") or not node.value.strip())


def text_of(node: Node) -> str:
    """Composed, since macOS writes é as two characters and names must match."""
    return unicodedata.normalize("NFC", node.value.strip())


def pairs_of(node: Node) -> list[tuple[Node, Node]]:
    """A mapping's keys and values, and then those that it takes from others with `<<`."""
    pairs, merged = [], list[Node]()
    for key, value in node.value if isinstance(node, MappingNode) else ():
        if key.tag.endswith(":merge"):
            merged += value.value if isinstance(value, SequenceNode) else [value]
        else:
            pairs.append((key, value))
    if not merged:
        return pairs
    names = {name_of(key) for key, _ in pairs}
    for key, value in (pair for other in merged for pair in pairs_of(other)):
        if name_of(key) not in names:
            names.add(name_of(key))
            pairs.append((key, value))
    return pairs


class Fields:
    """A mapping whose keys ignore letter case. A value of the wrong shape is reported and read as empty."""

    def __init__(self, node: Node, source: Source) -> None:
        self.source = source
        self.line = line_of(node)
        self.label = ""
        self._keys: dict[str, Node] = {}
        self._values: dict[str, Node] = {}
        self._filled: dict[str, Node] = {}  # the values that are not empty
        for key, value in pairs_of(node):
            if (name := name_of(key)) in self._keys:
                source.error(line_of(key), f"'{name}' appears twice; is the '-' of a new item missing?")
            else:
                self._keys[name], self._values[name] = key, value
                if not is_empty(value):
                    self._filled[name] = value

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def line_of(self, key: str) -> int:
        return line_of(self._keys[key]) if key in self._keys else self.line

    def error(self, key: str, message: str) -> None:
        self.source.error(self.line_of(key), self.label + message)

    def warn(self, key: str, message: str) -> None:
        self.source.warn(self.line_of(key), self.label + message)

    def check_keys(self, required: Collection[str], optional: Collection[str]) -> None:
        for key in required:
            if key not in self._filled:
                self.error(key, f"missing field '{key}'")
        for key in self._keys:
            if key in required or key in optional:
                continue
            if key not in self._filled:
                # `{point: a, b, weight: 5}` is valid YAML that cuts the point at its comma.
                self.error(key, f"'{key}' is not a field; put text that has a comma in quotes")
            else:
                self.warn(key, f"unknown field '{key}'{suggest(key, [*required, *optional])}")

    def text(self, key: str) -> str:
        if (node := self._filled.get(key)) is None:
            return ""
        if not isinstance(node, ScalarNode):
            self.error(key, f"'{key}' must be text; put it in quotes")
            return ""
        return text_of(node)

    def prose(self, key: str) -> str:
        if node := self._values.get(key):
            self.source.check_prose(node)
        return self.text(key)

    def keyword(self, key: str) -> str:
        return folded(self.text(key))

    def items(self, key: str) -> list[Node]:
        """A list's items. A single value counts as a list of one."""
        if (node := self._filled.get(key)) is None:
            return []
        return (
            [item for item in node.value if not is_empty(item)] if isinstance(node, SequenceNode) else [node]
        )

    def is_empty_list(self, key: str) -> bool:
        return isinstance(self._values.get(key), SequenceNode) and not self.items(key)

    def texts(self, key: str) -> tuple[str, ...]:
        if not (items := self.items(key)):
            return ()
        if not all(isinstance(item, ScalarNode) for item in items):
            self.error(key, f"'{key}' must be a list of names")
            return ()
        return tuple(map(text_of, items))


def name_of(key: Node) -> str:
    return key.value.strip().lower() if isinstance(key, ScalarNode) else "?"
