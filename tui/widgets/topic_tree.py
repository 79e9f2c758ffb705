"""The book's entries under their topics, with counts and mastery."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from engine.grading.score import FULL_SCORE
from engine.interview.mastery import Mastery
from engine.interview.standing import Standing
from tui.phrases import printable
from tui.widgets.entry import STATUS_SYMBOLS
from tui.widgets.scores import score_colour

_OPEN_UP_TO = 40  # entries; with more, topics start closed and are filled when opened
_BAR_CELLS = 4


class Branch(NamedTuple):
    name: str  # a topic, the group before its slash, or an entry's attempt
    entries: list[Standing]
    is_entry: bool = False


class TopicTree(Tree[Branch]):
    def __init__(self) -> None:
        super().__init__("", id="entries", classes="panel")
        self.show_root, self.guide_depth, self.show_guides = False, 2, False
        self._opened: set[str] = set()

    @property
    def chosen(self) -> Branch | None:
        return self.cursor_node.data if self.cursor_node else None

    def show(self, entries: list[Standing], mastery: Mapping[str, Mastery]) -> None:
        """The cursor stays on what it was on, or else on its line."""
        chosen, line = self.chosen, self.cursor_line
        groups: dict[str, dict[str, list[Standing]]] = defaultdict(lambda: defaultdict(list))
        for entry in entries:
            groups[entry.topic.rpartition("/")[0]][entry.topic].append(entry)
        self.clear()
        for group, topics in groups.items():
            members = [entry for some in topics.values() for entry in some]
            label = Text(printable(f"{group} ({len(members)})"), "bold")
            parent = self.root.add(label, Branch(group, members), expand=True) if group else self.root
            for topic, some in topics.items():
                node = parent.add(
                    self._topic_label(topic, len(some), mastery.get(topic)), Branch(topic, some)
                )
                if len(entries) <= _OPEN_UP_TO or topic in self._opened:
                    self._fill(node.expand())
        branches = [shown.data for at in range(self.last_line + 1) if (shown := self.get_node_at_line(at))]
        first_entry = next((at for at, branch in enumerate(branches) if branch and branch.is_entry), 0)
        same = (at for at, branch in enumerate(branches) if branch and chosen and branch.name == chosen.name)
        self.cursor_line = -1
        self.cursor_line = next(same, line if chosen and len(branches) > line >= first_entry else first_entry)

    def render_label(self, node: TreeNode[Branch], base_style: Style, style: Style) -> Text:
        label, room = super().render_label(node, base_style, style), self.scrollable_content_region.width
        ancestor = node.parent
        while ancestor and not ancestor.is_root:
            ancestor, room = ancestor.parent, room - self.guide_depth
        label.rstrip()
        label.truncate(max(room, 1), overflow="ellipsis")
        return label

    def _colour(self, variable: str) -> str:
        return self.app.theme_variables[variable.removeprefix("$")]

    def _topic_label(self, topic: str, count: int, known: Mastery | None) -> Text:
        label = Text(printable(f"{topic.rpartition('/')[2]} ({count}) "), self._colour("$primary"))
        if known and known.has_evidence:
            filled = round(known.level / FULL_SCORE * _BAR_CELLS)
            label.append("━" * filled, self._colour(score_colour(known.level))).append(
                "─" * (_BAR_CELLS - filled), "dim"
            )
        return label

    def _fill(self, node: TreeNode[Branch]) -> None:
        assert node.data
        for entry in node.data.entries if not node.children else ():
            symbol, colour = STATUS_SYMBOLS[entry.status or "open"]
            label = Text.assemble(
                (symbol, self._colour(colour)), " ", printable(" ".join(entry.question.split()))
            )
            node.add_leaf(label, Branch(entry.attempt_id, [entry], is_entry=True))

    def on_tree_node_expanded(self, event: Tree.NodeExpanded[Branch]) -> None:
        if event.node.data:
            self._opened.add(event.node.data.name)
            self._fill(event.node)

    def on_tree_node_collapsed(self, event: Tree.NodeCollapsed[Branch]) -> None:
        if event.node.data:
            self._opened.discard(event.node.data.name)
