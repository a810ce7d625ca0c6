"""The Table's list: the players as they sit, and then those who have left."""

from ship_tui.game import State
from ship_tui.game.pot import so_far
from ship_tui.text.rules import figure, level_name
from ship_tui.text.table_commands import note
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.widgets.listing import Heading, Listing


class SeatList(Listing):
    def __init__(self, model: GameViewModel) -> None:
        super().__init__()
        self.show_header = False
        self._model = model
        self._filled: tuple[State, int] | None = None
        before, state = model.game.states[-2:][0], model.game.state
        # A newcomer is the likeliest to need another seat.
        joined = len(state.totals) > len(before.totals)
        self._first = len(state.totals) - 1 if joined else state.turn.player

    @property
    def chosen(self) -> int:
        return _players(self._filled[0])[self.cursor_row] if self._filled else self._first

    def show(self, width: int, slim: bool) -> None:
        """Fill the list, and keep the cursor on its player."""
        state, mark = self._model.game.state, self._model.palette.mark
        if self._filled == (state, width):
            return
        chosen, self._filled = self.chosen, (state, width)
        notes = max(len(note(state, player)) for player in state.order)
        # The level gives way in a slim window, and at a table of people who play for money.
        is_pub = state.rules.ante and not any(player.level for player in state.setup.players)
        level = 1 if is_pub or (slim and notes) else 10
        totals = [figure(state.rules, n) for n in so_far(state).totals]
        total = max(4, *map(len, totals))
        rest = [Heading("", level, "left"), Heading("", total), Heading("", max(notes, 1), "left")]
        name = Heading("", width - sum(each.width + 2 for each in rest) - 2, "left", state.names)
        rows = (
            (
                f"{mark(player)} {state.name(player)}",
                level_name(state.setup.players[player].level) if level > 1 else "",
                totals[player],
                note(state, player),
            )
            for player in _players(state)
        )
        self.fill([name, *rest], rows)
        # An undo may have taken their seat away.
        self.move_cursor(row=_players(state).index(min(chosen, len(state.totals) - 1)))


def _players(state: State) -> list[int]:
    return sorted(state.order, key=state.left.__contains__)
