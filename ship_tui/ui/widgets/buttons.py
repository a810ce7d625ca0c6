"""Buttons that name their keys, and the row of them at the foot of a screen."""

from collections.abc import Sequence
from itertools import chain

from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button, Static

from ship_tui.text.device import by_touch
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.widgets.commands import Command

# In a longer row every label is a number or a word, and none is worth shortening.
_FEW = 5
_LEAST_NOTE = 10

MULTI_CLICK = "multi-click"
"""The class of a control on which each click of a double click counts."""
FINGER = Size(6, 3)
"""These cells come to at least 44 CSS pixels each way on a phone."""


def row_height() -> int:
    """How high anything must be that is clicked or tapped."""
    return FINGER.height if by_touch() else 1


def as_a_row(text: Content) -> Content:
    """Pad a list's option to `row_height`."""
    blank = "\n" * (row_height() // 2)
    return Content.assemble(blank, text, blank + " " * bool(blank))


def in_lines(least: Sequence[int], width: int) -> list[list[int]]:
    """Break targets of these least widths into lines, and stretch each line to the full width."""
    lines: list[list[int]] = []
    for each in least:
        if not lines or sum(lines[-1]) + each > width:
            lines.append([])
        lines[-1].append(min(each, width))
    for line in lines:
        # The narrowest grow first, so that the targets come out as even as they can.
        for _cell in range(width - sum(line)):
            line[line.index(min(line))] += 1
    return lines


class MarkedButton(Button, inherit_css=False):
    """This button shows the focus without colour. A click does not move the focus."""

    BINDINGS = [Binding("space", "press")]
    FOCUS_ON_CLICK = False

    def __init__(
        self, label: str = "", action: str | None = None, classes: str = "", id: str | None = None
    ) -> None:
        super().__init__(Content(label), action=action, classes=classes, id=id)
        self.active_effect_duration = 0

    def relabel(self, label: str, hint: str = "") -> None:
        old, new = Content.from_text(self.label), Content.assemble(label, (hint, "not bold"))
        if old.plain != new.plain:
            self.label = new
            # A layout doubles the cost of a key, and labels within the least width need none.
            least = (self.styles.min_width and self.styles.min_width.cells) or 0
            widest = max(old.cell_length, new.cell_length) + 2 + self.gutter.width
            self.refresh(layout=widest > least)

    def render(self) -> Content:
        if by_touch() and self.gutter.width:
            # A framed button for a finger needs all its room, and nothing moves a focus to it.
            return Content.from_text(self.label)
        before, after = "▸◂" if self.has_focus else "  "
        return Content.assemble(before, Content.from_text(self.label), after)


class StepButton(MarkedButton, can_focus=False):
    """This button steps something that keeps the focus, and counts every click."""

    def __init__(self, sign: str, action: str) -> None:
        super().__init__(sign, f"screen.{action}", f"quiet step {MULTI_CLICK}")


class ButtonRow(HorizontalGroup):
    """The row shows those of the offered commands whose actions are allowed.

    Each has a button of its own, so the focus never comes to mean another.
    """

    def __init__(self, *commands: Command, classes: str = "centred", inset: int = 0) -> None:
        """`inset` is how much narrower than the window the row is."""
        self._inset = inset
        self.buttons = {_slot(command): MarkedButton(id=command.id) for command in commands}
        self.rows = 1
        self._note = Static(classes="note")
        self.offer(*commands)
        super().__init__(*self.buttons.values(), self._note, classes=classes)

    def button(self, command: Command) -> MarkedButton:
        return self.buttons[_slot(command)]

    def stripe(self, scores: Sequence[Command]) -> None:
        for n, command in enumerate(scores):
            self.button(command).add_class("score", "odd" if n % 2 else "even")

    def offer(self, *commands: Command, note: str = "") -> None:
        self._commands, self._words = commands, note

    def redraw(self) -> None:
        screen = self.screen
        offered = {_slot(c): c for c in self._commands if screen.check_action(c.action, ())}
        focus = next((slot for slot, b in self.buttons.items() if b is screen.focused), None)
        if focus and focus not in offered:
            screen.set_focus(None)
        labels = {slot: command.label for slot, command in offered.items()}
        # While a button has the focus, Enter is its key and no other's.
        keys = {
            slot: f" ({command.key_name})"
            for slot, command in offered.items()
            if command.key_name
            and (command.key_name != "Enter" or focus not in offered.keys() - {slot})
        }
        if by_touch():
            self._spread(labels)
        else:
            self._squeeze(labels, keys)
        for slot, button in self.buttons.items():
            button.display = slot in offered
            if command := offered.get(slot):
                button.relabel(labels[slot], keys.get(slot, ""))
                button.action = command.target
                button.variant = "primary" if command.primary and not command.greyed else "default"
                button.set_class(command.greyed, "-greyed")

    def _spread(self, labels: dict[str, str]) -> None:
        """Fill the width with buttons for a finger, on as many lines as they need."""
        width = self.app.size.width - self._inset
        slots = sorted(labels, key=lambda slot: self.children.index(self.buttons[slot]))
        lines = in_lines([max(width_of(labels[slot]) + 4, FINGER.width) for slot in slots], width)
        self.rows = FINGER.height * max(len(lines), 1)
        self.styles.height, self.styles.grid_size_columns = self.rows, width
        for slot, span in zip(slots, chain(*lines), strict=True):
            self.buttons[slot].styles.column_span = span

    def _squeeze(self, labels: dict[str, str], keys: dict[str, str]) -> None:
        """To fit on one line, drop key names first, and then shorten a label."""
        screen, centred = self.screen, self.has_class("centred")
        edges = 3 if screen.has_class("-compact") else 5

        def spare() -> int:
            words = "".join([*labels.values(), *keys.values()])
            return self.app.size.width - self._inset - 1 - width_of(words) - edges * len(labels)

        stacked = centred and screen.has_class("-slim") and spare() < 0 and 2 < len(labels) <= _FEW
        # Two by two, with a blank row between.
        self.rows = (len(labels) - 1) // 2 * 2 + 1 if stacked else 1
        self.set_class(stacked, "-stacked")
        while keys and spare() < 0 and not stacked:
            keys.popitem()
        for slot in list(keys) if stacked else ():
            if width_of(labels[slot] + keys[slot]) > (self.app.size.width - self._inset) // 2 - 4:
                del keys[slot]
        if labels and spare() < 0 and not stacked and len(labels) <= _FEW:
            longest = max(labels, key=lambda slot: width_of(labels[slot]))
            labels[longest] = fit(labels[longest], width_of(labels[longest]) + spare())
        note = self._words
        if width_of(note) > spare() - 2:
            note = fit(note, spare() - 2) if centred and spare() > _LEAST_NOTE else ""
        if note != str(self._note.content):
            self._note.update(Content(note), layout=centred)


def _slot(command: Command) -> str:
    return command.id or command.action
