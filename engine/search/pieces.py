"""Embed chunks in pieces that fit the embedder's window, each under its heading path."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from engine.bank.model import Chunk
from engine.search.memo import OnProgress, remembered
from engine.text import SENTENCE_END

Vectors = NDArray[np.float32]

_BOUNDARIES = (re.compile(r"\n\s*\n"), SENTENCE_END, re.compile(r"\n"), re.compile(r"\s"))


class Embedder(Protocol):
    name: str  # changes when the weights do
    dimensions: int

    def fits(self, text: str) -> bool: ...

    def embed_query(self, query: str) -> Vectors: ...

    def embed_passages(self, texts: Sequence[str]) -> Vectors: ...


def _fitting(headings: str, text: str, embedder: Embedder) -> Iterator[str]:
    """Halve the text until it fits, as near to its middle as a paragraph, sentence, line or word ends."""
    whole = f"{headings}\n{text}".strip()
    if embedder.fits(whole):
        yield whole
    elif len(headings) > len(text):
        yield from _fitting(headings[len(headings) // 2 + 1 :], text, embedder)
    else:
        middle = len(text) // 2
        for boundary in _BOUNDARIES:
            if ends := [end.end() for end in boundary.finditer(text, middle // 2, middle * 3 // 2)]:
                break
        cut = min(ends, key=lambda end: abs(end - middle), default=middle)
        yield from _fitting(headings, text[:cut], embedder)
        yield from _fitting(headings, text[cut:], embedder)


def embed_chunks(
    chunks: Sequence[Chunk], embedder: Embedder, cache: Path, on_progress: OnProgress
) -> list[Vectors]:
    """For each chunk, a row for each of its pieces, and for each way in which it is asked."""
    parts = {line: ("", line) for chunk in chunks for line in chunk.asked_as}
    parts |= {chunk.searchable: ("\n".join(chunk.headings), chunk.text) for chunk in chunks}

    def embed(texts: list[str]) -> list[bytes]:
        groups = [list(_fitting(*parts[text], embedder)) for text in texts]
        rows = iter(embedder.embed_passages([piece for group in groups for piece in group]))
        return [b"".join(row.tobytes() for row in islice(rows, len(group))) for group in groups]

    file = cache / f"embeddings-{embedder.name}.db"
    blobs = dict(zip(parts, remembered(list(parts), embed, file, on_progress), strict=True))
    joined = (b"".join(blobs[text] for text in (chunk.searchable, *chunk.asked_as)) for chunk in chunks)
    return [np.frombuffer(blob, np.float32).reshape(-1, embedder.dimensions) for blob in joined]
