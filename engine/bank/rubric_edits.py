"""Give a question a new rubric. The bundled bank is read-only, so its edits are kept in the user's folder."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from engine.bank.layout import BUNDLED_ROOT
from engine.bank.loader import load_bank
from engine.bank.model import Bank, Point, Question, point_id
from engine.errors import UserError
from engine.files import read_named, write_whole
from engine.home import Home

if TYPE_CHECKING:
    from engine.bank.editing import Item

_Edits = dict[str, tuple[Point, ...]]


def _read_edits(home: Home) -> _Edits:
    if not home.bundled_edits.exists():
        return {}
    try:
        return msgspec.json.decode(read_named(home.bundled_edits), type=_Edits)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(
            f"{home.bundled_edits}: cannot read your edits to the bundled bank: {error}"
        ) from error


def open_bank(root: Path, home: Home) -> Bank:
    """A bank as this user has it."""
    bank = load_bank(root, home.cache)
    edits = _read_edits(home) if Path(bank.root) == BUNDLED_ROOT else {}

    def edited(question: Question) -> Question:
        followups = tuple(map(edited, question.followups))
        return replace(question, rubric=edits.get(question.id, question.rubric), followups=followups)

    return replace(bank, questions=tuple(map(edited, bank.questions))) if edits else bank


def set_rubric(bank: Bank, question: Question, rubric: list["Item"], home: Home) -> None:
    from engine.bank.editing import change_question

    if Path(bank.root) == BUNDLED_ROOT:
        points = tuple(Point(point_id(item["point"]), item["point"], item["weight"]) for item in rubric)
        encoded = msgspec.json.encode(_read_edits(home) | {question.id: points})
        write_whole(home.bundled_edits, msgspec.json.format(encoded))
        return
    main, _, number = question.id.rpartition(".f") if question.follows else (question.id, "", "")

    def change(item: "Item") -> "Item":
        if not number:
            return item | {"rubric": rubric}
        followups = item["followups"] if isinstance(item["followups"], list) else [item["followups"]]
        followups[int(number) - 1] = {"question": question.text, "rubric": rubric}
        return item | {"followups": followups}

    change_question(Path(bank.places[question.id][0]), main, change)
