"""The keys of the screen beneath, and how grading and the book work."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

from engine.text import width
from tui.screens.page import Page
from tui.strings import t
from tui.widgets.prose import Prose, text


class HelpScreen(ModalScreen[None]):
    BINDINGS = [Binding("escape,f1,q,question_mark", "dismiss"), Binding("ctrl+q", "app.quit")]

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._bindings_shown, self._legend = page.described_bindings(), page.LEGEND

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as panel:
            panel.border_title, panel.border_subtitle = t("key.help"), f"esc {t('key.back')}"
            if self._legend:
                yield Prose(t(self._legend), classes="legend")
            for binding in self._bindings_shown:
                keys = binding.key_display or binding.key.replace("slash", "/").replace("escape", "esc")
                name = text(" " * max(26 - width(binding.description), 1) + (binding.id or ""), "dim")
                yield Prose(Content.assemble((f"{keys:9}", "bold $accent"), text(binding.description), name))
            yield Prose(t("help.remap"), classes="muted paragraph")
            for legend in ("help.grading", "help.book"):
                if legend != self._legend:
                    yield Prose(t(legend), classes="paragraph")
