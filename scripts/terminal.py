"""Drive a program in a real pseudo-terminal, for the benchmark and the tests."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Self

import pexpect
import pyte


class Terminal:
    def __init__(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        environment = {**os.environ, "TERM": "xterm-256color", **(env or {})}
        self.started = time.perf_counter()
        self.process = pexpect.spawn(command[0], list(command[1:]), env=environment, dimensions=(24, 80))
        self.process.delaybeforesend = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.close(force=True)

    @property
    def text(self) -> str:
        rows = self._screen.buffer
        return "\n".join("".join(rows[y][x].data for x in range(80)) for y in range(24))

    def send(self, keys: str) -> float:
        sent = time.perf_counter()
        self.process.send(keys)
        return sent

    def paste(self, text: str) -> float:
        return self.send(f"\x1b[200~{text}\x1b[201~")

    def read(self, seconds: float) -> float:
        """Take in what arrives within `seconds`, and give the time at which it did."""
        try:
            data = self.process.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            data = b""
        arrived = time.perf_counter()
        self._stream.feed(data)
        return arrived

    def pause(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def wait_for(self, wanted: str | Callable[[str], bool], timeout: float = 120) -> float:
        """The time at which the output that put it on screen arrived."""
        arrived = start = time.perf_counter()
        while not (wanted in self.text if isinstance(wanted, str) else wanted(self.text)):
            if arrived - start > timeout:
                raise TimeoutError(f"{wanted!r} did not appear on:\n{self.text}")
            try:
                arrived = self.read(1)
            except pexpect.EOF:
                raise EOFError(f"the program ended before {wanted!r} appeared on:\n{self.text}") from None
        return arrived
