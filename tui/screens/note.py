"""Write a personal note on a mistake."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen

from engine.text import printable
from tui.screens.interview import AnswerEditor
from tui.strings import t


class NoteScreen(ModalScreen[None]):
    """Every way out saves, and it stays open if `save` says that it could not."""

    BINDINGS = [Binding("escape,ctrl+s", "save"), Binding("ctrl+q", "save(True)")]

    def __init__(self, note: str, save: Callable[[str], bool]) -> None:
        super().__init__()
        self._save = save
        self._editor = AnswerEditor(printable(note), highlight_cursor_line=False, classes="dialog")

    def compose(self) -> ComposeResult:
        self._editor.border_title, self._editor.border_subtitle = t("book.note"), f"esc {t('key.save')}"
        yield self._editor

    def on_mount(self) -> None:
        self._editor.move_cursor(self._editor.document.end)

    def action_save(self, then_quit: bool = False) -> None:
        if self.is_active and self._save(self._editor.text.strip()):
            self.dismiss()
            if then_quit:
                self.app.exit()
