"""Work on a bank that is kept for the next run. Whatever is stale, damaged or unreadable is done again."""

import hashlib
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.errors import UserError
from engine.files import write_whole

T = TypeVar("T")

_ENGINE = Path(__file__).parents[1]
_LIBRARIES = ("yaml", "charset_normalizer", "markdown_it", "opencc", "snowballstemmer")
_VERSIONS_KEPT = 3  # a bank is searched with and without its everyday lines, and with settings on trial


def cache_name(root: Path | str) -> str:
    return hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


def file_stamps(paths: Iterable[Path]) -> list[tuple[bytes, int, int, int]]:
    """Each file's name and size, and when its content and its attributes last changed."""
    stamps = []
    for path in paths:
        with suppress(OSError):
            stat = path.stat()
            stamps.append((os.fsencode(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return stamps


@cache
def _code_stamp() -> bytes:
    ours = sorted(path for folder in ("", "bank", "search") for path in (_ENGINE / folder).glob("*.py"))
    theirs = [Path(spec.origin) for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    return msgspec.msgpack.encode(file_stamps([*ours, *theirs]))


def key_of(inputs: object) -> bytes:
    """Changes when the inputs do, or the code that works on them."""
    key = hashlib.sha256(_code_stamp())
    key.update(msgspec.msgpack.encode(inputs))
    return key.digest()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def read_kept(file: Path, key: bytes, kind: type[T]) -> T | None:
    with suppress(OSError, ValueError, msgspec.DecodeError), file.open("rb", buffering=0) as kept:
        if kept.read(len(key)) == key and kept.read(4) == _checksum(data := kept.read()):
            return msgspec.msgpack.decode(data, type=kind)
    return None


def keep(file: Path, key: bytes, value: object) -> None:
    data = msgspec.msgpack.encode(value)
    with suppress(UserError):
        write_whole(file, key + _checksum(data) + data)


def made_once(folder: Path, inputs: object, kind: type[T], make: Callable[[], T]) -> T:
    """What `make` gives for these inputs. The folder holds only the latest few."""
    key = key_of(inputs)
    file = folder / key.hex()[:16]
    if (value := read_kept(file, key, kind)) is None:
        keep(file, key, value := make())
        with suppress(OSError):
            for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
                old.unlink()
    return value
