"""What each file of a bank was last read as, so that an edit costs only the files that it touched."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

import msgspec
from msgspec import Raw, Struct

from engine.bank.kept import cache_name, keep, key_of, read_kept
from engine.bank.model import Problem
from engine.bank.yaml_fields import Source
from engine.files import MAX_FILE_MB

T = TypeVar("T")


class _Parsed(Struct, frozen=True, array_like=True):
    content: bytes
    context: bytes
    warnings: list[Problem]
    value: Raw


def _content_digest(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MAX_FILE_MB * 1_000_000:
            return hashlib.sha256(path.read_bytes()).digest()
    return None


class ParsedFiles:
    """A file is known by its bytes, never by its dates. One with errors is always read again."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._parsed = (file and read_kept(file, key_of(None), dict[str, _Parsed])) or {}
        self._has_news = False

    @classmethod
    def of_bank(cls, root: Path, cache: Path) -> Self:
        return cls(cache / "banks" / f"{cache_name(root)}.files")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file and self._has_news:
            present = {name: one for name, one in self._parsed.items() if Path(name).exists()}
            keep(self._file, key_of(None), present)

    def read(self, source: Source, kind: type[T], parse: Callable[[Source], T], context: bytes = b"") -> T:
        """`context` stands for all that `parse` depends on besides the file."""
        content = _content_digest(source.path) if self._file else None
        findings, known = source.findings, self._parsed.get(source.name)
        if known and (known.content, known.context) == (content, context):
            findings.warnings += known.warnings
            return msgspec.msgpack.decode(known.value, type=kind)
        errors, warnings = len(findings.errors), len(findings.warnings)
        value = parse(source)
        # An editor may have saved the file meanwhile.
        if content and len(findings.errors) == errors and content == _content_digest(source.path):
            encoded = Raw(msgspec.msgpack.encode(value))
            self._parsed[source.name] = _Parsed(content, context, findings.warnings[warnings:], encoded)
            self._has_news = True
        return value
