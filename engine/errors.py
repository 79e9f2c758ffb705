"""The one kind of exception that reaches people as a message instead of a traceback."""

import difflib
from collections.abc import Iterable

_LONGEST_NAME = 200  # comparing two names takes the square of their length


class UserError(Exception):
    """Something the user can mend. The message names the cause and the place."""


class StoreError(UserError):
    """The Chroma server failed, so advice about downloading models would mislead."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """The end of an error message: the nearest known name, if one is near."""
    if len(typed) > _LONGEST_NAME:
        return ""
    folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(typed.casefold(), folded, n=1)
    return f"; did you mean '{folded[nearest[0]]}'?" if nearest else ""
