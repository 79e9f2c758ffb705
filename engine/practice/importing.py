"""An import as the command and the app both run it."""

from pathlib import Path

from engine.bank.importing.importer import Importer
from engine.bank.model import Bank, Written
from engine.bank.rubric_edits import open_bank
from engine.errors import UserError
from engine.home import Home
from engine.models.client import ModelWorker

_FAILURES_IN_A_ROW = 3


class ImportJob:
    """With no `worker`, or once the LLM keeps failing, rubrics are drafted offline."""

    def __init__(
        self, source: Path, into: Path, known_banks: dict[str, Path], worker: ModelWorker | None
    ) -> None:
        self._worker = worker if worker and worker.settings.uses_llm else None
        self._failures = 0
        self.by_llm = 0
        self.llm_failure = ""
        taken = {name for name, root in known_banks.items() if root != into.expanduser().resolve()}
        self.importer = Importer(source, into, self._write if self._worker else None, taken)

    def _write(self, question: str, answer: str) -> Written | None:
        if self._worker is None or self._failures >= _FAILURES_IN_A_ROW:
            return None
        try:
            written = self._worker.draft(question, answer).result()
        except UserError as error:
            self._failures, self.llm_failure = self._failures + 1, str(error)
            return None
        self._failures = 0
        self.by_llm += written is not None
        return written

    def bank(self, home: Home) -> Bank:
        """Reading it now checks it, and spares the first interview the wait."""
        return open_bank(self.importer.bank, home)
