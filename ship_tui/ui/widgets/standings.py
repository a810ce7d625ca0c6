"""The totals, the win chances, what is at stake and the latest turns."""

from collections.abc import Iterator
from itertools import islice

from ship_tui.game import Result, State
from ship_tui.game.house_rules import is_solved
from ship_tui.game.pot import so_far
from ship_tui.i18n import _
from ship_tui.ledger.nights import with_earlier
from ship_tui.text import commentary
from ship_tui.text.numbers import chances
from ship_tui.text.rules import figure
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.coins import paint_pile
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.widgets.buttons import row_height
from ship_tui.ui.widgets.picture import Picture

_LEAST_LOG = 3
_LEAST_NAME = 4
_SHARE = 6
_ROOM_FOR_CHANCE = 60


def in_view(ranked: list[int], player: int, rows: int) -> list[int | None]:
    """Return the leaders, and `player` with their neighbours. None stands for the rest."""
    if len(ranked) <= rows:
        return list(ranked)
    at = ranked.index(player)
    if at < rows - 1:
        return [*ranked[: rows - 1], None]
    near = ranked[at - 1 : at + 2] if rows > 5 else [player]
    return [*ranked[: rows - len(near) - 1], None, *near]


def _with_cargo(state: State) -> State:
    """Count a cargo that is in hand, as if the player stood, but not this round's ante."""
    turn, totals = state.turn, list(state.totals)
    if not turn.choosing or state.playoffs or state.rules.for_pot:
        return so_far(state)
    totals[turn.player] += turn.score
    return state._replace(totals=tuple(totals))


def _unit(state: State) -> str:
    return (state.rules.ante and state.rules.currency) or _("COINS")


def _latest(state: State) -> Iterator[Result]:
    return (result for results in reversed(state.all_rounds) for result in reversed(results))


def _width_beside(figures: list[str]) -> int:
    """Return the width of the column after the totals."""
    return max([_SHARE, *(len(each) + 1 for each in figures)])


class Standings(Picture):
    """A side panel, or in a small window, one line."""

    def __init__(self, model: GameViewModel) -> None:
        super().__init__(model.palette, model, model.preferences)
        self.model = model

    def draw(self, canvas: Canvas) -> None:
        state, palette = self.model.state, self.palette
        canvas.names = state.names
        canvas.fill(0, 0, canvas.width, canvas.height, palette.panel)
        if canvas.height >= row_height():
            canvas.on_click(0, 0, canvas.width, canvas.height, "app.scores")
        heading, shares = self._chances(state)
        if canvas.height == 1:
            self._draw_line(canvas, state, shares)
            return
        if state.pot_at_stake:
            self._draw_for_a_pot(canvas, state, heading, shares)
            return
        width, y = canvas.width - 2, int(canvas.height > 18)
        title = _unit(state) if state.rules.for_pot else _("POINTS")
        stakes = commentary.stakes(state)
        y = self._draw_players(
            canvas, y, canvas.height - y - 2 - max(len(stakes), 1), title, heading, shares
        )
        for row, line in enumerate(stakes, y + 1):
            canvas.write(1, row, line, palette.accent, bold=True, width=width + 1)
        y += 1 + max(len(stakes), 1)
        if (following := state.next_up) is not None:
            next_up = _("Next: {name}", name=state.name(following))
            canvas.write(1, y, next_up, palette.dim, width=width)
            y += 1
        self._draw_log(canvas, y + 1, state)

    def _draw_for_a_pot(
        self, canvas: Canvas, state: State, heading: str, shares: list[str]
    ) -> None:
        """Draw the pot, the score to beat, and everyone's coins."""
        palette, width, stakes = self.palette, canvas.width - 2, commentary.stakes(state)
        canvas.fill(0, 0, canvas.width, len(stakes), palette.felt)
        for y, line in enumerate(stakes):
            canvas.write(1, y, line, palette.chalk, bold=True, width=width + 1)
        notes = [(_("carry-over"), shares[-1])] if shares else []
        title = _unit(state)
        if night := with_earlier(state, self.model.earlier):
            shares = [figure(state.rules, n) for n in night.values()]
            heading = _("game") + _("night").rjust(_width_beside(shares))
        y = len(stakes) + (canvas.height - len(stakes) - len(notes) - 1 > len(state.totals))
        y = self._draw_players(
            canvas, y, canvas.height - y - 1 - len(notes), title, heading, shares
        )
        for row, (note, share) in enumerate(notes, y):
            canvas.write(4, row, note, palette.dim)
            canvas.write(1, row, share, palette.dim, width=width, align="right")
        if (room := canvas.height - y - len(notes)) > 1:
            paint_pile(canvas, palette, 1, canvas.height, width, room - 1, state.pot)

    def _draw_players(
        self, canvas: Canvas, y: int, rows: int, title: str, heading: str, beside: list[str]
    ) -> int:
        """Draw the players under their headings, and return the next free row."""
        state, dim, rows = self.model.state, self.palette.dim, max(rows, 3)
        canvas.write(1, y, title, dim, bold=True)
        canvas.write(1, y, heading, dim, width=canvas.width - 2, align="right")
        listed = in_view(list(_with_cargo(state).places), state.turn.player, rows)
        for row, player in enumerate(listed, y + 1):
            if player is None:
                canvas.write(4, row, _("+ {n} more", n=len(state.totals) - rows + 1), dim)
            else:
                self._draw_player(canvas, row, state, player, beside)
        return y + 1 + len(listed)

    def _chances(self, state: State) -> tuple[str, list[str]]:
        analysis = self.model.odds_worker.latest
        if not (self.model.with_odds and analysis and analysis.chances):
            return "", []
        shares = analysis.chances.among(len(state.totals)).shares
        heading = _("chance at pot") if state.pot_at_stake else _("chance to win")
        return heading if is_solved(state.rules) else _("rough chance"), chances(shares)

    def _draw_player(
        self, canvas: Canvas, y: int, state: State, player: int, beside: list[str]
    ) -> None:
        palette, active = self.palette, player == state.turn.player
        totals = [figure(state.rules, n) for n in _with_cargo(state).totals]
        total, total_width = totals[player], max(map(len, totals)) + 1
        share_width = _width_beside(beside) if beside or state.left else 0
        share = _("left") if player in state.left else beside[player] if beside else ""
        if player in state.sitting_out:
            # The panel has no room for these words beside both a name and a total.
            total, total_width, share = "", 0, _("sits out")
            share_width = width_of(share) + 1
        away = player in state.left | state.sitting_out
        colour = palette.dim if away else palette.player(player)
        name_width = canvas.width - 5 - total_width - share_width
        columns = [
            Column("▶" if active else "", 2, palette.text, "left"),
            Column(palette.mark(player), 2, palette.player(player), "left"),
            Column(state.name(player), name_width, colour, "left", active),
            Column(total, total_width, palette.text, bold=True),
            Column(share, share_width, palette.text if self.model.earlier else palette.dim),
        ]
        if active and commentary.takes_the_lead(state):
            canvas.fill(0, y, canvas.width, 1, palette.flag(player))
            columns = [column._replace(colour=palette.ink) for column in columns]
        canvas.columns(0, y, columns)

    def _draw_log(self, canvas: Canvas, y: int, state: State) -> None:
        palette, rows = self.palette, canvas.height - y - 1
        results = list(islice(_latest(state), rows)) if rows >= _LEAST_LOG else []
        if results:
            canvas.write(1, y, _("LOG"), palette.dim, bold=True)
        for row, result in enumerate(results, y + 1):
            player, outcome = result.player, commentary.outcome(result)
            columns = [
                Column(
                    state.name(player),
                    canvas.width - 6 - width_of(outcome),
                    palette.player(player),
                    "left",
                ),
                Column(outcome, width_of(outcome) + 1, palette.dim),
                Column(str(result.score), 3, palette.text),
            ]
            canvas.columns(1, row, columns)

    def _draw_line(self, canvas: Canvas, state: State, shares: list[str]) -> None:
        """Draw the player in turn, their best rival, and the stakes."""
        palette, player = self.palette, state.turn.player
        rival = next(other for other in so_far(state).places if other != player)
        stakes = " · ".join(commentary.stakes(state, brief=True))
        own = f"{palette.mark(player)} {figure(state.rules, _with_cargo(state).totals[player])}"
        if shares and canvas.width >= _ROOM_FOR_CHANCE:
            own += " (" + _("{chance} to win", chance=shares[player]) + ")"
        if night := with_earlier(state, self.model.earlier):
            own = f"{palette.mark(player)} " + _("night") + f" {figure(state.rules, night[player])}"
        x = canvas.write(1, 0, own, palette.player(player), bold=True) + 2
        total = f" {figure(state.rules, so_far(state).totals[rival])}"
        room = canvas.width - x - width_of(stakes + total) - 4
        name = " " + fit(state.name(rival), room, state.names) if room > _LEAST_NAME else ""
        if room >= 0 and not night:
            x = canvas.write(x, 0, f"{palette.mark(rival)}{name}{total}", palette.player(rival)) + 1
        canvas.write(x, 0, stakes, palette.accent, width=canvas.width - x - 1, align="right")
