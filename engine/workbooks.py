"""An XLSX file's sheets as rows of text. They are streamed, since a few bytes can span a billion cells."""

import re
import warnings
from bisect import bisect_left, bisect_right
from contextlib import closing
from operator import attrgetter
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import SHEET_MAIN_NS

from engine.errors import UserError
from engine.sheets import MAX_CELLS, CellCount, Row

_MAX_UNZIPPED_MB = 50
_ELEMENTS_A_CELL = 4  # the cell, its value, its shared string and that string's text
_ROW, _MERGE, _FORMULA, _VALUE = (f"{{{SHEET_MAIN_NS}}}{name}" for name in ("row", "mergeCell", "f", "v"))
_number = attrgetter("number")


def visible_sheets(path: Path) -> list[tuple[str, list[Row]]]:
    """Each one's place, and its rows that are not empty."""
    try:
        _check_size(path)
        with (
            warnings.catch_warnings(action="ignore"),  # about styles and extensions
            closing(load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book,
        ):
            count = CellCount()
            sheets = {f"{path}: sheet '{s.title}'": s for s in book.worksheets if s.sheet_state == "visible"}
            return [(place, _rows(sheet, place, count)) for place, sheet in sheets.items()]
    except UserError:
        raise
    except Exception as error:  # the zip, the XML and openpyxl share no base class
        raise UserError(
            f"{path}: cannot read it as a workbook ({error}); save it as .xlsx, with no password"
        ) from error


def _check_size(path: Path) -> None:
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNZIPPED_MB * 1_000_000:
            raise UserError(f"{path}: the workbook unpacks to more than the limit of {_MAX_UNZIPPED_MB} MB")
        elements = 0
        for member in archive.infolist():
            with archive.open(member) as file:
                data = file.read(member.file_size)
            elements += data.count(b"<") - data.count(b"</")
            if b"<!ENTITY" in data and "/media/" not in member.filename:
                raise ValueError("it defines XML entities")
    if elements > _ELEMENTS_A_CELL * MAX_CELLS:
        raise UserError(f"{path}: the workbook has more than the limit of {MAX_CELLS:,} cells; split it")


def _merged_and_uncalculated(sheet: Any) -> tuple[list[CellRange], set[str]]:
    """What openpyxl leaves out when it streams."""
    merged, uncalculated = [], set[str]()
    with sheet._get_source() as xml:
        for _, element in iterparse(xml):
            if element.tag == _MERGE:
                merged.append(CellRange(element.get("ref", "")))
            elif element.tag == _ROW:
                formulas = (c for c in element if c.find(_FORMULA) is not None and c.get("t") != "str")
                uncalculated.update(cell.get("r", "") for cell in formulas if not cell.findtext(_VALUE))
                element.clear()
    return merged, uncalculated


def _rows(sheet: Any, place: str, count: CellCount) -> list[Row]:
    merged, uncalculated = _merged_and_uncalculated(sheet)
    sheet.reset_dimensions()  # some programs write wrong ones
    rows = []
    for number, cells in enumerate(sheet.iter_rows(), 1):
        count.add(len(cells), place, number)
        if cells:
            flaws = {at: flaw for at, cell in enumerate(cells) if (flaw := _flaw(cell, uncalculated))}
            if any(shown := [*map(_shown, cells)]) or flaws:
                rows.append(Row(number, shown, flaws))
    columns = max((len(row.cells) for row in rows), default=0)
    for row in rows:
        count.add(columns - len(row.cells), place, row.number)
        row.cells.extend([""] * (columns - len(row.cells)))
    # A value merged down a column belongs to each of its rows.
    for area in merged:
        first, at = bisect_left(rows, area.min_row, key=_number), area.min_col - 1
        inside = rows[first : bisect_right(rows, area.max_row, key=_number)]
        count.add(len(inside), place, area.min_row)
        for row in inside[1:] if inside and inside[0].number == area.min_row and at < columns else ():
            row.cells[at] = inside[0].cells[at]
    return rows


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        # The ids 001 and 1.10 are kept as numbers, and only their format has the zeros.
        if (digits := re.fullmatch(r"(0+)(?:\.(0+))?", cell.number_format or "")) and digits[2]:
            return f"{value:.{len(digits[2])}f}"
        if value == int(value):
            return str(int(value)).zfill(len(digits[1]) if digits else 0)
    # Excel writes a carriage return inside a cell as _x000D_.
    return "" if value is None else str(value).replace("_x000D_", "").strip()


def _flaw(cell: Any, uncalculated: set[str]) -> str:
    if cell.data_type == "e":
        return f"the cell holds the error {cell.value}"
    if uncalculated and getattr(cell, "coordinate", None) in uncalculated:
        return "the cell's formula has never been calculated; open the workbook and save it again"
    return "the cell has become a date; format it as text and type it again" if cell.data_type == "d" else ""
