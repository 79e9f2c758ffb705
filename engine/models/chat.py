"""One chat completion, whole or streamed, from any OpenAI-compatible endpoint."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import openai

from engine.endpoint import Endpoint, origin
from engine.grading.llm_judge import LlmError
from engine.grading.prompts import Messages
from engine.grading.score import Usage
from engine.providers import JsonMode
from engine.text import printable, width

_PLAINER: dict[JsonMode, JsonMode] = {"json_schema": "json_object", "json_object": "text"}
_CONNECT_SECONDS = 5
# No tokeniser packs more than this into a token, and no server's window is smaller than this.
_WIDTH_A_TOKEN, _SMALLEST_WINDOW = 6, 1500
_STREAM_OPTIONS = "stream_options"


def _usage(counted: Any, started: float) -> Usage:
    sent, received = (counted.prompt_tokens or 0, counted.completion_tokens or 0) if counted else (0, 0)
    return Usage(int(sent), int(received), round(time.monotonic() - started, 3))


class ChatClient:
    def __init__(self, endpoint: Endpoint) -> None:
        self.url = endpoint.url
        self._endpoint = endpoint
        self._json_mode = endpoint.provider.json_mode
        self._options: dict[str, Any] = {
            **endpoint.provider.extra_body,
            _STREAM_OPTIONS: {"include_usage": True},
        }
        if endpoint.provider.takes_temperature:
            self._options["temperature"] = 0
        key = endpoint.key or "none"  # the client would take an absent key from the environment
        # The client also sends these from the environment, to whatever host it is given.
        custom = (
            line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
        )
        unwanted = ["OpenAI-Organization", "OpenAI-Project", *(name for name in custom if name)]
        headers: dict[str, Any] = {name: openai.omit for name in unwanted if name.lower() != "authorization"}
        is_local = urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1")
        self._client = openai.OpenAI(
            api_key=key,
            base_url=self.url,
            default_headers=headers | {"Authorization": f"Bearer {key}"},
            timeout=openai.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
            max_retries=0,  # the local judge is quicker than a second try
            # A system proxy would swallow calls to this machine; a redirect would send the answer elsewhere.
            http_client=openai.DefaultHttpxClient(trust_env=not is_local, follow_redirects=False),
        )

    @cached_property
    def model(self) -> str:
        if self._endpoint.model:
            return self._endpoint.model
        with self._explaining_failures():
            served = [self.redacted(model.id) for model in self._client.models.list().data]
        if len(served) != 1:
            raise LlmError(
                f"set llm_model to one of the server's models: {', '.join(served[:8]) or 'it has none'}"
            )
        return served[0]

    def ask(self, messages: Messages, schema: dict[str, object] | None) -> tuple[str, Usage]:
        model, started = self.model, time.monotonic()
        with self._explaining_failures():
            completion = self._within_time(self._complete, model, messages, schema)
            reply = completion.choices[0].message.content or ""
            usage = _usage(completion.usage, started)
        # Ollama drops part of a long prompt and says nothing, except in this count.
        at_least = sum(width(message["content"]) for message in messages) // _WIDTH_A_TOKEN
        if at_least > _SMALLEST_WINDOW and 0 < usage.prompt_tokens < at_least:
            raise LlmError("the server cut the prompt short; raise its context length")
        return self.redacted(str(reply)), usage

    def stream(self, messages: Messages) -> Iterator[str | Usage]:
        """The reply in pieces, and then what it cost. The time-out is for the wait for each piece."""
        model, started, counted = self.model, time.monotonic(), None
        with self._explaining_failures():
            events = self._complete(model, messages, None, stream=True)
            try:
                while event := self._within_time(next, events, None):
                    counted = event.usage or counted
                    yield printable("".join(choice.delta.content or "" for choice in event.choices or ()))
            finally:
                events.close()
            yield _usage(counted, started)

    def _within_time(self, call: Callable[..., Any], *arguments: object) -> Any:
        """The client's time-out is for each read, and a busy server may send blank lines for minutes."""
        pool = ThreadPoolExecutor(1)
        pending = pool.submit(call, *arguments)
        pool.shutdown(wait=False)
        return pending.result(self._endpoint.timeout)

    def _complete(
        self, model: str, messages: Any, schema: dict[str, object] | None, *, stream: bool = False
    ) -> Any:
        """When the server refuses an option, do without it from then on."""
        while True:
            body = {name: value for name, value in self._options.items() if stream or name != _STREAM_OPTIONS}
            if schema and self._json_mode != "text":
                named = {"json_schema": {"name": "verdicts", "strict": True, "schema": schema}}
                body["response_format"] = {"type": self._json_mode} | (
                    named if self._json_mode == "json_schema" else {}
                )
            try:
                return self._client.chat.completions.create(
                    model=model, messages=messages, extra_body=body, stream=stream
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as refusal:
                complaint = str(refusal).lower()
                if refused := next((name for name in self._options if name in complaint), None):
                    del self._options[refused]
                elif "response_format" in body and any(
                    word in complaint for word in ("format", "schema", "json_")
                ):
                    self._json_mode = _PLAINER[self._json_mode]
                else:
                    raise

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except (openai.APITimeoutError, TimeoutError):
            cause = f"did not answer within {self._endpoint.timeout} s"
        except openai.APIConnectionError:
            cause = "cannot be reached"
        except openai.APIStatusError as error:
            detail = error.body.get("message") if isinstance(error.body, dict) else error.body
            meaning = {401: "refused the key", 429: "is over its rate limit or quota"}.get(
                error.status_code, "failed"
            )
            cause = f"{meaning} (HTTP {error.status_code}) {self.redacted(str(detail or ''))[:200]}".strip()
        except (openai.OpenAIError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
            cause = "does not answer like an OpenAI-compatible API; the address often ends in /v1"
        else:
            return
        raise LlmError(f"{origin(self.url)} {cause}") from None

    def redacted(self, text: str) -> str:
        """Servers quote a key that they refuse. A very short one is a placeholder, and may be a word."""
        key = self._endpoint.key
        text = printable(text)  # first, or taking a character out later could put the key together
        return text.replace(key, "[key]") if len(key) >= 8 else text
