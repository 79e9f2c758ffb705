"""A text PDF as blocks. It has only lines, so its structure comes from how they begin and end."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from engine.bank.importing import wording
from engine.bank.importing.blocks import INLINE_LEVEL, Block, Document, unwrapped
from engine.errors import UserError
from engine.text import width

MAX_PDF_MB = 100

_PAGE_NUMBER = re.compile(r"[-–\s]*(?:(?:page|第)\s*)?\d+(?:\s*(?:/|of)\s*\d+)?\s*页?[-–\s]*", re.IGNORECASE)
_CONTENTS_LINE = re.compile(r"(?:[.·…]\s?+){4}\s*+\d++$")
_BULLET = re.compile(r"[•·●▪◦*-]\s*")
_STOPS = tuple("。.!！?？:：")
_LONGEST_TITLE = 50


def pdf_pages(path: Path) -> list[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        if path.stat().st_size > MAX_PDF_MB * 1_000_000:
            raise ValueError(f"it is larger than the limit of {MAX_PDF_MB} MB")
        pages = [page.extract_text() for page in PdfReader(path).pages]
    except Exception as error:  # a damaged PDF raises almost anything
        raise UserError(f"cannot read the PDF: {error}") from error
    if not any(page.strip() for page in pages):
        raise UserError("the PDF has no text; if it is a scan, run OCR on it first")
    # Some fonts map Chinese characters to the look-alike Kangxi radicals, and fi to a ligature.
    return [
        re.sub("[\u2e80-\u2fdf\ufb00-\ufb06]", lambda sign: normalize("NFKC", sign[0]), page)
        for page in pages
    ]


def read_pdf(path: Path) -> Document:
    lines = [
        (line.strip(), number)
        for number, page in enumerate(pdf_pages(path), 1)
        for line in page.split("\n")
        if line.strip() and not _PAGE_NUMBER.fullmatch(line) and not _CONTENTS_LINE.search(line.strip())
    ]
    return Document(list(_blocks(lines)), unit="page")


def _blocks(lines: list[tuple[str, int]]) -> Iterator[Block]:
    full = 0.75 * max((width(line) for line, _ in lines), default=0)
    runs: list[tuple[str, int]] = []
    goes_on = False
    for line, page in lines:
        prefixed = wording.QUESTION_PREFIX.match(line) or wording.ANSWER_PREFIX.match(line)
        if goes_on and not (prefixed or wording.is_numbered(line) or _BULLET.match(line)):
            runs[-1] = (f"{runs[-1][0]}\n{line}", runs[-1][1])
        else:
            runs.append((line, page))
        goes_on = width(line) >= full and not line.endswith(_STOPS)
    for run, page in runs:
        text = unwrapped(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", run))
        is_numbered_ask = (
            wording.is_numbered(text) and wording.asks(wording.title_of(text)) and width(text) < 100
        )
        if wording.QUESTION_PREFIX.match(text) or wording.ends_as_question(text) or is_numbered_ask:
            yield Block("heading", text, page, INLINE_LEVEL, is_question=True)
        elif bullet := _BULLET.match(text):
            yield Block("item", text[bullet.end() :], page, 1)
        elif width(text) <= _LONGEST_TITLE and not re.search(r"[。.,，;；:：={}()]", wording.title_of(text)):
            yield Block("heading", text, page, 2)
        else:
            yield Block("paragraph", wording.ANSWER_PREFIX.sub("", text), page)
