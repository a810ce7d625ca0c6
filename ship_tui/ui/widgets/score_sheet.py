"""The scores round by round. Places, names and totals stay put while the rounds scroll."""

from ship_tui.game import Game, Phase, State
from ship_tui.game.state import Round
from ship_tui.i18n import _, ordinal
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.text import width_of
from ship_tui.ui.palette import mark
from ship_tui.ui.widgets.listing import Listing

_ROUND_WIDTH = 4
_PLACE_WIDTH = 8
_TOTAL_WIDTH = 7
_LEAST_ROUNDS = 4


class ScoreSheet(Listing):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game = game
        self._back = 0
        """How many rounds the view is scrolled back from the latest."""
        self._shown = range(0)
        self._placed = False

    @property
    def _state(self) -> State:
        return self._game.state

    @property
    def _rounds(self) -> tuple[Round, ...]:
        return self._state.rounds + self._state.playoffs

    def count(self) -> int:
        return len(self._state.totals)

    def move(self, across: int, down: int) -> bool:
        if not across:
            return super().move(across, down)
        before = self._back
        self._back = max(min(before - across, len(self._rounds) - len(self._shown)), 0)
        self.redraw()
        return self._back != before

    def turn_rounds(self, step: int) -> None:
        self.move(step * len(self._shown), 0)

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        self._places = list(state.places.items())
        if not self._placed and state.phase is Phase.TURN:
            self.bring_into_view(list(state.places).index(state.turn.player))
        self._placed = True
        room = canvas.width - _PLACE_WIDTH - _TOTAL_WIDTH - 6
        longest = max(width_of(player.name) for player in state.setup.players)
        self._name_width = min(
            max(longest, 6) + 1,
            max(room // 3, room - _ROUND_WIDTH * max(len(self._rounds), _LEAST_ROUNDS)),
        )
        fitting = min(max((room - self._name_width) // _ROUND_WIDTH, 1), len(self._rounds))
        last = max(len(self._rounds) - self._back, fitting)
        self._shown = range(last - fitting, last)
        self._left = max((room - self._name_width - fitting * _ROUND_WIDTH) // 2, 0) + 1
        super().draw(canvas)

    def draw_heading(self, canvas: Canvas) -> None:
        state, dim, shown = self._state, self.palette.dim, self._shown
        total = _("Coins") if state.rules.for_pot else _("Total")
        canvas.fill(0, 0, canvas.width, 1, self.palette.panel)
        start = self._left + _PLACE_WIDTH + self._name_width
        canvas.write(start, 0, total, dim, bold=True, width=_TOTAL_WIDTH, align="right")
        start += _TOTAL_WIDTH + 2
        titles = (
            str(n + 1) if n < state.round else _("P{n}", n=n + 1 - state.round) for n in shown
        )
        canvas.columns(start, 0, (Column(title, _ROUND_WIDTH, dim) for title in titles))
        end = start + len(shown) * _ROUND_WIDTH
        for more, x, arrow, step in (
            (shown.start > 0, start - 1, "◀", -1),
            (shown.stop < len(self._rounds), end + 1, "▶", 1),
        ):
            if more:
                canvas.write(x, 0, arrow, self.palette.accent)
                canvas.on_click(x - 1, 0, 3, 1, f"scroll_rounds({step})")

    def draw_row(self, canvas: Canvas, y: int, index: int) -> None:
        state, palette = self._state, self.palette
        player, place = self._places[index]
        won, colour = player in state.winners, palette.player(player)
        columns = [
            Column(ordinal(place), 4, palette.accent if won else palette.dim, bold=won),
            Column(f"{mark(player)} ", _PLACE_WIDTH - 4, colour),
            Column(state.name(player), self._name_width, colour, "left", won),
            Column(str(state.totals[player]), _TOTAL_WIDTH, palette.text, bold=True),
            Column("│", 2, palette.dim),
            *(self._cell(number, player) for number in self._shown),
        ]
        canvas.columns(self._left, y, columns)

    def _cell(self, number: int, player: int) -> Column:
        state, palette = self._state, self.palette
        score = next((r.score for r in self._rounds[number] if r.player == player), None)
        if score is None:
            playing = state.phase is Phase.TURN and number == len(self._rounds) - 1
            return Column(
                "▶" * (playing and player == state.turn.player), _ROUND_WIDTH, palette.accent
            )
        if number < len(state.pots) and state.pots[number].taker == player:
            return Column(f"★{score}", _ROUND_WIDTH, palette.accent, bold=True)
        return Column(str(score), _ROUND_WIDTH, palette.text if score else palette.dim)
