"""Wrapped text that Enter or a click follows."""

from collections.abc import Callable

from textual.binding import Binding
from textual.content import Content

from tui.widgets.prose import Prose


class Link(Prose, can_focus=True):
    BINDINGS = [Binding("enter", "follow", "key.open")]

    def __init__(self, content: Content, follow: Callable[[], object], *, classes: str | None = None) -> None:
        super().__init__(content, classes=classes)
        self._follow = follow

    def action_follow(self) -> None:
        # On the screen's task, since what it does may remove this widget.
        if self.screen.is_active:
            self.screen.call_next(self._follow)

    def on_click(self) -> None:
        self.action_follow()
