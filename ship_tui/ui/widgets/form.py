"""The rows of the setup form."""

from textual.app import ComposeResult

from ship_tui.game import InvalidSetup, Level
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.draft import Draft
from ship_tui.ui.palette import mark
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.drawn import Drawn, Stack
from ship_tui.ui.widgets.field import Field
from ship_tui.ui.widgets.options import Options
from ship_tui.words.problems import setup_problem
from ship_tui.words.rules import house_rules, level_habit, level_name

KINDS = (None, *Level)


class FormRow(Drawn):
    """Grows a second line, under its field, to say what is wrong."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.draft = draft

    @property
    def problem(self) -> InvalidSetup | None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        if self.problem:
            self.call_after_refresh(self.scroll_visible, animate=False)

    def redraw(self) -> None:
        if self.problem or self.canvas.height > 1:
            self.styles.height = 2 if self.problem else 1
        super().redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.problem:
            canvas.write(1, 1, f"! {setup_problem(self.problem)}", self.palette.alarm, bold=True)


class SeatRow(FormRow):
    def __init__(self, draft: Draft, seat: int) -> None:
        super().__init__(draft)
        self.seat = seat
        self.set_class(seat % 2 == 1, "odd")
        self.field = Field(draft.players[seat].name, self._rename)

    @property
    def problem(self) -> InvalidSetup | None:
        return self.draft.name_problems.get(self.seat)

    @property
    def _level(self) -> Level | None:
        return self.draft.players[self.seat].level if self.seat < len(self.draft.players) else None

    def compose(self) -> ComposeResult:
        yield self.field
        yield Buttons(self._buttons, self.draft, classes="quiet")

    def redraw(self) -> None:
        # Rows are never moved: when a player is removed, those below take the next one's name.
        if self.seat < len(self.draft.players):
            self.field.show(self.draft.players[self.seat].name, self.draft.seated[self.seat].name)
        super().redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.write(1, 0, mark(self.seat), self.palette.player(self.seat))

    def _buttons(self) -> list[Button]:
        kind = level_name(self._level)
        remove = "× " + _("Remove")
        if self.screen.has_class("compact"):
            remove = "×"
        elif self._level:
            kind = f"{kind}: {level_habit(self._level)}"
        return [Button(remove, f"remove({self.seat})"), Button(f"{kind} ↻", f"kind({self.seat})")]

    def _rename(self, name: str) -> None:
        self.draft.change_player(self.seat, self.draft.players[self.seat]._replace(name=name))


class AddRow(FormRow):
    @property
    def problem(self) -> InvalidSetup | None:
        return self.draft.crowding

    def compose(self) -> ComposeResult:
        yield Buttons(self._buttons, classes="quiet")

    def _buttons(self) -> list[Button]:
        return [
            Button("+ " + _("Add player"), "add(False)"),
            Button("+ " + _("Add computer"), "add(True)"),
        ]


class LengthRow(FormRow):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.field = Field(draft.number, self._set_number)

    @property
    def problem(self) -> InvalidSetup | None:
        return self.draft.number_problem

    def compose(self) -> ComposeResult:
        yield Options(self._describe, "to_target({})".format, self.draft)
        yield self.field

    def redraw(self) -> None:
        self.field.show(self.draft.number)
        super().redraw()

    def _describe(self) -> tuple[str, list[str], int]:
        return _("Play for"), [_("Rounds"), _("Target")], self.draft.to_target

    def _set_number(self, typed: str) -> None:
        self.draft.number = typed
        self.draft.changed()


class Switch(Drawn, can_focus=True):
    """A line that is on or off, with a few words about it."""

    def draw_switch(self, canvas: Canvas, label: str, about: str, indent: int) -> None:
        palette = self.palette
        ink, face = (palette.page, palette.text) if self.focused else (palette.text, None)
        canvas.write(0, 0, "▸" * self.focused, palette.accent)
        canvas.write(1, 0, label, ink, on=face, bold=self.focused)
        canvas.write(indent if canvas.height == 1 else 5, canvas.height - 1, about, palette.dim)
        canvas.on_click(0, 0, canvas.width, canvas.height, self.action() or "")


class Fold(Switch):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.draft = draft
        self.open = False

    def action(self) -> str:
        return "fold"

    def draw(self, canvas: Canvas) -> None:
        chosen = [r.name for r in house_rules() if self.draft.house[r.field] == r.value]
        label = _("House rules") + (" ▴" if self.open else " ▾")
        self.draw_switch(canvas, label, ", ".join(chosen) or _("none"), 16)


class HouseRuleRow(Switch):
    def __init__(self, draft: Draft, index: int) -> None:
        super().__init__(draft)
        self.draft = draft
        self.index = index

    def action(self) -> str:
        return f"toggle_rule({self.index})"

    def on_resize(self) -> None:
        # Only now, when the rows have their sizes, can the form be scrolled to show them all.
        if isinstance(self.parent, Stack):
            self.call_after_refresh(self.parent.scroll_visible, animate=False)

    def draw(self, canvas: Canvas) -> None:
        rule = house_rules()[self.index]
        box = "[x]" if self.draft.house[rule.field] == rule.value else "[ ]"
        self.draw_switch(canvas, f"{box} {rule.name}", rule.explanation, 23)
