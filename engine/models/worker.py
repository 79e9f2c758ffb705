"""The worker process: requests on stdin, replies and progress on stdout."""

import logging
import os
import sys
import threading
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from engine.errors import UserError
from engine.home import Home
from engine.models.protocol import Reply, Request, Status, Streamed
from engine.models.service import Service
from engine.search.ask.answer import Claim
from engine.settings import Settings


def main(settings_json: str, *folders: str) -> None:
    # Libraries print. Give them the log as their stdout, and keep the real one for replies.
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # On Windows, importing numpy hangs while another thread waits on stdin.
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    if hasattr(os, "nice"):
        os.nice(10)  # typing comes first
    lock = threading.Lock()

    def send(message: Reply | Status | Streamed) -> None:
        with lock:
            channel.write(msgspec.json.encode(message) + b"\n")
            channel.flush()

    def reply(request_id: int, future: Future[Any]) -> None:
        error = future.exception()
        if error is None:
            send(Reply(request_id, msgspec.Raw(msgspec.json.encode(future.result()))))
            return
        if not isinstance(error, UserError):
            logging.error("A task failed", exc_info=error)
        send(Reply(request_id, error=str(error) or type(error).__name__))

    def stream(request_id: int, claim: Claim) -> None:
        send(Streamed(request_id, claim))

    try:
        service = Service(Home(*map(Path, folders)), msgspec.json.decode(settings_json, type=Settings), send)
        for line in requests:
            request = msgspec.json.decode(line, type=Request)
            future = service.submit(request.task, partial(stream, request.id))
            future.add_done_callback(partial(reply, request.id))
    except Exception:
        logging.exception("The worker stopped")
    # Stdin ends when the parent does, however it died. Work in hand is only a cache, so do not wait for it.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
