"""What lies under every screen: the theme, the worker's news, and failures as messages."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual import on
from textual.app import App
from textual.message import Message
from textual.notifications import Notification

from engine.errors import UserError
from engine.keymap import DEFAULT_KEYS
from engine.practice.coach import Coach
from tui import phrases
from tui.screens.page import WorkerNews
from tui.theme import THEMES

_SECONDS_BETWEEN_SAVES = 2


class _WorkerChanged(Message):
    pass


class Shell(App[None]):
    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self.coach = coach
        self.failure: UserError | None = None  # what closed the app, for the command to report
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning to `theme` would parse every stylesheet a second time before the first frame.
        self.set_reactive(App.theme, THEMES[coach.settings.theme].name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_load(self) -> None:
        self.coach.worker.on_change = lambda: self.post_message(_WorkerChanged())

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_SAVES, self._save_results_again)

    def on_unmount(self) -> None:
        self.coach.worker.on_change = lambda: None

    def key_of(self, action: str) -> str:
        return self.coach.settings.keymap.get(action, DEFAULT_KEYS[action]).title()

    def report_error(self, error: UserError) -> None:
        message = phrases.printable(str(error))
        # A pile of copies would cover the answer. `notify` only queues one, so two in a row would both show.
        if all(shown.message != message for shown in self._notifications):
            self._notifications.add(Notification(message, severity="error", timeout=15, markup=False))
            self._refresh_notifications()

    def withdraw_errors(self) -> None:
        """For when what failed has now worked."""
        for shown in list(self._notifications):
            if shown.severity == "error":
                self._unnotify(shown)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """A failure that the user can mend becomes a message, and the screen stays as it is."""
        try:
            yield
        except UserError as error:
            self.report_error(error)

    def _fatal_error(self) -> None:
        if isinstance(self._exception, UserError):
            self.failure = self._exception
            self.panic()
            return
        # Textual's own crash report prints local variables, and an API key may be one of them.
        from rich.traceback import Traceback

        self.panic(Traceback(show_locals=False))

    def _save_results_again(self) -> None:
        if self.coach.marker.has_unsaved:
            self._pass_on_news()

    @on(_WorkerChanged)
    def _pass_on_news(self) -> None:
        with self.reporting_errors():
            arrived = self.coach.marker.collect()
            for screen in self.screen_stack:
                screen.post_message(WorkerNews(arrived))
