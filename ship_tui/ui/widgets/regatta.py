"""The scoreboard's picture: the race so far, or the winner's ship."""

from ship_tui.game import Game, Phase, State
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.fireworks import paint_fireworks
from ship_tui.ui.art.palette import Palette, mark
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.motion import Act
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.widgets.picture import Picture
from ship_tui.words import commentary

_MOST_SHIPS = 3


class Regatta(Picture):
    def __init__(self, palette: Palette, game: Game, shown: ShownGame | None) -> None:
        """A game from the logbook is not `shown`, and stands still."""
        super().__init__(palette, *((shown, shown.motion) if shown else ()))
        self._game = game
        self._motion = shown.motion if shown else None

    def draw(self, canvas: Canvas) -> None:
        state = self._game.state
        if state.phase is Phase.OVER:
            self._draw_winners(canvas, state)
        else:
            self._draw_race(canvas, state)

    def _draw_winners(self, canvas: Canvas, state: State) -> None:
        palette, motion = self.palette, self._motion
        progress = motion.progress if motion and motion.act is Act.CHEER else 1.0
        rows = 4 if canvas.height >= 12 else 2
        shore = canvas.height - rows
        if shore >= 4:
            horizon = paint_sea(canvas, palette, shore)
            paint_fireworks(canvas, palette, horizon, progress)
            winners = state.winners[:_MOST_SHIPS]
            scale = scale_for(canvas.width // len(winners) - 2, horizon)
            pitch = length_at(scale) + 2
            to_come = (1 - min(progress * 2.5, 1)) ** 2 * canvas.width * 0.7
            left = round((canvas.width - pitch * len(winners)) / 2 - to_come)
            for index, winner in enumerate(winners):
                ship = Ship(palette.flag(winner), cargo=12)
                paint_ship(canvas, palette, left + index * pitch + 1, horizon, scale, ship)
        top = max(shore, 0) if shore >= 4 else max((canvas.height - rows) // 2, 0)
        colour = palette.flag(state.winners[0]) if len(state.winners) == 1 else palette.gold
        if rows == 4:
            canvas.stamp(0, top, "▄" * canvas.width, colour, palette.sea[-1])
            canvas.stamp(0, top + 3, "▀" * canvas.width, colour)
            top += 1
        canvas.fill(0, top, canvas.width, 2, colour)
        verdict = f"★  {fit(commentary.verdict(state), canvas.width - 6)}  ★"
        canvas.write(0, top, verdict, palette.ink, bold=True, align="centre")
        canvas.write(0, top + 1, commentary.margin(state), palette.ink, align="centre")

    def _draw_race(self, canvas: Canvas, state: State) -> None:
        """The leaders in their order, the first in front."""
        if canvas.height < 5:
            return
        palette = self.palette
        horizon = paint_sea(canvas, palette, canvas.height)
        leaders = [player for player in state.places if player not in state.left][:_MOST_SHIPS]
        pitch = canvas.width // len(leaders)
        scale = scale_for(pitch - 1, horizon)
        for index, player in enumerate(reversed(leaders)):
            x, ship = index * pitch, Ship(palette.flag(player), cargo=min(state.totals[player], 12))
            paint_ship(canvas, palette, x + (pitch - length_at(scale)) // 2, horizon, scale, ship)
            total = f" {state.totals[player]} "
            name = f" {mark(player)} {fit(state.name(player), pitch - 4 - len(total))}{total}"
            x += (pitch - width_of(name)) // 2
            canvas.write(
                x, canvas.height - 1, name, palette.ink, on=palette.flag(player), bold=True
            )
