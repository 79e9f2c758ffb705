"""Checks of the terminal."""

import codecs
import shutil
import sys

from rich.console import Console

from tui.checkup.check import Check
from tui.strings import t

_COLUMNS, _LINES = 80, 24


def terminal_check() -> Check:
    if not sys.stdout.isatty():
        return Check("terminal", "ok", t("doctor.no_terminal"))
    console, (columns, lines) = Console(), shutil.get_terminal_size()
    system = "standard" if console.color_system == "windows" else console.color_system or "none"
    colours = t(f"doctor.colours.{'none' if console.no_color else system}")
    fixes = []
    if columns < _COLUMNS or lines < _LINES:
        fixes.append(t("doctor.mend_small", columns=_COLUMNS, lines=_LINES))
    if system == "none" or (system == "standard" and not console.no_color):
        fixes.append(t("doctor.mend_basic"))
    detail = t("doctor.terminal", columns=columns, lines=lines, colours=colours)
    return Check("terminal", "warning" if fixes else "ok", detail, "\n".join(fixes))


def encoding_check() -> Check:
    encoding = codecs.lookup(sys.stdout.encoding).name
    if encoding == "utf-8":
        return Check("encoding", "ok", "UTF-8")
    return Check("encoding", "warning", t("doctor.not_utf8", encoding=encoding), t("doctor.mend_encoding"))
