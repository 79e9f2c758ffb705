"""Reading the text files that people write, and writing files for them."""

import math
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from engine.errors import UserError

MAX_FILE_MB = 20
_BLOCK_BYTES = 1 << 16
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(data: bytes | bytearray) -> str:
    """Bytes as an editor saved them, as text with \\n line ends."""
    from charset_normalizer import from_bytes

    # Code and symbols such as → look like noise to the library, so noise must not count against UTF-8.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = next((match for match in found if "utf_8" in match.could_be_from_charset), found.best())
    if best is None:
        raise UserError("this is not text; save it as UTF-8")
    return str(best).replace("\r\n", "\n").replace("\r", "\n")


def read_stream(stream: BinaryIO, limit_mb: float = MAX_FILE_MB) -> str:
    """A pipe has no size to ask for, so the limit is applied while reading."""
    data = bytearray()
    while block := stream.read(_BLOCK_BYTES):
        data += block
        _check_size(len(data), limit_mb)
    return decode(data)


def _check_size(size: int, limit_mb: float) -> None:
    if size > limit_mb * 1_000_000:
        raise UserError(f"the file is larger than the limit of {limit_mb} MB")


def read_text(path: Path, limit_mb: float = MAX_FILE_MB) -> str:
    """The file's text. The error gives the cause; the caller adds the place."""
    try:
        _check_size(path.stat().st_size, limit_mb)
        with path.open("rb") as file:
            return read_stream(file, limit_mb)
    except OSError as error:
        raise UserError(f"cannot read the file: {error.strerror}") from error


def read_named(path: Path, limit_mb: float = MAX_FILE_MB) -> str:
    """The file's text. The error names the file."""
    try:
        return read_text(path, limit_mb)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk does not take the earlier file with it."""
    target = Path(os.path.realpath(path))  # a link stays a link
    aside = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        aside.write_bytes(data)
        if target.exists():
            shutil.copymode(target, aside)
        aside.replace(target)
    except OSError as error:
        with suppress(OSError):
            aside.unlink()
        raise UserError(f"{path}: cannot write the file: {error.strerror}") from error
