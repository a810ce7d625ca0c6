"""The scores round by round. Places, names and totals stay put while the rounds scroll."""

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.coordinate import Coordinate
from textual.geometry import Size
from textual.message import Message
from textual.widgets import DataTable

from ship_tui.game import Phase, State
from ship_tui.game.correction import latest_round_of
from ship_tui.game.pot import so_far
from ship_tui.game.results import Round
from ship_tui.i18n import _, ordinal
from ship_tui.text.device import by_touch
from ship_tui.text.rules import figure, unit
from ship_tui.ui.art.text import width_of
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.widgets.buttons import FINGER
from ship_tui.ui.widgets.listing import Heading

_FIXED = 3
# Three columns for the score, and one for a star.
_ROUND_WIDTH = 4
_PLACE_WIDTH = 5
_LEAST_TOTAL_WIDTH = 9
_LEAST_ROUNDS = 4
_LEAST_NAME_WIDTH = 12


def _total(state: State, player: int) -> str:
    return figure(state.rules, state.totals[player]) + " │"


class ScoreSheet(DataTable[Text], inherit_bindings=False):
    BINDINGS = [
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding("home", "turn(-9999)"),
        Binding("end", "turn(9999)"),
        Binding("up", "cursor_up"),
        Binding("down", "cursor_down"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
    ]

    class Clicked(Message):
        """The chosen cell was clicked."""

    def __init__(
        self, model: GameViewModel, chooses: bool = True, chosen: tuple[int, int] | None = None
    ) -> None:
        """With real dice one cell is `chosen`: by round and player, or else the latest turn."""
        setup, latest = model.game.setup, model.game.state.latest
        cursor = chooses and setup.real_dice and latest
        super().__init__(
            fixed_columns=_FIXED, cursor_type="cell" if cursor else "none", cell_padding=0
        )
        self._palette = model.palette
        self._filled: tuple[State, Size] | None = None
        self._first_chosen = chosen
        self._cell = FINGER if cursor and by_touch() else Size(_ROUND_WIDTH, 1)

    @property
    def chosen(self) -> tuple[int, int] | None:
        if not self._filled or self.cursor_type == "none":
            return self._first_chosen
        return self.cursor_column - _FIXED + 1, list(self._filled[0].places)[self.cursor_row]

    def validate_scroll_x(self, value: float) -> float:
        # Half a round would show a 12 as a 2.
        return super().validate_scroll_x(round(value / self._cell.width) * self._cell.width)

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        return super().validate_cursor_coordinate(Coordinate(value.row, max(value.column, _FIXED)))

    def on_click(self, event: events.Click) -> None:
        row, column = (event.style.meta.get(name, -1) for name in ("row", "column"))
        on_a_round = row >= 0 and column >= _FIXED and not event.style.meta.get("out_of_bounds")
        if on_a_round and self.cursor_type == "cell":
            self.move_cursor(row=row, column=column)
            self.post_message(self.Clicked())

    def action_turn(self, rounds: int) -> None:
        if self.cursor_type == "cell":
            self.move_cursor(column=self.cursor_column + rounds)
        else:
            self.scroll_relative(x=rounds * self._cell.width, animate=False)

    def show(self, state: State, room: Size) -> None:
        """Fill the sheet, and make it as high as it needs, within `room`."""
        if self._filled == (state, room):
            return
        chosen, self._filled = self.chosen, (state, room)
        state = so_far(state)
        headings, rows = self._headings(state, room), list(state.places)
        self.clear(columns=True)
        for heading in headings:
            self.add_column(heading.cell(heading.title), width=heading.width)
        for player, place in state.places.items():
            cells = zip(headings, self._row(state, player, place), strict=True)
            above = Text("\n" * (self._cell.height // 2))
            texts = (heading.cell(*cell) for heading, cell in cells)
            self.add_row(
                *(Text.assemble(above, t, justify=t.justify, end="") for t in texts),
                height=self._cell.height,
            )
        if self.cursor_type == "cell" and state.latest:
            if not (chosen and chosen[1] in rows):
                chosen = latest_round_of(state, state.latest.player), state.latest.player
            self.cursor_coordinate = Coordinate(rows.index(chosen[1]), chosen[0] + _FIXED - 1)
            self.call_after_refresh(self.move_cursor)
        else:
            in_turn = rows.index(state.turn.player) if state.phase is Phase.TURN else 0
            self.call_after_refresh(self.scroll_to, 9999, in_turn - room.height // 2, animate=False)

    def _headings(self, state: State, room: Size) -> list[Heading]:
        count, rows = len(state.all_rounds), len(state.totals) * self._cell.height + 1
        longest = max(width_of(player.name) for player in state.setup.players)
        total_width = max(_LEAST_TOTAL_WIDTH, *(len(_total(state, p)) + 1 for p in state.order))
        free = room.width - _PLACE_WIDTH - total_width - 1
        beside_all = free - self._cell.width * max(count, _LEAST_ROUNDS)
        name = min(max(longest, 6) + 4, max(free // 3, beside_all, _LEAST_NAME_WIDTH))
        fitting = min((free - name) // self._cell.width, count)
        # Either scrollbar takes a line of its own.
        rows += fitting < count
        spare = free - name - fitting * self._cell.width + (rows <= room.height)
        self.styles.height = min(rows, room.height)
        total = unit(state.rules)
        titles = (str(n) if n > 0 else _("P{n}", n=-n) for n in state.round_numbers)
        return [
            Heading("", _PLACE_WIDTH + (spare if fitting < count else spare // 2)),
            Heading("", name, "left", state.names),
            Heading(f"{total} │", total_width),
            *(Heading(f"{title:>3}", self._cell.width, "left") for title in titles),
        ]

    def _row(self, state: State, player: int, place: int) -> list[tuple[str, str]]:
        rounds = list(zip(state.round_numbers, state.all_rounds, strict=True))
        palette, bold = self._palette, "bold " if player in state.winners else ""
        return [
            (
                _("left") if player in state.left else ordinal(place),
                bold + (palette.accent if bold else palette.dim),
            ),
            (f"  {palette.mark(player)} {state.name(player)}", bold + palette.player(player)),
            (_total(state, player), "bold"),
            *(self._score(state, *each, player) for each in rounds),
        ]

    def _score(self, state: State, number: int, results: Round, player: int) -> tuple[str, str]:
        palette = self._palette
        score = next((r.score for r in results if r.player == player), None)
        if score is None and state.head_starts[player] and number + 1 == state.joined_in[player]:
            return f"{state.head_starts[player]:>+3}", palette.accent
        if score is None:
            playing = state.phase is Phase.TURN and results is state.this_round
            return "  ▶" if playing and player == state.turn.player else "", palette.accent
        if 0 < number <= state.finished_rounds and player in state.winners_of(number):
            return f"{score:>3}★", f"bold {palette.accent}"
        return f"{score:>3}", palette.text if score else palette.dim
