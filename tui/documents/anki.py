"""Anki's text import. Each note has a stable id, so importing again updates it and keeps its reviews."""

import csv
import html
import io
import re
from collections.abc import Sequence

from engine.interview.standing import Standing
from engine.progress.attempts import Attempts
from engine.search.results import digest
from tui import phrases
from tui.strings import t

_HEADER = "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n#deck:Interview practice\n"
# Anki would read [sound:…], [latex], \( and {{c1::…}} as its own markup.
_ANKI_MARKUP = {ord(sign): f"&#{ord(sign)};" for sign in "[\\{"}
_NOT_IN_A_TAG = re.compile(r'[\s<>&"\[\]{}\\]+')  # a card can show its tags, and they cannot be escaped


def _text(text: str) -> str:
    escaped = html.escape(phrases.printable(text).expandtabs(4)).translate(_ANKI_MARKUP)
    return escaped.replace("\n", "<br>").replace("  ", " &nbsp;")


def _block(inner: str, style: str = "") -> str:
    return f"<div style='text-align:left;margin-top:.6em;{style}'>{inner}</div>"


def _note(entry: Standing, attempts: Attempts) -> list[str]:
    latest = attempts.get(entry.attempt_id)
    question, lost = latest.question, {point.text: point for point in entry.lost}
    context = (
        _block(_text(t("turn.follows", question=question.follows)), "opacity:.6") if question.follows else ""
    )
    back = []
    for point in question.rubric:
        mistake = lost.get(point.text)
        back.append(_block(f"<b>{_text(point.text)}</b>" if mistake else _text(point.text)))
        if mistake and (passage := attempts.passage(mistake.attempt_id, mistake.point_id)):
            back.append(_block(_text(passage.key_text), "opacity:.6;font-size:smaller"))
    for title, text in ((t("book.note"), entry.note), (t("answer.title"), latest.answer)):
        back += [_block(_text(f"{title}: {text}"), "opacity:.6;font-size:smaller")] * bool(text)
    names = ("tui", *phrases.printable(entry.topic).split("/"))
    tag = "::".join(_NOT_IN_A_TAG.sub("_", name.strip()) for name in names)
    return [
        f"tui-{digest((entry.bank, entry.key))}",
        context + _block(_text(question.text)),
        "".join(back),
        tag,
    ]


def anki_text(entries: Sequence[Standing], attempts: Attempts) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(
        _note(entry, attempts) for entry in entries
    )
    return _HEADER + out.getvalue()
