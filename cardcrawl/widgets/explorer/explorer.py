"""`explore`: a decision tree that opens by click, beside the table at the chosen node."""

from pathlib import Path
from typing import Any, Final

import traitlets
from anywidget import AnyWidget

from cardcrawl.analysis.trees.chart import heading
from cardcrawl.analysis.trees.layout import layout
from cardcrawl.analysis.trees.nodes import Node, root_node
from cardcrawl.analysis.trees.wording import branch_text, value_text
from cardcrawl.art.scene import Illustrated, Stage
from cardcrawl.art.svg import to_svg
from cardcrawl.core.errors import TooLarge
from cardcrawl.core.game import Game
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import Goal, State
from cardcrawl.widgets import markup
from cardcrawl.widgets.cell_outputs import Live
from cardcrawl.widgets.explorer.drawing import drawing

_HERE: Final = Path(__file__).parent
_BUDGET: Final = 50_000  # a tenth of solve's, so that no click stalls
_KEY: Final = (
    "Click a branch to open it and see its table; click it again to close it. ■ is a choice, "
    "● chance, ◀ an end and ◆ several branches folded. Thick blue is the best line. "
    "Hollow nodes, marked est., are estimates."
)


def explore(state: State | Game | Rules, goal: Goal | None = None) -> "Explorer":
    """A widget for walking through a decision tree.

    >>> import cardcrawl as cc
    >>> explorer = explore(cc.LonelyDungeon().position(life=1, table="5e 8b"), goal="win")
    >>> explorer.state.life
    1
    >>> explorer.close()
    """
    return Explorer(root_node(state, goal, _BUDGET))


class Explorer(Live, AnyWidget):
    """What `explore` returns. `state` is the state at the chosen node."""

    _esm = (_HERE / "explorer.js").read_text(encoding="utf-8")
    _css = (_HERE / "explorer.css").read_text(encoding="utf-8")
    _parts = traitlets.Dict().tag(sync=True)

    def __init__(self, root: Node) -> None:
        super().__init__()
        self._root = self._chosen = root
        # A node keeps its number, so a click on a picture that is out of date still means it.
        self._numbers: dict[Node, int] = {}
        root.open()
        self._draw()
        self.on_msg(self._receive)

    @property
    def state(self) -> State:
        return self._chosen.state

    def __repr__(self) -> str:
        return f"{heading(self._root)} {value_text(self._root)}"

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        clicked = (n for n in self._root.shown() if self._numbers.get(n) == message.get("node"))
        if node := next(clicked, None):
            try:
                self._choose(node)
            except Exception as error:  # Jupyter would show it nowhere
                node.close()
                self._draw(f"Something went wrong: {type(error).__name__}: {error}")

    def _choose(self, node: Node) -> None:
        closing = node is self._chosen and node.is_open
        self._chosen = node
        (node.close if closing else node.open)()
        try:
            self._draw()
        except TooLarge:
            node.close()
            self._draw("The tree is as large as it can be drawn. Close another branch first.")

    def _draw(self, notice: str = "") -> None:
        places = layout(self._root)
        for node in places.spots:
            self._numbers.setdefault(node, len(self._numbers))
        self._parts = {
            "heading": markup.tag("h4", heading(self._root)) + markup.tag("p", _KEY),
            "tree": drawing(places, self._chosen, self._numbers),
            "table": self._table(),
            "path": markup.tag("p", notice or self._path()),
        }

    def _path(self) -> str:
        node, branches = self._chosen, list[str]()
        while node.parent:
            if node.kind != "folded" or node is self._chosen:
                branches.append(branch_text(node))
            node = node.parent
        return f"{' → '.join(['Start', *reversed(branches)])}: {value_text(self._chosen)}"

    def _table(self) -> str:
        rules, view = self.state.rules, self.state.view(self._root.seat)
        if not isinstance(rules, Illustrated):
            return markup.tag("pre", str(view))
        scene = rules.scene(view, Stage(narrow=True))
        return markup.picture(to_svg(scene.shapes(), scene.width, scene.height, ""), str(view))
