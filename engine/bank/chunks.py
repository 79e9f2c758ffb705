"""Cut notes into chunks by heading, and chunks into excerpts of whole sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from markdown_it import MarkdownIt

from engine.bank.model import Chunk, Note
from engine.text import Span, pack, sentence_spans, width

# About 350 Chinese characters or 115 English words: one idea, and half a small screen.
EXCERPT_WIDTH = 700

_KEPT_WHOLE = {"fence", "code_block", "table_open"}
_PROSE = {"paragraph_open", "html_block"}
_parser = MarkdownIt("commonmark").enable("table").disable("inline")


def _line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


def _sections(body: str, line_starts: list[int]) -> Iterator[tuple[tuple[str, ...], list[Span]]]:
    """Each section's heading path, with the sentences, code blocks and tables in it."""
    headings: list[tuple[str, str]] = []
    units: list[Span] = []
    tokens = _parser.parse(body)
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        start, end = (min(line_starts[line], len(body)) for line in token.map)
        if token.type == "heading_open":
            yield tuple(title for _, title in headings), units
            units = []
            headings = [heading for heading in headings if heading[0] < token.tag]
            headings.append((token.tag, tokens[index + 1].content))
        elif token.type in _KEPT_WHOLE:
            units.append((start, start + len(body[start:end].rstrip())))
        elif token.type in _PROSE:
            units += sentence_spans(body, (start, end))
    yield tuple(title for _, title in headings), units


def statements(text: str) -> list[Span]:
    """What can be quoted alone: a sentence, a code block or a table."""
    return [span for _, units in _sections(text, _line_starts(text)) for span in units]


def chunk_note(note: Note, limit: int) -> list[Chunk]:
    """A section wider than `limit` is cut between sentences."""
    body = note.body
    line_starts = _line_starts(body)

    def line_at(offset: int) -> int:
        return note.first_line + bisect_right(line_starts, offset) - 1

    def size(span: Span) -> int:
        return width(body[span[0] : span[1]])

    chunks: list[Chunk] = []
    for headings, units in _sections(body, line_starts):
        asked_as = note.asked_as.get(headings[-1].lower(), ()) if headings else ()
        if note.title and headings[:1] != (note.title,):
            headings = (note.title, *headings)
        for start, end in pack(units, size, limit):
            inside = units[bisect_left(units, (start,)) : bisect_left(units, (end,))]
            spans = tuple((first - start, last - start) for first, last in pack(inside, size, EXCERPT_WIDTH))
            chunks.append(
                Chunk(
                    id=f"{note.id}#{len(chunks) + 1}",
                    doc=note.id,
                    path=note.path,
                    lines=(line_at(start), line_at(end - 1)),
                    headings=headings,
                    lang=note.lang,
                    text=body[start:end],
                    excerpt_spans=spans if len(spans) > 1 else (),
                    asked_as=asked_as,
                )
            )
    return chunks
