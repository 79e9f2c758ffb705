"""A gold set in CSV, XLSX, JSON Lines or YAML, checked against the notes."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine import sheets
from engine.bank.model import TIERS
from engine.errors import UserError, suggest
from engine.search.results import MAX_QUERY_CHARS, digest
from engine.sheets import Record, Value
from engine.text import folded
from eval.cases import columns, lines
from eval.cases.expectations import answerability_tag, read_expected
from eval.cases.model import DEFAULT_TIER, Case, Evidence, Facets, Suite

_SEPARATOR = re.compile(r"[|｜,，;；、\n]")
_QUOTE_SEPARATOR = re.compile(r"\|\|")
_QUOTED = r"""(?:'[^']*'|"[^"]*")"""
_QUOTED_LIST = re.compile(rf"\[(?:\s*{_QUOTED},?)++\s*\]")
_ARROW = re.compile("->|=>|→")
_NOTHING = {"-", "—", "/", "none", "null", "n/a", "无"}
_CHINESE_TIERS = {"冒烟": "smoke", "回归": "regression", "挑战": "challenge"}
_SHOWN_ERRORS = 10


def with_gold_sets(suite: Suite, paths: Sequence[Path], *, for_answers: bool = False) -> Suite:
    """The suite's notes, with these files' cases in place of its own."""
    reader = _Reader({note.id for note in suite.notes}, () if for_answers else columns.ANSWER_FIELDS)
    cases = [reader.case(record) for path in paths for record in _records(path)]
    if errors := list(dict.fromkeys(reader.errors)):
        more = [f"... and {len(errors) - _SHOWN_ERRORS} more"] * (len(errors) > _SHOWN_ERRORS)
        raise UserError("\n".join(["the cases cannot be used:", *errors[:_SHOWN_ERRORS], *more]))
    title = ", ".join(os.fsencode(path.name).decode(errors="replace") for path in paths)
    warnings = tuple(reader.unknown.values())
    return replace(suite, title=title, cases=tuple(cases), places=reader.places, warnings=warnings)


def _records(path: Path) -> list[Record]:
    records: list[Record] | None
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt":
            records = sheets.read_csv(path, columns.is_header)
        case ".xlsx" | ".xlsm":
            records = sheets.read_xlsx(path, columns.is_header)
        case ".jsonl" | ".ndjson":
            records = lines.read_jsonl(path)
        case ".yaml" | ".yml":
            records = lines.read_yaml(path)
        case _:
            raise UserError(f"{path}: save the cases as .csv, .xlsx, .jsonl or .yaml")
    if records is None:
        raise UserError(
            f"{path}: row 1: no header with the columns 'question' and 'expected_doc_ids' here or below"
        )
    if not records:
        raise UserError(f"{path}: there are no cases in it")
    return records


def _listed(cell: str) -> list[str] | None:
    """A list that a program wrote into one cell, as JSON or as Python prints it."""
    with suppress(msgspec.DecodeError):
        return [*map(str, msgspec.json.decode(cell, type=list[str | int]))]
    return [item[1:-1] for item in re.findall(_QUOTED, cell)] if _QUOTED_LIST.fullmatch(cell) else None


class _Reader:
    def __init__(self, docs: Collection[str], unused: Collection[str]) -> None:
        self._docs, self._unused = docs, unused
        forms = Counter(map(folded, docs))
        self._by_form = {folded(doc): doc for doc in docs if forms[folded(doc)] == 1}
        self._values: dict[str, Value] = {}
        self.errors: list[str] = []
        self.unknown: dict[str, str] = {}
        self.places: dict[tuple[str, str], str] = {}

    def case(self, record: Record) -> Case:
        self._take(record)
        question = self.text("question")
        if not 0 < len(question) <= MAX_QUERY_CHARS:
            place = self._values["question"].place if "question" in self._values else record.place
            self.errors.append(
                f"{place}: a question has 1 to {MAX_QUERY_CHARS:,} characters, not {len(question):,}"
            )
        case_id = self.text("id") if "id" in self._values else digest(question)[:8]
        place = self._values["id"].place if "id" in self._values else record.place
        if not case_id:
            self.errors.append(f"{place}: the case has no id")
        elif (case_id, "") in self.places:
            self.errors.append(f"{place}: duplicate case '{case_id}', first at {self.places[case_id, '']}")
        self.places |= {(case_id, field): value.place for field, value in self._values.items()}
        self.places[case_id, ""] = record.place
        tags = tuple(dict.fromkeys([*map(folded, self.items("tags")), *answerability_tag(self)]))
        facets = Facets(tags, folded(self.text("type")), self.text("topic"), self._tier())
        synonyms = tuple(_ARROW.split(item)[-1].strip() for item in self.items("synonyms"))
        is_labelled = "synonyms" in self._values and self._values["synonyms"].content != ""
        return Case(
            case_id,
            question,
            self._evidence(),
            facets,
            self.items("terms"),
            synonyms if is_labelled else None,
            read_expected(self),
        )

    def refuse(self, field: str, cause: str) -> None:
        self.errors.append(f"{self._values[field].place}: {cause}")

    def _take(self, record: Record) -> None:
        self._values = {}
        for name, value in record.values:
            field = columns.field_of(name)
            if field in self._unused:  # a flaw there must not stop a run that does not read it
                continue
            if field is None:
                if name not in self.unknown:
                    hint = suggest(name, columns.KNOWN_NAMES)
                    self.unknown[name] = f"{value.place}: this column is unknown and was left out{hint}"
            elif field and value.flaw:
                self.errors.append(f"{value.place}: {value.flaw}")
            elif field in self._values:
                self.errors.append(
                    f"{value.place}: this repeats {self._values[field].place.rpartition(', ')[2]}"
                )
            if field:
                self._values.setdefault(field, value)

    def written(self, field: str) -> str:
        """As it was typed. A list's items are already apart, so it has no such text."""
        content = self._values[field].content if field in self._values else ""
        return content if isinstance(content, str) else ""

    def text(self, field: str) -> str:
        content = self._values[field].content if field in self._values else ""
        if isinstance(content, list):
            self.refuse(field, "this must be text, not a list")
        return " ".join(str(content).split())

    def items(self, field: str, separator: re.Pattern[str] = _SEPARATOR) -> tuple[str, ...]:
        content = self._values[field].content if field in self._values else ""
        if isinstance(content, str) and content.startswith("["):
            if (listed := _listed(content)) is not None:
                content = listed
            elif separator is _SEPARATOR and content.endswith("]") and not self._resolve(content):
                content = content[1:-1]
        if isinstance(content, str):
            # A note's name may itself hold a comma.
            content = [content] if self._resolve(content) else separator.split(content)
        items = (item.strip() for item in content)
        return tuple(
            dict.fromkeys(i for i in items if i and (i.casefold() not in _NOTHING or i in self._docs))
        )

    def _resolve(self, name: str) -> tuple[str, str] | None:
        """The note that an id names, in any letter case, and the `#n` that follows it."""
        stem = re.sub(r"#\d+$", "", name)
        for written, number in ((name, ""), (stem, name[len(stem) :])):
            if doc := written if written in self._docs else self._by_form.get(folded(written)):
                return doc, number
        return None

    def _evidence(self) -> Evidence:
        """Either id column takes either kind of id."""
        docs, chunks = {}, []
        for field in ("docs", "chunks"):
            for name in self.items(field):
                if (found := self._resolve(name)) is None:
                    hint = suggest(name, self._docs) if len(self.errors) < _SHOWN_ERRORS else ""
                    self.refuse(field, f"no note has the id '{name}'{hint}")
                    continue
                doc, number = found
                docs[doc] = 1
                if number:
                    chunks.append(doc + number)
        return Evidence(docs, tuple(chunks), self.items("quotes", _QUOTE_SEPARATOR))

    def _tier(self) -> str:
        written = self.text("tier")
        tier = _CHINESE_TIERS.get(written, folded(written)) or DEFAULT_TIER
        if tier not in TIERS:
            self.refuse("tier", f"a tier is one of {', '.join(TIERS)}, not '{written}'")
        return tier
