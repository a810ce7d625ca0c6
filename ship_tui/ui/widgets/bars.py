"""The strips that every screen has: its title, its keys, and any notice."""

from collections.abc import Iterator

from textual.content import Content
from textual.widgets import Static

from ship_tui.text.device import by_touch
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.buttons import FINGER
from ship_tui.ui.widgets.commands import HELP, REDO, Command
from ship_tui.ui.widgets.picture import Picture

_ROOM_TO_SHORTEN = 50


class TitleBar(Picture):
    def draw(self, canvas: Canvas) -> None:
        palette, title, detail = self.palette, self.screen.title or "", self.screen.sub_title or ""
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        end = canvas.write(1, 0, title, palette.accent, bold=True) + 2
        if canvas.width >= _ROOM_TO_SHORTEN or end + width_of(detail) < canvas.width:
            canvas.write(end, 0, detail, palette.dim, width=canvas.width - end - 1, align="right")


class KeyBar(Picture):
    """The bar aligns keys to the right, and drops the first ones when room is short.

    A greyed command is shown only on a touch screen, where it keeps the others in their places.
    """

    def __init__(self, palette: Palette, *commands: Command) -> None:
        super().__init__(palette)
        self._commands = commands

    def offer(self, *commands: Command) -> None:
        self._commands = commands

    def draw(self, canvas: Canvas) -> None:
        palette = self.palette
        canvas.fill(0, 0, canvas.width, canvas.height, palette.panel)
        if by_touch():
            for x, line, width, command in self._for_a_finger():
                y = canvas.height - FINGER.height * (line + 1)
                colour = palette.dim if command.greyed else palette.accent
                canvas.write(x, y + 1, "│", palette.button)
                canvas.write(x + 1, y + 1, command.label, colour, width=width - 1, align="centre")
                canvas.on_click(x, y, width, FINGER.height, command.target)
            return
        commands = [command for command in self._allowed() if not command.greyed]
        # First the gaps narrow. Then a phone, which has no keys, does without their names.
        looks = [(True, 2), (True, 1)]
        if self.screen.has_class("-upright"):
            looks += [(False, 2), (False, 1)]
        layouts = (list(_laid_out(commands, canvas, *look)) for look in looks)
        for x, y, key, command in max(layouts, key=len):
            end = canvas.write(x, y, key, palette.accent, bold=True)
            end = canvas.write(end, y, command.label, palette.dim if key else palette.accent)
            canvas.on_click(x, y, end - x, 1, command.target)

    @property
    def rows(self) -> int:
        """The bar's height on a touch screen."""
        return FINGER.height * (1 + max((line for _x, line, *_ in self._for_a_finger()), default=0))

    def redraw(self) -> None:
        if by_touch():
            self.styles.height = self.rows
        super().redraw()

    def _allowed(self) -> list[Command]:
        return [c for c in self._commands[::-1] if self.screen.check_action(c.action, ())]

    def _for_a_finger(self) -> Iterator[tuple[int, int, int, Command]]:
        """Yield each command's column, line and width, from the bottom right.

        No width depends on the others, so a command moves only if one to its right goes.
        """
        x, line = (across := self.app.size.width), 0
        commands = sorted(self._allowed(), key=lambda each: each.action == HELP.action)
        # The bars that have Redo are the crowded ones.
        crowded = any(each.action == REDO.action for each in commands)
        gap = 1 if crowded and self.screen.has_class("-narrow") else 3
        for command in commands:
            width = max(width_of(command.label) + gap, FINGER.width)
            # The help can wait, and is not worth a second line.
            if command.keys_only or (command.action == HELP.action and width > x):
                continue
            x, line = (x - width, line) if width <= x else (across - width, line + 1)
            yield x, line, width, command


def _laid_out(
    commands: list[Command], canvas: Canvas, with_keys: bool, gap: int
) -> Iterator[tuple[int, int, str, Command]]:
    """Place the commands from the bottom right, while there is room."""
    x, y = canvas.width - 1 + gap, canvas.height - 1
    for command in commands:
        key = f"{command.key_name} " if with_keys and command.key_name else ""
        width = width_of(key + command.label)
        if (x := x - gap - width) < 0:
            x, y = canvas.width - 1 - width, y - 1
        if min(x, y) < 0:
            return
        yield x, y, key, command


class TextLine(Static):
    """This line of plain text is hidden while it is empty."""

    def show(self, text: str, problem: str = "") -> None:
        """Show the `problem` if there is one, and otherwise the `text`."""
        self.set_class(bool(problem), "refused")
        text = f"! {problem}" if problem else text
        self.display = bool(text)
        if text != str(self.content):
            self.update(Content(text))
