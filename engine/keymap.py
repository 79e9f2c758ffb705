"""The actions whose keys can be changed, and the `keys` setting that changes them."""

import re

from engine.errors import UserError, suggest

_ANYWHERE = {"help": "f1", "settings": "f2", "palette": "ctrl+p", "retry": "ctrl+r", "quit": "ctrl+q"}
_TYPING = {
    "submit": "ctrl+s",
    "skip": "ctrl+n",
    "give_up": "ctrl+g",
    "finish": "ctrl+t",
    "hint": "f3",
    "editor": "f4",
}
_BOOK = {
    "drill": "r",
    "search": "slash",
    "filter": "f",
    "compare": "v",
    "note": "n",
    "archive": "a",
    "undo": "u",
    "ask": "w",
}
_SCREENS = (
    _TYPING,
    _BOOK,
    {"book": "b", "progress": "p", "exam": "e", "language": "l", "new": "n", "notes": "o", "ask": "w"},
    {"passages": "p", "ask": "w"},
    {"search": "slash", "language": "l", "ask": "w"},
)
DEFAULT_KEYS = _ANYWHERE | {action: key for screen in _SCREENS for action, key in screen.items()}

_CHORD = r"ctrl\+[a-z]|(?:ctrl\+|shift\+)?f(?:[1-9]|1[0-2])"
# The answer editor keeps these, and a terminal sends Ctrl+H, I and M as other keys.
_TAKEN = {f"ctrl+{letter}" for letter in "acdehikmuvwxyz"} | {"f6", "f7"}


def parse_keys(text: str) -> str:
    """From `Submit = Ctrl+J, hint=f8` to `submit=ctrl+j hint=f8`."""
    chosen = {}
    for pair in re.findall(r"[^\s,，;]+", re.sub(r"\s*([=+])\s*", r"\1", text.lower())):
        action, _, key = pair.partition("=")
        if action not in DEFAULT_KEYS:
            hint = suggest(action, DEFAULT_KEYS) or f"; the actions are {', '.join(DEFAULT_KEYS)}"
            raise UserError(f"keys: '{action}' is not an action{hint}")
        while_typing = action in _ANYWHERE or action in _TYPING
        if not re.fullmatch(_CHORD if while_typing else f"{_CHORD}|[a-z]|slash", key):
            raise UserError(
                f"keys: write {action}=ctrl+j or {action}=f8{'' if while_typing else ', or a letter'}"
            )
        if key in _TAKEN:
            raise UserError(f"keys: {key} is needed for editing; choose another for {action}")
        chosen[action] = key
    for screen in _SCREENS:
        seen: dict[str, str] = {}
        for action in (*_ANYWHERE, *screen):
            key = chosen.get(action, DEFAULT_KEYS[action])
            if seen.setdefault(key, action) != action:
                raise UserError(f"keys: {key} would be both {seen[key]} and {action}")
    return " ".join(f"{action}={key}" for action, key in chosen.items())
