"""What the question and verdict screens share."""

from collections.abc import Callable

from textual.content import Content

from engine.practice.session import Session
from tui import phrases
from tui.screens.page import Page
from tui.widgets.bars import TopBar
from tui.widgets.scores import bar


class Turn:
    """A page's hold on one step of an interview."""

    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self.session = session
        self._state = session.state

    @property
    def is_stale(self) -> bool:
        """True once the interview has moved on; a repeated key can still arrive here."""
        return self.session.state is not self._state

    def heading(self) -> str:
        return phrases.progress(self._state)

    def show_progress(self, seconds: float, style: str = "") -> None:
        done = len(self._state.asked) - (self._state.phase == "ask")
        progress = bar(done / self._state.plan.count, 15, "$primary")
        self._page.query_one(TopBar).show_aside(
            Content.assemble(progress, (f"  {phrases.clock(seconds):>5} ", style))
        )

    def step(self, action: Callable[[], None]) -> None:
        if self.is_stale:
            return
        with self._page.host.reporting_errors():
            action()
            self._page.host.withdraw_errors()
            self._page.host.show_session(self.session)
