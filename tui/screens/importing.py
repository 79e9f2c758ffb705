"""Import a file or a folder of notes."""

import re
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Input
from textual.worker import get_current_worker

from engine.bank.model import Bank
from engine.errors import UserError
from engine.practice.importing import ImportJob
from tui.importing import detail_lines, outcome_lines
from tui.screens.page import HOME_KEY, Page
from tui.strings import t
from tui.widgets.line_input import LineInput
from tui.widgets.prose import Prose, text
from tui.widgets.scores import bar

_SKIPS_SHOWN = 200


class _Progressed(Message):
    def __init__(self, content: Content, bank: Bank | None = None, *, is_over: bool = False) -> None:
        super().__init__()
        self.content, self.bank, self.is_over = content, bank, is_over


def _path(typed: str) -> Path:
    """A folder dragged into a terminal arrives in quotes, or with its spaces escaped."""
    return Path(re.sub(r"\\(?=[ ()])", "", typed.strip().strip("'\"")))


class ImportScreen(Page):
    AUTO_FOCUS = "#source"
    BINDINGS = [
        Binding("ctrl+s", "start", "key.import"),
        Binding("tab", "app.focus_next", "key.field"),
        HOME_KEY,
    ]

    _is_working = False

    def heading(self) -> str:
        return t("key.import")

    def body(self) -> ComposeResult:
        settings = self.coach.settings
        with VerticalScroll(classes="body", can_focus=False):
            for name in ("source", "into"):
                field = LineInput(placeholder=t(f"import.{name}_hint"), id=name, classes="panel")
                field.border_title = t(f"import.{name}")
                yield field
            notice = t("import.sending", url=settings.llm_address) if settings.uses_llm else t("import.about")
            yield Prose(text(notice, "dim"), id="outcome")

    def on_input_submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        source, into = (self.query_one(f"#{name}", Input).value for name in ("source", "into"))
        if self._is_working or not source.strip():
            return
        with self.host.reporting_errors():
            bank = (
                _path(into)
                if into.strip()
                else self.coach.home.banks / _path(source).expanduser().resolve().stem
            )
            job = ImportJob(_path(source), bank, self.coach.interviews.banks(), self.coach.worker)
            self.host.withdraw_errors()
            self._is_working = True
            self._run(job)

    @work(thread=True)
    def _run(self, job: ImportJob) -> None:
        """Leaving the screen stops it after the file in hand, which leaves a valid bank."""
        total, home = len(job.importer.files), self.coach.home
        try:
            for done in job.importer.run():
                if get_current_worker().is_cancelled:
                    return
                self.post_message(_Progressed(bar(done / total, 30, "$primary") + f" {done}/{total}"))
            lines = [*outcome_lines(job), t("import.ready"), "", *list(detail_lines(job))[:_SKIPS_SHOWN]]
            self.post_message(_Progressed(text("\n".join(lines)), job.bank(home), is_over=True))
        except UserError as error:
            self.post_message(_Progressed(text(str(error), "$error"), is_over=True))

    @on(_Progressed)
    def _show_progress(self, event: _Progressed) -> None:
        self.query_one("#outcome", Prose).update(event.content)
        self._is_working = not event.is_over
        if event.bank:
            with self.host.reporting_errors():
                self.coach.take_imported(event.bank)
