"""The columns that say what an answer should do, as people write them."""

import re
from typing import Protocol

from engine.bank.questions import MAX_POINT_CHARS
from engine.text import Span, folded, sentence_spans
from eval.cases.model import Expected

_YES = {"yes", "y", "true", "1", "1.0", "是", "✓", "√"}
_NO = {"no", "n", "false", "0", "0.0", "否", "✗", "×"}
_ANSWERABLE = {"answerable", "可答", "可回答", *_YES}
_UNANSWERABLE = {"unanswerable", "near_miss", "out_of_scope", "不可答", "不可回答", "无答案", *_NO}
_CLAIM_SEPARATOR = re.compile(r"\|\||\n")  # a claim has commas of its own
_HIGH_RISK = re.compile(r"\s*[\[(（【](?:high[-_ ]risk|高风险)[\])）】]\s*", re.IGNORECASE)
_RANGE = re.compile(r"(?:p\.?|l|第)?\s*([1-9]\d{0,6})(?:\s*[-–~至]\s*([1-9]\d{0,6}))?\s*[页行]?")
_THOUSANDS = re.compile(r"(?<!\d)\d\d?,\d{3}(?!\d)")


class Cells(Protocol):
    def text(self, field: str) -> str: ...

    def written(self, field: str) -> str: ...

    def items(self, field: str, separator: re.Pattern[str] = ...) -> tuple[str, ...]: ...

    def refuse(self, field: str, cause: str) -> None: ...


def _word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", folded(text))


def _choice(cells: Cells, field: str, yes: set[str], no: set[str], names: str) -> bool | None:
    if (word := _word(cells.text(field))) and word not in yes | no:
        cells.refuse(field, f"this must be {names}, not '{cells.text(field)}'")
    return word in yes if word in yes | no else None


def _claims(cells: Cells, field: str) -> list[str]:
    claims = [" ".join(claim.split()) for claim in cells.items(field, _CLAIM_SEPARATOR)]
    if field == "answer":
        claims = [claim[start:end] for claim in claims for start, end in sentence_spans(claim)]
    if any(len(claim) > MAX_POINT_CHARS for claim in claims):
        cells.refuse(field, f"a claim has at most {MAX_POINT_CHARS} characters; put || between claims")
    return claims


def _ranges(cells: Cells, field: str) -> tuple[Span, ...]:
    if grouped := _THOUSANDS.search(cells.written(field)):
        cells.refuse(
            field, f"'{grouped[0]}' may be one number or two; drop the comma, or put a space after it"
        )
        return ()
    ranges = []
    for item in cells.items(field):
        found = _RANGE.fullmatch(folded(item).removesuffix(".0"))
        if found and int(found[1]) <= int(found[2] or found[1]):
            ranges.append((int(found[1]), int(found[2] or found[1])))
        else:
            cells.refuse(field, f"write a number or a range, such as 12 or 12-15, not '{item}'")
    return tuple(ranges)


def read_expected(cells: Cells) -> Expected:
    answerable = _choice(
        cells,
        "answerability",
        _ANSWERABLE,
        _UNANSWERABLE,
        "answerable, unanswerable, near_miss or out_of_scope",
    )
    is_missing = _choice(cells, "must_admit_missing", _YES, _NO, "yes or no")
    if is_missing is not None and answerable == is_missing:
        cells.refuse("must_admit_missing", "this contradicts the case's answerability")
    answerable = not is_missing if answerable is None else answerable
    # The expected answer to a question with none, such as "Not in the notes", is no claim to state.
    points = _claims(cells, "points") + _claims(cells, "must_state")
    claims = (points or _claims(cells, "answer")) if answerable else []
    flagged = [_HIGH_RISK.sub(" ", claim).strip() for claim in claims if _HIGH_RISK.search(claim)]
    return Expected(
        answerable=answerable,
        must_state=tuple(dict.fromkeys(claim for claim in claims if not _HIGH_RISK.search(claim))),
        red_flags=(*flagged, *_claims(cells, "red_flags")),
        must_not_invent=tuple(_claims(cells, "must_not_invent")),
        forbidden_text=tuple(_claims(cells, "forbidden_text")),
        must_cite=_choice(cells, "must_cite", _YES, _NO, "yes or no; notes go in expected_doc_ids")
        is not False,
        lines=_ranges(cells, "lines"),
        pages=_ranges(cells, "pages"),
        risks=tuple(map(_word, cells.items("risks"))),
        source_group=cells.text("source_group"),
    )


def answerability_tag(cells: Cells) -> tuple[str, ...]:
    """The two kinds of unanswerable case are worth a slice each."""
    word = _word(cells.text("answerability"))
    return (word,) if word in ("near_miss", "out_of_scope") else ()
