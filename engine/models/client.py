"""The app's handle on the worker process. No call here waits for the worker."""

import itertools
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import astuple
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, get_args

import msgspec

from engine.bank.model import Question, Written
from engine.errors import UserError
from engine.grading.score import Grade
from engine.home import Home
from engine.models.protocol import (
    Ask,
    Comment,
    DraftRubric,
    FindPassages,
    JudgeAnswer,
    JudgeChoice,
    LookUp,
    Part,
    ProbeEndpoint,
    Reply,
    Request,
    Search,
    Status,
    Streamed,
    Task,
    Warm,
)
from engine.search.ask.answer import Answer, Claim
from engine.search.results import Found, Match, Passage
from engine.settings import Settings

_NO_TELEMETRY = {"HF_HUB_DISABLE_TELEMETRY": "1", "ANONYMIZED_TELEMETRY": "False"}
# A bar that cannot be drawn in the log, because the disk is full, would fail the load that it shows.
_NO_BARS = {"HF_HUB_DISABLE_PROGRESS_BARS": "1"}
# What `start_new_session` and the worker's own `nice` do elsewhere.
_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0) | getattr(
    subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0
)
_LOG_BYTES = 1_000_000
_MESSAGE = msgspec.json.Decoder(Reply | Status | Streamed)

OnClaim = Callable[[Claim], object]  # called from another thread


class WorkerStopped(UserError):
    """The process ended with the task in hand."""


class ModelWorker:
    """Starts the process on first use, and again after it dies. A failed task's future raises UserError."""

    def __init__(self, home: Home, settings: Settings) -> None:
        self.settings = settings
        self.status: dict[Part, Status] = {part: Status(part) for part in get_args(Part)}
        self.on_change: Callable[[], object] = lambda: None  # called from another thread
        self._home = home
        self._connection: _Connection | None = None

    def warm(self, root: str) -> Future[None]:
        return self._send(Warm(root), None)

    def judge(
        self, question: Question, answer: str, root: str = "", judge: JudgeChoice = "chosen"
    ) -> Future[Grade]:
        return self._send(JudgeAnswer(question, answer, root, judge), Grade)

    def comment(self, question: Question, answer: str, root: str) -> Future[str]:
        return self._send(Comment(question, answer, root), str)

    def draft(self, question: str, note: str) -> Future[Written | None]:
        return self._send(DraftRubric(question, note), Written | None)

    def test_endpoint(self) -> Future[Grade]:
        return self._send(ProbeEndpoint(), Grade)

    def passages(self, root: str, question: Question, *, use_vectors: bool) -> Future[list[Passage]]:
        return self._send(FindPassages(root, question, use_vectors), list[Passage])

    def search(self, task: Search) -> Future[list[Found]]:
        return self._send(task, list[Found])

    def look_up(self, task: LookUp) -> Future[list[Match]]:
        return self._send(task, list[Match])

    def ask(self, task: Ask, on_claim: OnClaim | None = None) -> Future[Answer]:
        return self._send(task, Answer, on_claim)

    def stop(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
        self.status = {part: Status(part) for part in self.status}

    def _send(self, task: Task, result_type: Any, on_claim: OnClaim | None = None) -> Future[Any]:
        if self._connection is None or self._connection.ended:
            self.stop()
            self._connection = _Connection(self._home, self.settings, self.status, lambda: self.on_change())
        return self._connection.send(task, result_type, on_claim)


def _open_log(path: Path) -> AbstractContextManager[IO[bytes] | int]:
    """Appended to, since it may hold why the last worker stopped. The models can do without one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("wb" if path.exists() and path.stat().st_size > _LOG_BYTES else "ab")
    except OSError:
        return nullcontext(subprocess.DEVNULL)


class _Connection:
    def __init__(
        self, home: Home, settings: Settings, status: dict[Part, Status], on_change: Callable[[], object]
    ) -> None:
        self.ended = False
        self._status = status
        self._on_change = on_change
        self._death_notice = f"the model process stopped; see {home.worker_log}"
        self._ids = itertools.count()
        self._lock = threading.Lock()
        self._waiting: dict[int, tuple[Future[Any], Any, OnClaim | None]] = {}
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        # -P keeps a folder named `engine` in the user's directory from being imported.
        command = [sys.executable, "-P", "-m", "engine.models.worker"]
        try:
            with _open_log(home.worker_log) as log:
                self._process = subprocess.Popen(
                    [*command, msgspec.json.encode(settings).decode(), *map(str, astuple(home))],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    env=os.environ | _NO_TELEMETRY | _NO_BARS | {"PYTHONUTF8": "1"},
                    start_new_session=True,  # Ctrl+C is for the parent to handle
                    creationflags=_ON_WINDOWS,
                )
        except OSError as error:
            raise UserError(f"cannot start the model process: {error}") from error
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, task: Task, result_type: Any, on_claim: OnClaim | None) -> Future[Any]:
        future: Future[Any] = Future()
        with self._lock:
            if self.ended:
                future.set_exception(WorkerStopped(self._death_notice))
            else:
                request = Request(next(self._ids), task)
                self._waiting[request.id] = (future, result_type, on_claim)
                self._outbox.put(msgspec.json.encode(request) + b"\n")
        return future

    def close(self) -> None:
        self._on_change = lambda: None
        self._process.kill()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:  # the reader reports a dead worker
            while (line := self._outbox.get()) is not None:
                pipe.write(line)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        # A worker that is killed can leave half a line.
        with suppress(msgspec.DecodeError), self._process.stdout as pipe:
            for line in pipe:
                self._receive(_MESSAGE.decode(line))
                self._on_change()
        self._process.kill()
        self._process.wait()
        with self._lock:
            self.ended = True
        self._outbox.put(None)
        for part in ("judge", "search"):
            self._status[part] = Status(part, "failed", error=self._death_notice)
        for future, *_ in self._waiting.values():
            future.set_exception(WorkerStopped(self._death_notice))
        self._on_change()

    def _receive(self, message: Reply | Status | Streamed) -> None:
        if isinstance(message, Status):
            self._status[message.part] = message
            return
        future, result_type, on_claim = self._waiting[message.id]
        if isinstance(message, Streamed):
            if on_claim:
                on_claim(message.claim)
            return
        if message.error is None:
            future.set_result(msgspec.json.decode(message.result, type=result_type))
        else:
            future.set_exception(UserError(message.error))
        del self._waiting[message.id]
