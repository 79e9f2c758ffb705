"""Sentences and sizes of mixed Chinese and English text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

Lang = Literal["zh", "en"]
Span = tuple[int, int]

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
HAN_CHARACTER = re.compile(f"[{HAN}]")
_HAN_RUN = re.compile(f"[{HAN}]+")
_LATIN_WORD = re.compile("[A-Za-z]+")
_CLOSERS = "[\"')”’）」』]*"
# A Latin stop ends a sentence only before a space, so `A.onPause` and `3.11` stay whole.
SENTENCE_END = re.compile(
    rf"[。！？]+{_CLOSERS}|(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!^\d)[.!?]{_CLOSERS}(?=\s|[{HAN}])", re.MULTILINE
)

# Control characters, those that reorder text, and those that XML or UTF-8 cannot hold.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Without the characters that would steer a terminal."""
    return UNPRINTABLE.sub("", text)


def folded(word: str) -> str:
    """A keyword, in whatever letter case and width it was typed."""
    return unicodedata.normalize("NFKC", word).casefold()


def width(text: str) -> int:
    """A size that is fair to both languages: a Chinese character counts as two letters."""
    return len(text) if text.isascii() else 2 * len(text) - len(_HAN_RUN.sub("", text))


def guess_lang(text: str) -> Lang:
    """Chinese technical text is full of English terms, so a modest share of Chinese decides."""
    return "zh" if 2 * len(HAN_CHARACTER.findall(text)) > len(_LATIN_WORD.findall(text)) else "en"


def split_after(pattern: re.Pattern[str], text: str, within: Span) -> Iterator[Span]:
    """Cut a stretch of text after each match. The pieces are trimmed and never blank."""
    start, stop = within
    for end in [*(match.end() for match in pattern.finditer(text, start, stop)), stop]:
        piece = text[start:end]
        if piece.strip():
            yield end - len(piece.lstrip()), start + len(piece.rstrip())
        start = end


def sentence_spans(text: str, within: Span | None = None) -> list[Span]:
    return list(split_after(SENTENCE_END, text, within or (0, len(text))))


def pack(spans: Sequence[Span], size: Callable[[Span], int], limit: int) -> Iterator[Span]:
    """Join neighbours into runs of at most `limit`. A run repeats the last span of the one before
    when there is room; a span over the limit stands alone."""
    sizes = [size(span) for span in spans]
    first = 0
    while first < len(spans):
        last, total = first, sizes[first]
        while last + 1 < len(spans) and total + sizes[last + 1] <= limit:
            last += 1
            total += sizes[last]
        yield spans[first][0], spans[last][1]
        if last + 1 == len(spans):
            return
        overlaps = last > first and sizes[last] + sizes[last + 1] <= limit
        first = last if overlaps else last + 1


def fenced(code: str, language: str = "") -> str:
    """A Markdown code block, whose fence is longer than any run of backticks inside it."""
    fence = "`" * max([2, *map(len, re.findall("`+", code))]) + "`"
    return f"{fence}{language}\n{code}\n{fence}"
