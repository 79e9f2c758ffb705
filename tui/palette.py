"""What the command palette offers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from textual.app import SystemCommand
from textual.screen import Screen

from tui.screens.page import Page
from tui.screens.settings import SettingsScreen
from tui.strings import language, t

if TYPE_CHECKING:
    from tui.app import InterviewApp


def commands(app: "InterviewApp", screen: Screen[object]) -> Iterator[SystemCommand]:
    """The screen's own keys, then the places to go."""
    offered: dict[str, Callable[[], object]] = {
        binding.description: partial(app.run_action, binding.action, screen)
        for binding in (screen.described_bindings() if isinstance(screen, Page) else ())
        if binding.id and hasattr(screen, f"action_{binding.action}")
    }
    if not isinstance(screen, SettingsScreen):  # leaving it would drop what was typed there
        plan = app.coach.plan(language())
        offered |= {
            t("home.start"): partial(app.start, plan),
            t("home.today"): partial(app.start_today, plan),
            t("key.exam"): partial(app.practise, plan.lang, exam=True),
            t("key.home"): app.action_home,
            t("key.book"): app.action_book,
            t("notes.title"): app.action_notes,
            t("key.progress"): app.action_progress,
            t("key.import"): app.action_import,
            t("review.title"): app.action_review,
            t("key.settings"): app.action_settings,
            t("palette.theme"): app.action_switch_theme,
        }
    offered |= {t("key.help"): app.action_help, t("key.quit"): app.action_quit}
    yield from (SystemCommand(title, "", run) for title, run in offered.items())
