"""The user's banks, and which one new interviews use."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.bank.layout import BUNDLED_ID, BUNDLED_ROOT
from engine.bank.model import Bank, Question
from engine.bank.rubric_edits import open_bank, set_rubric
from engine.errors import UserError
from engine.home import Home
from engine.interview.attempt import Attempt
from engine.progress.interviews import Interviews


class Library:
    def __init__(self, home: Home, interviews: Interviews, named: Bank | None) -> None:
        """With a `named` bank, only that one is seen. Without, it opens on the last added or chosen."""
        self._home, self._interviews = home, interviews
        self._current = named or self._default()
        self._is_stale = False
        self.scope = named.id if named else None
        with suppress(UserError):  # the book can be read on a full disk; a new interview tries again
            interviews.remember_bank(self._current)

    def _default(self) -> Bank:
        # A bank that has gone or broken must not keep the app from opening; choosing it says why.
        with suppress(UserError):
            if root := self.root_of(self._interviews.default_bank() or BUNDLED_ID):
                return open_bank(root, self._home)
        return open_bank(BUNDLED_ROOT, self._home)

    @property
    def current(self) -> Bank:
        if self._is_stale:
            self._is_stale = False
            with suppress(UserError):  # broken by hand meanwhile: the last good copy will do until a restart
                self._current = open_bank(Path(self._current.root), self._home)
        return self._current

    def note_change(self) -> None:
        """The bank is read again when it is next needed, which a run of edits should not wait for."""
        self._is_stale = True

    def others(self) -> list[str]:
        known = dict.fromkeys([*self._interviews.banks(), BUNDLED_ID] if self.scope is None else [])
        return [name for name in known if name != self._current.id and self.root_of(name)]

    def choose(self, bank: Bank) -> None:
        self._interviews.remember_bank(bank, is_added=True)
        self._current, self._is_stale = bank, False
        self.scope = self.scope and bank.id

    def turn_to(self, has_it: Callable[[Bank], bool]) -> None:
        """Use another bank for now, if the current one lacks what was asked for."""
        for name in [] if has_it(self.current) else self.others():
            with suppress(UserError):
                if has_it(bank := self.open(name)):
                    self._current = bank
                    return

    def root_of(self, bank_id: str) -> Path | None:
        root = BUNDLED_ROOT if bank_id == BUNDLED_ID else self._interviews.banks().get(bank_id)
        return root if root and root.is_dir() else None

    def open(self, bank_id: str) -> Bank:
        if bank_id == self._current.id:
            return self.current
        if root := self.root_of(bank_id):
            return open_bank(root, self._home)
        was = self._interviews.banks().get(bank_id)
        where = f"no longer at {was}" if was else "not known on this machine"
        raise UserError(f"the bank '{bank_id}' is {where}; start with --bank and its folder")

    def question_now(self, attempt: Attempt) -> Question:
        return self.open(attempt.bank).question(attempt.question.id)

    def set_rubric(self, attempt: Attempt, rubric: list[dict[str, Any]]) -> None:
        """For the next time that it is asked. The attempt keeps the rubric that it was graded by."""
        set_rubric(self.open(attempt.bank), self.question_now(attempt), rubric, self._home)
        self.note_change()
