"""The scores round by round. Places, names and totals stay put while the rounds scroll."""

from rich.text import Text
from textual.binding import Binding
from textual.geometry import Size
from textual.widgets import DataTable

from ship_tui.game import Phase, State
from ship_tui.i18n import _, ordinal
from ship_tui.ui.art.palette import Palette, mark
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.listing import Heading

_ROUND_WIDTH = 4
_PLACE_WIDTH = 5
_TOTAL_WIDTH = 9
_LEAST_ROUNDS = 4
_LEAST_NAME_WIDTH = 12


class ScoreSheet(DataTable[Text], inherit_bindings=False):
    BINDINGS = [
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding("home", "turn(-9999)"),
        Binding("end", "turn(9999)"),
        Binding("up", "scroll_up"),
        Binding("down", "scroll_down"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
    ]

    def __init__(self, palette: Palette) -> None:
        super().__init__(fixed_columns=3, cursor_type="none", cell_padding=0)
        self._palette = palette
        self._filled: tuple[State, Size] | None = None

    def validate_scroll_x(self, value: float) -> float:
        # Half a round would show a 12 as a 2.
        return super().validate_scroll_x(round(value / _ROUND_WIDTH) * _ROUND_WIDTH)

    def action_turn(self, rounds: int) -> None:
        self.scroll_relative(x=rounds * _ROUND_WIDTH, animate=False)

    def show(self, state: State, room: Size) -> None:
        """Takes the rows that it needs, up to the room that there is."""
        if self._filled == (state, room):
            return
        self._filled = state, room
        headings = self._headings(state, room)
        self.clear(columns=True)
        for heading in headings:
            self.add_column(heading.cell(heading.title), width=heading.width)
        for player, place in state.places.items():
            cells = zip(headings, self._row(state, player, place), strict=True)
            self.add_row(*(heading.cell(*cell) for heading, cell in cells))
        in_turn = list(state.places).index(state.turn.player) if state.phase is Phase.TURN else 0
        self.call_after_refresh(self.scroll_to, 9999, in_turn - room.height // 2, animate=False)

    def _headings(self, state: State, room: Size) -> list[Heading]:
        count, rows = len(state.rounds + state.playoffs), len(state.totals) + 1
        longest = max(width_of(player.name) for player in state.setup.players)
        free = room.width - _PLACE_WIDTH - _TOTAL_WIDTH - 1
        beside_all = free - _ROUND_WIDTH * max(count, _LEAST_ROUNDS)
        name = min(max(longest, 6) + 4, max(free // 3, beside_all, _LEAST_NAME_WIDTH))
        fitting = min((free - name) // _ROUND_WIDTH, count)
        # Either scrollbar takes a line of its own.
        rows += fitting < count
        spare = free - name - fitting * _ROUND_WIDTH + (rows <= room.height)
        self.styles.height = min(rows, room.height)
        total = _("Coins") if state.rules.for_pot else _("Total")
        playoffs = (_("P{n}", n=n + 1) for n in range(len(state.playoffs)))
        return [
            Heading("", _PLACE_WIDTH + (spare if fitting < count else spare // 2)),
            Heading("", name, "left"),
            Heading(f"{total} │", _TOTAL_WIDTH),
            *(Heading(str(n + 1), _ROUND_WIDTH) for n in range(state.round)),
            *(Heading(title, _ROUND_WIDTH) for title in playoffs),
        ]

    def _row(self, state: State, player: int, place: int) -> list[tuple[str, str]]:
        palette, bold = self._palette, "bold " if player in state.winners else ""
        total = state.totals[player]
        return [
            (
                _("left") if player in state.left else ordinal(place),
                bold + (palette.accent if bold else palette.dim),
            ),
            (f"  {mark(player)} {state.name(player)}", bold + palette.player(player)),
            (f"{total:+} │" if state.rules.ante and total else f"{total} │", "bold"),
            *(self._score(state, n, player) for n in range(len(state.rounds + state.playoffs))),
        ]

    def _score(self, state: State, number: int, player: int) -> tuple[str, str]:
        palette, rounds = self._palette, state.rounds + state.playoffs
        score = next((r.score for r in rounds[number] if r.player == player), None)
        if score is None and state.head_starts[player] and number + 2 == state.joined_in[player]:
            return f"+{state.head_starts[player]}", palette.accent
        if score is None:
            playing = state.phase is Phase.TURN and number == len(rounds) - 1
            return "▶" if playing and player == state.turn.player else "", palette.accent
        if number < len(state.pots) and state.pots[number].taker == player:
            return f"★{score}", f"bold {palette.accent}"
        return str(score), palette.text if score else palette.dim
