"""Compose YAML within limits, so that no file can exhaust the stack, memory or time."""

import re
from itertools import chain

import yaml
from yaml import MappingNode, Mark, Node, ScalarNode

MAX_DEPTH = 50
MAX_VALUES = 1_000_000
MAX_REPEATED_CHARS = 5_000_000
_LEAST_CHARS = 20  # that a repeated value counts as, since even an empty one takes time to read

_ANCHOR = re.compile(r"&[0-9A-Za-z_-]")
# Values stay text, so these are the only meanings that an unquoted one can have.
_PLAIN_TAGS = {"<<": "tag:yaml.org,2002:merge"} | dict.fromkeys(
    ("", "~", "null", "Null", "NULL"), "tag:yaml.org,2002:null"
)
_TOO_DEEP = f"this is nested deeper than the limit of {MAX_DEPTH} levels"


class LimitError(Exception):
    def __init__(self, mark: Mark | None, message: str) -> None:
        super().__init__(message)
        self.line: int = mark.line + 1 if mark else 1


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """The composer calls these two round every node anyway, so counting needs no pass of its own."""

    _depth = _values = 0

    def descend_resolver(self, parent: Node | None, index: object) -> None:
        self._depth += 1
        self._values += 1
        if self._depth > MAX_DEPTH and parent:
            raise LimitError(parent.start_mark, _TOO_DEEP)
        if self._values > MAX_VALUES:
            mark = parent.start_mark if parent else None
            raise LimitError(
                mark,
                f"the file has more than the limit of {MAX_VALUES:,} values; split it",
            )

    def ascend_resolver(self) -> None:
        self._depth -= 1

    def resolve(self, kind: type[Node], value: str | None, implicit: tuple[bool, bool]) -> str:
        return _PLAIN_TAGS[value] if value in _PLAIN_TAGS and implicit[0] else "?"


def _check_aliases(documents: list[Node]) -> None:
    """Follow every alias as a reader would, and stop at the first limit."""
    seen: set[Node] = set()
    repeated = 0

    def visit(node: Node, above: tuple[Node, ...], holder: Node) -> None:
        """An alias has no line of its own, so `holder` is the nearest node that is not repeated."""
        nonlocal repeated
        if node not in seen:
            seen.add(holder := node)
        elif node in above:
            raise LimitError(holder.start_mark, "an alias here refers to the value that it is in")
        else:
            repeated += max(len(node.value), _LEAST_CHARS)
        if repeated > MAX_REPEATED_CHARS:
            raise LimitError(
                holder.start_mark, f"aliases repeat more than the limit of {MAX_REPEATED_CHARS:,} characters"
            )
        if len(above) >= MAX_DEPTH:
            raise LimitError(holder.start_mark, _TOO_DEEP)
        if not isinstance(node, ScalarNode):
            above = (*above, node)
            for child in chain.from_iterable(node.value) if isinstance(node, MappingNode) else node.value:
                visit(child, above, holder)

    for document in documents:
        visit(document, (), document)


def compose(text: str) -> list[Node]:
    try:
        documents = list(yaml.compose_all(text, Loader=_Loader))
    except yaml.MarkedYAMLError as error:
        # libyaml scans ahead, so a limit of its own can come first.
        if "nesting depth" in (error.problem or ""):
            raise LimitError(error.problem_mark, _TOO_DEEP) from error
        raise
    if "*" in text and _ANCHOR.search(text):
        _check_aliases(documents)
    return documents
