"""Tables as Markdown, CSV and XLSX. Whatever a cell says, it stays text."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.text import printable, width

Cell = str | int | float | None

# An underscore inside a word, as in variant_a, is not markup.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
_FORMULA_START = tuple("=+-@＝＋－＠")
_SHEET_NAME_LENGTH = 31


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def markdown_text(cell: Cell) -> str:
    text = " ".join(printable("" if cell is None else str(cell)).split())
    return _MARKUP.sub(r"\\\g<0>", text)


def as_markdown(title: str, blocks: Sequence[str | Table]) -> bytes:
    def line(cells: Sequence[Cell]) -> str:
        return f"| {' | '.join(map(markdown_text, cells))} |"

    parts = [f"# {markdown_text(title)}"]
    for block in blocks:
        if isinstance(block, str):
            parts.append(markdown_text(block))
        else:
            rows = [line(block.header), "|---" * len(block.header) + "|", *map(line, block.rows)]
            parts += [f"## {markdown_text(block.title)}", "\n".join(rows)]
    return ("\n\n".join(parts) + "\n").encode()


def as_csv(table: Table) -> bytes:
    """With a byte order mark, without which Excel misreads Chinese."""

    def inert(cell: Cell) -> Cell:
        if not isinstance(cell, str):
            return cell
        text = printable(cell)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_START) else text

    out = io.StringIO()
    csv.writer(out).writerows([*map(inert, row)] for row in (table.header, *table.rows))
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Sequence[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, bold = Workbook(write_only=True), Font(bold=True)
    for table in tables:
        sheet = book.create_sheet(table.title[:_SHEET_NAME_LENGTH])
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(table.header, *table.rows, strict=True), 1):
            widest = max(width(str(cell or "")) for cell in column)
            sheet.column_dimensions[get_column_letter(number)].width = min(widest + 2, 60)
        for row in (table.header, *table.rows):
            cells = [WriteOnlyCell(sheet, printable(v) if isinstance(v, str) else v) for v in row]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # openpyxl takes a leading = for a formula
                if row is table.header:
                    cell.font = bold
            sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
