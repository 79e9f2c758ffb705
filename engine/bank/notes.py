"""Read a Markdown note and its front matter."""

import re
import unicodedata
from pathlib import Path

from engine.bank.model import Note
from engine.bank.yaml_fields import Fields, Source
from engine.text import Lang, guess_lang

_FRONT_MATTER = re.compile(r"(\s*?^---)[ \t]*(\n(?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
# Looser than Markdown, whose parser takes too long to import at start-up. `C#` keeps its sign.
_HEADING_MARKS = re.compile(
    r"^[^\S\n]*+(?:[>*+-] ++)*+(?:#++[^\S\n]++)?|(?<![^\S\n])[^\S\n]++(?:#++[^\S\n]*+)?$", re.M
)


def as_lang(name: str) -> Lang | None:
    """`zh`, `zh-CN` and `EN` all name a language; anything else does not."""
    match = re.fullmatch(r"(zh|en)(?:[-_](?:[a-z]{2}|han[st]))?", name.lower())
    return None if match is None else "zh" if match[1] == "zh" else "en"


def lang_and_track(folders: tuple[str, ...]) -> tuple[Lang | None, str]:
    """Read `<lang>/<track>/...` from a path; either part may be absent."""
    lang = as_lang(folders[0]) if folders else None
    rest = folders[1:] if lang else folders
    return lang, rest[0] if rest else ""


def split_front_matter(text: str, source: Source) -> tuple[Fields | None, int]:
    """The front matter's fields, and where the body starts."""
    if not (match := _FRONT_MATTER.match(text)):
        return None, 0
    # The opening marker stays in, so that YAML's line numbers are the file's.
    return next((Fields(node, source) for node in source.parse(match[1] + match[2])), None), match.end()


def _asked_as(front: Fields | None, body: str) -> dict[str, tuple[str, ...]]:
    if front is None or not (nodes := front.items("asked_as")):
        return {}
    sections = Fields(nodes[0], front.source)
    if len(nodes) > 1 or not any(sections):
        front.error("asked_as", "'asked_as' must name the note's headings, each with a list of lines")
        return {}
    lines = {line.lower() for line in _HEADING_MARKS.sub("", body).split("\n")}
    for heading in sections:
        if heading not in lines:
            sections.warn(
                heading, f"asked_as: the note has no heading '{heading}', so these lines are unused"
            )
    return {heading: sections.texts(heading) for heading in sections}


def read_note(source: Source, root: Path) -> Note:
    text = source.read()
    relative = source.path.relative_to(root)
    fields, start = split_front_matter(text, source)
    front = {
        key: fields.text(key) if fields else ""
        for key in ("id", "doc_id", "title", "topic", "lang", "same_as")
    }
    body = text[start:]
    return Note(
        id=front["id"] or front["doc_id"] or unicodedata.normalize("NFC", source.path.stem),
        path=relative.as_posix(),
        title=front["title"],
        topic=front["topic"],
        lang=as_lang(front["lang"]) or lang_and_track(relative.parts[1:-1])[0] or guess_lang(body),
        body=body,
        first_line=text.count("\n", 0, start) + 1,
        same_as=front["same_as"],
        asked_as=_asked_as(fields, body),
    )
