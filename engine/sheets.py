"""CSV and XLSX files as records: find the header, and name each cell's place."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.errors import UserError
from engine.files import MAX_FILE_MB, read_named
from engine.text import folded

MAX_CELLS = 500_000
_TITLE_ROWS = 30  # above the header


class Value(NamedTuple):
    content: str | list[str]
    place: str
    flaw: str = ""  # why it cannot be trusted, which matters only if it is used


class Record(NamedTuple):
    values: list[tuple[str, Value]]  # by column name, as written
    place: str
    row: int = 0


class Row(NamedTuple):
    number: int
    cells: list[str]
    flaws: dict[int, str]


IsHeader = Callable[[list[str]], bool]


class CellCount:
    """Of one file, so that reading stops at the limit."""

    def __init__(self) -> None:
        self._cells = 0.0

    def add(self, cells: int, source: str, row: int) -> None:
        self._cells += cells or 0.1  # a sheet may be formatted down to its millionth row
        if self._cells > MAX_CELLS:
            raise UserError(
                f"{source}: row {row}: the file has more than the limit of {MAX_CELLS:,} cells;"
                " delete the unused rows and columns, or split it"
            )


@lru_cache(maxsize=256)
def column_key(name: str) -> str:
    """`Case ID*`, `case-id` and `case_id (required)` are one name, and so are a singular and its plural."""
    return re.sub(r"\([^()]*\)|[\W_]", "", folded(name)).removesuffix("s")


def read_csv(path: Path, is_header: IsHeader) -> list[Record] | None:
    """None if no row is a header. The separator is whichever one makes a header."""
    text = read_named(path)
    csv.field_size_limit(MAX_FILE_MB * 1_000_000)
    for delimiter in ",;\t|":
        start = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        if any(len(cells) <= MAX_CELLS and is_header(cells) for cells in islice(start, _TITLE_ROWS)):
            return _records_of([(str(path), list(_csv_rows(text, delimiter, str(path))))], is_header)
    return None


def _csv_rows(text: str, delimiter: str, source: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    count, number = CellCount(), 0
    try:
        for number, cells in enumerate(reader, 1):
            count.add(len(cells), source, number)
            if any(stripped := [cell.strip() for cell in cells]):
                yield Row(number, stripped, {})
    except csv.Error as error:
        advice = 'close each quotation mark, and write one inside a cell as ""'
        raise UserError(f"{source}: row {number + 1}: {error}; {advice}") from error


def read_xlsx(path: Path, is_header: IsHeader) -> list[Record] | None:
    """The records of every visible sheet that has a header; None if none has."""
    from engine.workbooks import visible_sheets

    return _records_of(visible_sheets(path), is_header)


def _records_of(tables: Iterable[tuple[str, list[Row]]], is_header: IsHeader) -> list[Record] | None:
    found, count = [], CellCount()
    for source, rows in tables:
        if header := next((row for row in rows[:_TITLE_ROWS] if is_header(row.cells)), None):
            found.append(_records(rows, header, source, count))
    return [record for records in found for record in records] if found else None


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _records(rows: list[Row], header: Row, source: str, count: CellCount) -> Iterator[Record]:
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    columns = [
        (at, name, f"column {_letters(at)} ({name[:60]})") for at, name in enumerate(header.cells) if name
    ]
    usual = max(
        [len(header.cells), *(size for size, _ in Counter(len(r.cells) for r in body).most_common(1))]
    )
    for row in body:
        place = f"{source}: row {row.number}"
        if len(row.cells) > usual or any(row.cells[len(header.cells) :]):
            raise UserError(
                f"{place}, column {_letters(len(header.cells))}: more cells than the header has;"
                " put quotation marks round a cell that holds the separator"
            )
        count.add(len(columns), source, row.number)
        values = [
            (name, Value("".join(row.cells[at : at + 1]), f"{place}, {column}", row.flaws.get(at, "")))
            for at, name, column in columns
        ]
        yield Record(values, place, row.number)
