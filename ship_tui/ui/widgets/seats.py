"""The players' rows on the setup form."""

from collections.abc import Callable, Iterator

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from ship_tui.game import InvalidSetup
from ship_tui.game.names import name_key
from ship_tui.game.setup import PLAYERS
from ship_tui.i18n import _
from ship_tui.text.device import with_keys
from ship_tui.text.problems import setup_problem
from ship_tui.text.rules import level_habit, level_name
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.setup_form import SetupForm
from ship_tui.ui.widgets.buttons import MULTI_CLICK, MarkedButton, row_height
from ship_tui.ui.widgets.commands import SEAT_DOWN, SEAT_UP
from ship_tui.ui.widgets.text_field import NameSuggester, TextField


class SeatRow(Widget, inherit_css=False):
    """A row belongs to a seat: when a player is removed, those below take the next one's name."""

    def __init__(self, form: SetupForm, seat: int, palette: Palette) -> None:
        self.field = TextField(form.players[seat].name, takes_lines=True)
        self._remove = MarkedButton(action="remove", classes="quiet remove")
        self._kind = MarkedButton(action="next_kind", classes=f"quiet kind {MULTI_CLICK}")
        super().__init__(self.field, self._kind, self._remove, classes="odd" if seat % 2 else None)
        self.seat = seat
        self._form = form
        self._mark = Content.styled(f" {palette.mark(seat)}", palette.player(seat))
        self._problem = ""

    def render(self) -> Content:
        """Draw the seat's mark, and any problem under the controls."""
        down = "\n" * (self.size.height - 1)
        above, down = down[: row_height() // 2], down[row_height() // 2 :]
        return Content(above) + self._mark + f"{down} {fit(self._problem, self.size.width - 1)}"

    def show(self, placeholder: str, problem: InvalidSetup | None, compact: bool) -> None:
        name, level = self._form.players[self.seat]
        self.field.show(name)
        self.field.placeholder = placeholder
        habit = f": {level_habit(level)}" if level and not compact else ""
        self._kind.relabel(f"↻ {level_name(level)}{habit}")
        self._remove.relabel("×" if compact else "× " + _("Remove"))
        self._remove.visible = len(self._form.players) > PLAYERS[0]
        line = f"! {setup_problem(problem)}" if problem else ""
        if self._problem != line:
            self._problem = line
            self.set_class(bool(problem), "-invalid").refresh()

    @on(Input.Changed)
    def _rename(self, event: Input.Changed) -> None:
        self._form.rename(self.seat, event.value)

    def action_remove(self) -> None:
        self._form.remove(self.seat)

    def action_next_kind(self) -> None:
        self._form.next_kind(self.seat)


class Seats(VerticalGroup):
    BINDINGS = [SEAT_UP, SEAT_DOWN]

    def __init__(
        self, form: SetupForm, palette: Palette, regulars: Callable[[], list[str]]
    ) -> None:
        super().__init__()
        self._form = form
        self._palette = palette
        self._regulars = regulars
        self.rows = [self._row(seat) for seat in range(len(form.players))]

    def compose(self) -> ComposeResult:
        yield from self.rows

    def show(self, compact: bool) -> None:
        form, rows = self._form, self.rows
        while len(rows) > len(form.players):
            if self.screen.focused in (gone := rows.pop()).children:
                self.focus_name(min(len(rows), len(form.players)) - 1)
            gone.remove()
        while len(rows) < len(form.players):
            rows.append(self._row(len(rows)))
            self.mount(rows[-1])
        spare = with_keys(_("A name, or Enter"), _("One more?"))
        placeholders = [*(player.name for player in form.seated), spare]
        problems = form.name_problems
        for row in rows:
            row.show(placeholders[row.seat], problems.get(row.seat), compact)

    def focus_name(self, seat: int) -> None:
        # A row that was just added is mounted by then, but has no place until the next layout.
        self.call_later(self.rows[seat].field.focus)
        self.call_after_refresh(self.rows[seat].scroll_visible, animate=False)

    def action_move(self, step: int) -> None:
        if self.has_focus_within and self._form.move(seat := self._seat_in_focus(), step):
            self.focus_name(seat + step)

    @on(Input.Submitted)
    def _next_name(self, event: Input.Submitted) -> None:
        """Enter in an empty name, or in that of someone who plays alone, is left to the screen."""
        seat = self._seat_in_focus()
        form = self._form
        if not event.value.strip() or seat in form.name_problems or form.chose_alone:
            return
        if seat + 1 < PLAYERS[-1] and (seat + 1 < len(self.rows) or form.add(spare=True)):
            event.stop()
            self.focus_name(seat + 1)

    @on(TextField.LinesPasted)
    def _seat_all(self, event: TextField.LinesPasted) -> None:
        seat = self._seat_in_focus()
        if self._form.seat_all(seat, event.lines):
            self.focus_name(seat + len(event.lines) - 1)

    def _row(self, seat: int) -> SeatRow:
        row = SeatRow(self._form, seat, self._palette)
        row.field.suggester = NameSuggester(self._not_seated)
        return row

    def _not_seated(self) -> Iterator[str]:
        seated = {name_key(player.name) for player in self._form.players}
        return (name for name in self._regulars() if name_key(name) not in seated)

    def _seat_in_focus(self) -> int:
        return next(row.seat for row in self.rows if row.has_focus_within)
