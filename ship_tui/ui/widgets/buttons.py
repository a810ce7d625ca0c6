"""Buttons that name their keys, and the row of them at the foot of a screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.widgets.box import Box
from ship_tui.ui.widgets.picture import Picture

# In a longer row every label is a number or a word, and none is worth shortening.
_FEW = 5
_LEAST_NOTE = 10
# A window this slim is tall, and has the rows for one button under another.
_STACKED_BELOW = 50

IN_A_ROW = "in-a-row"
"""The class of a control on which each click of a double click counts."""


class Offer(NamedTuple):
    """A button as it is just now."""

    id: str
    label: str
    key: str = ""
    primary: bool = False

    @property
    def hint(self) -> str:
        return f" ({self.key})" if self.key else ""


class MarkedButton(Button, inherit_css=False):
    """Shows the focus with marks, which need no colour. A click leaves the focus where it is."""

    BINDINGS = [Binding("space", "press")]
    FOCUS_ON_CLICK = False

    def __init__(self, label: str = "", id: str | None = None, classes: str | None = None) -> None:
        super().__init__(Content(label), id=id, classes=classes)
        self.active_effect_duration = 0

    def watch_flat(self, flat: bool) -> None:
        """Our styles have no flat look, and its class would have each new button styled twice."""

    def relabel(self, label: str, hint: str = "") -> None:
        old, new = Content.from_text(self.label), Content.assemble(label, (hint, "not bold"))
        if old.plain != new.plain:
            self.label = new
            # A layout doubles the cost of a key, and labels within the least width need none.
            least = (self.styles.min_width and self.styles.min_width.cells) or 0
            widest = max(old.cell_length, new.cell_length) + 2 + self.gutter.width
            self.refresh(layout=widest > least)

    def render(self) -> Content:
        before, after = "▸◂" if self.has_focus else "  "
        return Content.assemble(before, Content.from_text(self.label), after)


class Note(Picture):
    """A few words beside the buttons. They change with most keys, and a `Static` is slower."""

    text = ""

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        y = (canvas.height - 1) // 2
        canvas.write(0, y, self.text, self.palette.dim, align="right")


class ButtonRow(Box):
    """Each choice has a button of its own, so the focus never comes to mean another."""

    def __init__(self, palette: Palette, ids: Iterable[str]) -> None:
        self.buttons = {id: MarkedButton(id=id) for id in ids}
        self.rows = 1
        self._note = Note(palette)
        super().__init__(*self.buttons.values(), self._note)

    def offer(self, offers: Sequence[Offer], note: str, width: int, compact: bool) -> None:
        """Show these, and hide the rest. Keys give way to fit the width, and then a long label."""
        offered = {offer.id: offer for offer in offers}

        def spare() -> int:
            edges = 3 if compact else 5
            return width - 1 - sum(width_of(o.label + o.hint) + edges for o in offered.values())

        centred = self.has_class("centred")
        stacked = centred and width < _STACKED_BELOW and spare() < 0
        self.rows = len(offers) if stacked else 1
        self.set_class(stacked, "-stacked")
        for offer in reversed(offers):
            if spare() < 0 and not stacked:
                offered[offer.id] = offer._replace(key="")
        if spare() < 0 and not stacked and len(offers) <= _FEW:
            longest = max(offered.values(), key=lambda offer: width_of(offer.label))
            shorter = fit(longest.label, width_of(longest.label) + spare())
            offered[longest.id] = longest._replace(label=shorter)
        for id, button in self.buttons.items():
            button.display = id in offered
            if id in offered:
                button.relabel(offered[id].label, offered[id].hint)
                button.variant = "primary" if offered[id].primary else "default"
        if width_of(note) > spare() - 2:
            note = fit(note, spare() - 2) if centred and spare() > _LEAST_NOTE else ""
        if centred:
            self._note.styles.width = width_of(note)
        self._note.show(note)
