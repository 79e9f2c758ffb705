"""Find the files to import, and read each into a document."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from engine.bank.importing.blocks import Block, Document, unwrapped
from engine.bank.importing.markdown import markdown_blocks, read_markdown
from engine.bank.importing.pdf import read_pdf
from engine.bank.yaml_fields import Findings, Source, as_number
from engine.errors import UserError
from engine.files import read_text
from engine.sheets import column_key, read_csv, read_xlsx
from engine.text import folded

SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".pdf", ".csv", ".tsv", ".xlsx")

_NOT_NOTES = {
    "license",
    "licence",
    "contributing",
    "changelog",
    "code_of_conduct",
    "requirements",
    "_sidebar",
}
_COLUMNS = {
    column_key(name): field
    for field, names in {
        "question": "question q front 问题 题目 面试题 问",
        "answer": "answer a back expected_answer reference_answer 答案 参考答案 标准答案 回答 答",
        "topic": "topic category domain subject 主题 分类 知识点 类别",
        "difficulty": "difficulty level 难度",
    }.items()
    for name in names.split()
}


def source_files(root: Path) -> Iterator[tuple[Path, str]]:
    """Each file, with the reason to leave it if there is one. Hidden files and folders are not notes."""
    if root.is_file():
        yield (
            root,
            "" if root.suffix.lower() in SUFFIXES else f"only {', '.join(SUFFIXES)} files can be imported",
        )
        return
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(root, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
        for path in (Path(parent, name) for name in [*sorted(names), *folders]):
            is_note = (
                path.suffix.lower() in SUFFIXES
                and path.name[0] not in ".~"
                and path.stem.lower() not in _NOT_NOTES
            )
            if path.is_symlink():
                # A link within the folder leads to something that is imported anyway.
                if (is_note or path.is_dir()) and not Path(os.path.realpath(path)).is_relative_to(root):
                    yield path, "it is a link that leads out of the folder"
            elif is_note and path.is_file():
                yield path, ""
    yield from ((Path(error.filename), f"cannot read the folder: {error.strerror}") for error in unreadable)


def content_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def read_document(path: Path) -> Document:
    match path.suffix.lower():
        case ".pdf":
            return read_pdf(path)
        case ".csv" | ".tsv" | ".xlsx":
            return _read_table(path)
    # No-break spaces come with text that is copied from a web page, and Markdown's marks need plain ones.
    source = Source(path, Findings())
    document = read_markdown(read_text(path).replace("\xa0", " "), source)
    # Front matter that is merely not valid YAML costs a note only its topic.
    if source.is_past_a_limit:
        problem = source.findings.errors[0]
        raise UserError(f"line {problem.line}: {problem.message}")
    return document


def _is_header(cells: list[str]) -> bool:
    return {"question", "answer"} <= {_COLUMNS.get(column_key(cell)) for cell in cells}


def _difficulty(cell: str) -> str:
    """A program writes 2 as 2.0, and a Chinese keyboard as ２."""
    return f"{number:g}" if (number := as_number(cell)) in (1, 2, 3) else folded(cell)


def _read_table(path: Path) -> Document:
    records = (read_xlsx if path.suffix.lower() == ".xlsx" else read_csv)(path, _is_header)
    if records is None:
        raise UserError("no header row has the columns 'question' and 'answer'")
    blocks = []
    for record in records:
        values = {_COLUMNS.get(column_key(name)): value for name, value in reversed(record.values)}
        for field in ("question", "topic"):
            if (value := values.get(field)) and value.flaw:
                raise UserError(f"{value.place}: {value.flaw}")
        row = {field: str(value.content) for field, value in values.items()}
        topic, question = unwrapped(row.get("topic", "")), unwrapped(row["question"]).strip("*")
        if not question and not row["answer"]:  # a divider, or a row that is only numbered
            continue
        if not question:
            raise UserError(f"{record.place}: the row has no question")
        stated = (topic, _difficulty(row.get("difficulty", "")))
        blocks.append(Block("heading", question, record.row, 2, is_question=True, cells=stated))
        # In a cell, a line break is meant.
        answer = markdown_blocks(
            row["answer"].replace("\n", "\n\n") if "```" not in row["answer"] else row["answer"], 1
        )
        blocks += (
            replace(block, place=record.row, kind="paragraph") if block.kind == "heading" else block
            for block in answer
        )
    return Document(blocks, unit="row")
