"""What an earlier import wrote, so that the next can tell the user's edits from its own."""

from pathlib import Path

import msgspec
from msgspec import Struct

from engine.bank.editing import Item
from engine.errors import UserError
from engine.files import read_named, write_whole

FOLDER = ".import"


class Imported(Struct, omit_defaults=True):
    text: str
    answer_digest: str
    # Set when the source changes, and cleared when the user has looked.
    is_flagged: bool = False
    redraft: Item | None = None  # None if the question has left the source
    is_gone: bool = False


class Ledger(Struct):
    """Of one source file."""

    name: str  # the note's id, and the stem of every file written for it
    track: str
    path: str
    relative: str
    source_digest: str = ""
    note_digests: list[str] = []  # a note that matches one of these has not been edited
    questions: dict[str, Imported] = {}
    format: int = 1

    def save(self, bank: Path) -> None:
        write_whole(bank / FOLDER / f"{self.name}.json", msgspec.json.encode(self))


def read_ledgers(bank: Path) -> list[Ledger]:
    ledgers = []
    for path in sorted((bank / FOLDER).glob("[!.]*.json")):
        try:
            ledger = msgspec.json.decode(read_named(path), type=Ledger)
            if ledger.format > 1 or ledger.name != path.stem or Path(ledger.track).name != ledger.track:
                raise ValueError("it is from a newer release, or has been changed")
        except (msgspec.DecodeError, RecursionError, ValueError) as error:
            raise UserError(f"{path}: cannot read this record of an earlier import: {error}") from error
        ledgers.append(ledger)
    return ledgers
