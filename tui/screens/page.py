"""The frame that every full screen shares."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.lazy import Lazy
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from engine.practice.coach import Coach
from tui.strings import t
from tui.widgets.bars import ModelStatusLine, TopBar

if TYPE_CHECKING:
    from tui.app import InterviewApp

HOME_KEY = Binding("escape", "app.home", "key.home")


def _translated(binding: Binding) -> Binding:
    is_ours = binding.description.startswith("key.")
    return replace(binding, description=t(binding.description)) if is_ours else binding


class WorkerNews(Message, bubble=False):
    """The worker has made progress. With `results_arrived`, a grade or passages were stored too."""

    def __init__(self, results_arrived: bool) -> None:
        super().__init__()
        self.results_arrived = results_arrived


class Page(Screen[None]):
    """A binding's description is a key into the strings, so that the footer follows the language."""

    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
    LEGEND = ""  # the string that explains this screen's symbols, which Help puts first

    @property
    def host(self) -> "InterviewApp":
        return cast("InterviewApp", self.app)

    @property
    def coach(self) -> Coach:
        return self.host.coach

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        actives = super().active_bindings
        bindings = {key: _translated(active.binding) for key, active in actives.items()}
        fitting = self._fitting_footer(bindings.values())
        return {
            key: actives[key]._replace(binding=replace(one, show=one.show and one.action in fitting))
            for key, one in bindings.items()
        }

    def _fitting_footer(self, bindings: Iterable[Binding]) -> set[str]:
        """The actions that there is room for. Enter stays, and so does Help, which lists the rest."""
        room, fitting = self.app.size.width + 1, set[str]()  # the last key needs no space after it
        for binding in sorted(bindings, key=lambda one: one.id != "help" and one.key != "enter"):
            if binding.show and binding.action not in fitting:
                room -= cell_len(f" {self.app.get_key_display(binding)} {binding.description} ")
                if room >= 0:
                    fitting.add(binding.action)
        return fitting

    def on_resize(self) -> None:
        self.refresh_bindings()

    def described_bindings(self) -> list[Binding]:
        """This product's own keys that work here, leaving out a widget's editing keys."""
        bindings = (active.binding for active in super().active_bindings.values())
        return [_translated(binding) for binding in bindings if binding.description.startswith("key.")]

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TopBar(self.heading())
        yield from self.body()
        yield ModelStatusLine(self.coach.worker)
        yield Lazy(Footer(show_command_palette=False))

    @on(WorkerNews)
    def _show_model_status(self) -> None:
        self.query(ModelStatusLine).refresh()

    async def refill(self, selector: str, children: Iterable[Widget]) -> None:
        """Replace a pane's content with no flicker, keeping its focus and scroll position."""
        for pane in self.query(selector):
            async with pane.batch():
                await pane.remove_children()
                if pane.is_attached:
                    await pane.mount_all(children)
