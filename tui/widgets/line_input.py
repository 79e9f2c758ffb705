"""A field of one line."""

from textual import events
from textual.widgets import Input

from engine.text import printable


class LineInput(Input):
    def _on_paste(self, event: events.Paste) -> None:
        # Runs before Input's own handler, which would draw a pasted escape sequence as it is.
        event.text = "\n".join(map(printable, event.text.splitlines()))
