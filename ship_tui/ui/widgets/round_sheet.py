"""This round's sheet, for a table that types scores alone: a fleet with one boat for each."""

from textual.geometry import Region

from ship_tui.game import Declare, State
from ship_tui.game.results import best_of
from ship_tui.game.turn import BEST_CARGO, SCORES
from ship_tui.i18n import _
from ship_tui.text import round_end
from ship_tui.ui.art.banner import proclaim, proclaimed_rows
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dinghy import LEAST_HEIGHT, LEAST_WIDTH, Dinghy, paint_dinghy
from ship_tui.ui.art.fireworks import paint_fireworks
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.sea import Weather, paint_bunting, paint_sea
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.motion import Act, eased
from ship_tui.ui.widgets.buttons import row_height

_HEADING = 2
_MOST_HEIGHT = 14
_LINE_WIDTH, _WIDEST_LINE, _DECK = 24, 40, 9


def proclaim_the_round(canvas: Canvas, palette: Palette, state: State, sky: int) -> None:
    """Announce who won the latest round, in their colour."""
    winners = state.winners_of(state.finished_rounds)
    colour = palette.flag(winners[0]) if len(winners) == 1 else palette.ivory
    proclaim(canvas, palette, round_end.round_news(state), colour, sky)


class RoundSheet:
    """The sheet draws one frame. A round that has just ended stays up for a moment."""

    def __init__(self, canvas: Canvas, model: GameViewModel) -> None:
        self._canvas, self._model, self._palette = canvas, model, model.palette
        self._state = state = model.game.state
        ended = Act.ROUND_END in model.motion.acts
        self._round = len(state.all_rounds) - ended
        results = state.all_rounds[self._round - 1]
        self._scores = {result.player: result.score for result in results}
        self._cup = None if ended else state.turn.player
        contenders = tuple(result for result in results if result.player not in state.left)
        self._best = [player for player in best_of(contenders) if self._scores[player]]
        self._players = [*self._scores, *(() if ended else (state.turn.player, *state.waiting))]
        news = round_end.round_news(state) if round_end.round_just_ended(state) else []
        self._heading = max(len(proclaimed_rows(news, canvas.width)), _HEADING)

    def draw(self, weather: Weather) -> None:
        canvas, count = self._canvas, len(self._players)
        down = (canvas.height - self._heading) // LEAST_HEIGHT
        if down * (canvas.width // LEAST_WIDTH) >= count:
            self._draw_fleet(weather, down)
        else:
            self._draw_list(weather)

    def _hoisted(self) -> tuple[int, int] | None:
        """Return the player and the score that were just entered."""
        move, before = self._model.game.moves[-1], self._model.motion.before
        return (before.turn.player, move.score) if isinstance(move, Declare) else None

    def _draw_fleet(self, weather: Weather, most_down: int) -> None:
        canvas, count = self._canvas, len(self._players)
        room, most_across = canvas.height - self._heading, canvas.width // LEAST_WIDTH

        def height_in(down: int) -> int:
            return min(room // down, canvas.width // -(-count // down) * 7 // 12, _MOST_HEIGHT)

        fitting = [n for n in range(1, most_down + 1) if n * most_across >= count]
        down = max(fitting, key=height_in)
        across = -(-count // down)
        height = max(height_in(down), LEAST_HEIGHT)
        width = min(canvas.width // across, 2 * height + 2)
        top = canvas.height - down * height - 1 - min((room - down * height) // 3, 2)
        top = max(top, self._heading)
        # With no clear sky, a moon would only peep out from behind a sail.
        sky = weather._replace(with_moon=top > 5)
        paint_sea(canvas, self._palette, canvas.height, sky, horizon=top + height - 1)
        motion, players = self._model.motion, self._players
        if motion.act is Act.PASS and self._hoisted() == (motion.before.turn.player, BEST_CARGO):
            paint_fireworks(canvas, self._palette, canvas.height, min(motion.progress, 0.99))
        for index, player in enumerate(players):
            row, column = divmod(index, across)
            pitch = canvas.width // across
            in_row = min(len(players) - row * across, across)
            x = (canvas.width - in_row * pitch + pitch - width + 1) // 2 + column * pitch
            berth = Region(x, top + row * height, width, height)
            paint_dinghy(canvas, self._palette, berth, self._boat(player))
            self._make_clickable(berth, player)
        self._draw_heading(top, weather, 0)

    def _draw_list(self, weather: Weather) -> None:
        """Draw hulls with scores, for when there is no room for sails."""
        canvas, palette, count = self._canvas, self._palette, len(self._players)
        paint_sea(canvas, palette, canvas.height, weather, horizon=self._heading)
        rows, most_across = (
            max(canvas.height - self._heading, 1),
            max(canvas.width // _LINE_WIDTH, 1),
        )
        across = min(-(-count // max(rows // 2, 1)), most_across)
        players, width = self._in_view(across, rows), min(canvas.width // across, _WIDEST_LINE)
        down = -(-len(players) // across)
        pitch, left = min(rows // down, 2), (canvas.width - across * width) // 2 + 1
        top = self._heading + (rows - down * pitch + 1) // 2
        self._draw_heading(0, weather, count - len(players))
        for index, player in enumerate(players):
            boat, (row, column) = self._boat(player), divmod(index, across)
            x, y, name = left + column * width, top + row * pitch, width - 3 - _DECK
            canvas.fill(x, y, name + 1, 1, boat.flag)
            canvas.write(x + 1, y, boat.name, palette.ink, bold=True, width=name)
            canvas.fill(x + name + 1, y, _DECK, 1, boat.cloth)
            text = boat.caption if boat.score is None else str(boat.score)
            if boat.starred:
                text += " ★"
            bold = boat.score is not None
            canvas.write(x + name + 1, y, text, palette.ink, bold=bold, width=_DECK, align="centre")
            if pitch > 1:
                canvas.sprite(x + 1, 2 * y + 2, ["d" * (width - 4)], {"d": palette.wood})
            self._make_clickable(Region(x, y, width - 2, 1), player)

    def _in_view(self, across: int, down: int) -> list[int]:
        """Return the whole rows of players that keep this turn and the last in view."""
        players = self._players
        cup_row = min(len(self._scores), len(players) - 1) // across
        rows = -(-len(players) // across)
        first = max(min(cup_row - down // 2, rows - down), 0) * across
        return players[first : first + across * down]

    def _boat(self, player: int) -> Dinghy:
        palette, model, score = self._palette, self._model, self._scores.get(player)
        name, flag = self._state.name(player), palette.flag(player)
        boat = Dinghy(name, flag, _("to play"), gust=(model.idle.ticks + player) % 2)
        if player == self._cup:
            typed = model.entry.score(self._state)
            boat = boat._replace(caption="▶ " + _("now"), cloth=flag)
            return boat._replace(score=typed) if typed in SCORES else boat
        if score is None:
            return boat._replace(cloth=palette.shade)
        best, counts = player in self._best, score and player not in self._state.left
        cloth = palette.gold if best else palette.ivory if counts else palette.shade
        rising = self._hoisted() == (player, score)
        hoisted = eased(2 * model.motion.through(Act.PASS)) if rising else 1.0
        return boat._replace(score=score, cloth=cloth, starred=best, hoisted=hoisted)

    def _make_clickable(self, region: Region, player: int) -> None:
        if region.height < row_height():
            return
        # While the last round's boats are still up, the header already names the next round.
        if self._cup is not None and player in self._scores:
            self._canvas.on_click(*region, f"screen.correct(({self._round}, {player}))")
        elif player != self._cup:
            self._canvas.on_click(*region, f"screen.pass_to({player})")

    def _draw_heading(self, sky: int, weather: Weather, unseen: int) -> None:
        canvas, palette, state = self._canvas, self._palette, self._state
        if state.is_finale:
            paint_bunting(canvas, palette, weather.ticks)
        if round_end.round_just_ended(state):
            proclaim_the_round(canvas, palette, state, sky + 1)
        elif unseen or self._cup is None:
            ended = self._model.motion.before.round
            title = _("+ {n} more", n=unseen) if unseen else _("Round {n}", n=ended)
            canvas.plaque(int(sky > self._heading + 1), title, palette.ink, palette.gold)
