"""The user's settings: read, check and save."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from engine.errors import UserError
from engine.files import read_named, write_whole
from engine.keymap import parse_keys
from engine.providers import PROVIDERS
from engine.search.options import SEARCH_KEYS, SearchChanges, SearchSettings, parse_search_setting
from engine.text import folded, printable

MAX_QUESTIONS = 50
NO_LLM = "off"
_MAX_FILE_MB, _MAX_LINE_CHARS = 0.1, 1000


class Settings(SearchSettings, frozen=True):
    language: Literal["auto", "zh", "en"] = "auto"
    questions: int = 5
    mix: Literal["balanced", "review", "explore"] = "balanced"
    interview_date: str = ""
    exam_seconds: int = 180
    theme: Literal["dark", "light"] = "dark"
    keys: str = ""
    model_mirror: str = ""
    model_folder: str = ""
    chroma_url: str = ""
    llm_provider: str = NO_LLM
    llm_url: str = ""
    llm_model: str = ""
    llm_timeout: int = 30

    def search(self, overrides: SearchChanges) -> SearchSettings:
        """A bank's own settings win over the user's, so that a team measures one thing."""
        own = {key: getattr(self, key) for key in SEARCH_KEYS}
        return msgspec.convert(own | overrides, SearchSettings)

    def interview_day(self, now: float) -> int | None:
        """The date's ordinal, unless it has passed."""
        day = date.fromisoformat(self.interview_date) if self.interview_date else date.min
        return day.toordinal() if day >= date.fromtimestamp(now) else None

    @property
    def keymap(self) -> dict[str, str]:
        return dict(pair.split("=") for pair in self.keys.split())

    def for_worker(self) -> list[object]:
        return [getattr(self, key) for key in KEYS if key not in _OF_THE_APP]

    @property
    def uses_llm(self) -> bool:
        return self.llm_provider != NO_LLM

    @property
    def llm_address(self) -> str:
        """Empty with no LLM, or with a custom one that has no address yet."""
        return (self.llm_url or PROVIDERS[self.llm_provider].url) if self.uses_llm else ""


KEYS = Settings.__struct_fields__
SECRET_KEY = "llm_key"  # set like the others, but kept in a file of its own

_OF_THE_APP = ("language", "questions", "mix", "interview_date", "exam_seconds", "theme", "keys")
_CHOICES = {
    "language": ("auto", "zh", "en"),
    "mix": ("balanced", "review", "explore"),
    "theme": ("dark", "light"),
    "llm_provider": (NO_LLM, *PROVIDERS),
}
_MOST = {"questions": MAX_QUESTIONS, "exam_seconds": 3600, "llm_timeout": 600}


def known_key(key: str) -> str:
    name = key.strip().lower().replace("-", "_")
    if name not in (*KEYS, SECRET_KEY):
        raise UserError(f"unknown setting '{key}'; the settings are {', '.join(KEYS)} and {SECRET_KEY}")
    return name


def _parse_date(text: str) -> str:
    """The year must come first, since 03/04 is two different days."""
    parts = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", unicodedata.normalize("NFKC", text))
    with suppress(ValueError):
        if parts:
            return date(*map(int, parts.groups())).isoformat()
    raise UserError(f"interview_date must be a date such as 2027-03-15, not '{text}'")


def _parse(key: str, raw: object) -> str | int | float:
    if isinstance(raw, list | dict):
        raise UserError(f'{key} takes one value, as in {key} = "..."')
    text = str(raw).strip()
    if printable(text) != text or (key != "keys" and re.search(r"[\t\n]", text)):
        raise UserError(f"{key} has a control character; put a path with backslashes in 'single quotes'")
    if key in _CHOICES or key == "fusion":
        text = folded(text)
    if key in SEARCH_KEYS:
        return parse_search_setting(key, text) if text else getattr(SearchSettings(), key)
    if key == SECRET_KEY:
        raise UserError(f"a key does not belong in this file; remove it and run `tui config {SECRET_KEY} -`")
    if key == "keys":
        return parse_keys(text)
    if key == "interview_date" and text:
        return _parse_date(text)
    if key in _CHOICES:
        if text not in _CHOICES[key]:
            raise UserError(f"{key} must be one of {', '.join(_CHOICES[key])}, not '{text}'")
        return text
    if key in _MOST:
        if not re.fullmatch(r"\d{1,4}", text) or not 1 <= int(text) <= _MOST[key]:
            raise UserError(f"{key} must be a whole number from 1 to {_MOST[key]}, not '{text}'")
        return int(text)
    if key in ("model_mirror", "llm_url", "chroma_url"):
        # The address is shown in messages, so it must not carry a password or a query.
        if text and not re.fullmatch(r"https?://([\w.-]+|\[::1\])(:\d+)?(/[^\s?#]*)?", text, re.IGNORECASE):
            raise UserError(f"{key} must be an address such as https://host/path, with no password or query")
        return text.rstrip("/").removesuffix("/chat/completions")
    if text and key == "model_folder":
        return str(Path(os.path.expanduser(text)).resolve())  # noqa: PTH111  Path's raises on `~typo`
    return text


def _read(path: Path) -> str:
    return read_named(path, _MAX_FILE_MB) if path.exists() else ""


def _toml_values(text: str) -> dict[str, object]:
    # The parser needs memory by the square of a dotted key's length.
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _MAX_LINE_CHARS:
            raise UserError(f"line {number} is longer than the limit of {_MAX_LINE_CHARS:,} characters")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise UserError("a value is nested too deeply; each setting takes one value") from None


def _values_in(text: str, path: Path) -> dict[str, str | int | float]:
    try:
        values = {known_key(key): raw for key, raw in _toml_values(text).items()}
        return {key: _parse(key, raw) for key, raw in values.items()}
    except (UserError, tomllib.TOMLDecodeError) as error:
        raise UserError(f"{path}: {error}") from error


def _settings_from(text: str, path: Path) -> Settings:
    return msgspec.convert(_values_in(text, path), Settings)


def search_changes_in(path: Path) -> SearchChanges:
    text = read_named(path, _MAX_FILE_MB)
    return {key: value for key, value in _values_in(text, path).items() if key in SEARCH_KEYS}


def load_settings(path: Path) -> Settings:
    return _settings_from(_read(path), path)


def save_settings(path: Path, changes: Mapping[str, str]) -> Settings:
    """Change some settings, all or none, and keep the rest of the file as the user wrote it."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(_read(path))
    except TOMLKitError as error:
        raise UserError(f"{path}: {error}") from error
    try:
        written = {known_key(key): key for key in document}
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    values = {key: _parse(key, raw) for key, raw in changes.items()}
    if (folder := values.get("model_folder")) and not Path(str(folder)).is_dir():
        raise UserError(f"model_folder: {folder} is not a folder")
    provider = str(document.get(written.get("llm_provider", ""), NO_LLM)).lower()
    if provider != NO_LLM and values.get("llm_provider", provider) != provider:
        # Another provider's address and model must not carry over.
        values = {key: "" for key in ("llm_url", "llm_model") if key in written} | values
    for key, value in values.items():
        document[written.get(key, key)] = value
    text = tomlkit.dumps(document)
    settings = _settings_from(text, path)
    write_whole(path, text.encode())
    return settings
