"""The scoreboard's picture: the race so far, or the winner's ship."""

from math import ceil

from textual.geometry import Region

from ship_tui.game import Phase, State
from ship_tui.game.pot import so_far
from ship_tui.text import commentary
from ship_tui.text.result import story
from ship_tui.text.rules import figure
from ship_tui.ui.art.banner import BANNER_ROWS, banner_width, paint_banner
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.fireworks import paint_fireworks
from ship_tui.ui.art.large_name import grain_for, large_name, paint_name
from ship_tui.ui.art.palette import Colour
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.motion import Act, eased
from ship_tui.ui.widgets.picture import Picture

_MOST_SHIPS = 3
_LARGE_ENOUGH = 5
# Under a lower sky, fireworks left hanging would crowd the picture.
_HIGH_SKY = 16
# A ship and a boat each have a clear row above them.
_SHIP_ROWS, _BOAT_ROWS = 9, 4


def _arranged(name: str, count: int, width: int, horizon: int) -> tuple[list[str], float, int]:
    """Return the name's lines, the ships' scale, and the width that the ships take.

    The name comes first: the ships shrink to boats, or go, if that makes it large.
    """
    scales = [scale_for(room, horizon) for room in (width // 3 // count, 0)]
    fleets = [*((scale, (length_at(scale) + 2) * count) for scale in scales), (0.0, 0)]
    grain = grain_for(name, width - 4, horizon)
    choices = [
        (large_name(name, width - ships - 4, horizon, grain), scale, ships)
        for scale, ships in fleets
    ]
    return max(choices, key=lambda choice: min(len(choice[0]), _LARGE_ENOUGH))


class FleetPicture(Picture):
    def __init__(self, model: GameViewModel, racing: bool = False) -> None:
        """With `racing`, even a finished game is shown as a race."""
        super().__init__(model.palette, model, model.motion)
        self._model, self._racing = model, racing

    def draw(self, canvas: Canvas) -> None:
        state = self._model.game.state
        canvas.names = state.names
        if state.phase is Phase.OVER and not self._racing:
            self._draw_winners(canvas, state)
        else:
            self._draw_race(canvas, so_far(state))

    def _draw_winners(self, canvas: Canvas, state: State) -> None:
        palette = self.palette
        progress = self._model.motion.through(Act.CHEER)
        colour = palette.flag(state.winners[0]) if len(state.winners) == 1 else palette.gold
        verdict, margin = commentary.verdict(state), commentary.margin(state)
        headline = f"★  {verdict}, {margin}  ★" if state.rules.ante else f"★  {verdict} {margin}  ★"
        if width_of(headline) > canvas.width:
            headline = f"★  {fit(verdict, canvas.width - 6, state.names)}  ★"
        rows = 4 if canvas.height >= 14 else 2
        shore = canvas.height - rows
        if shore >= 4:
            self._draw_harbour(canvas, state, shore, progress, colour)
        top = shore if shore >= 4 else max(shore // 2, 0)
        if rows == 4:
            canvas.stamp(0, top, "▄" * canvas.width, colour, palette.sea[-1])
            canvas.stamp(0, top + 3, "▀" * canvas.width, colour)
            top += 1
        canvas.fill(0, top, canvas.width, 2, colour)
        canvas.write(0, top, headline, palette.ink, bold=True, align="centre")
        canvas.write(0, top + 1, story(state), palette.ink, align="centre")

    def _draw_harbour(
        self, canvas: Canvas, state: State, shore: int, progress: float, colour: Colour
    ) -> None:
        """Draw the name in the sky, and the winners' ships if there is room."""
        palette, winners = self.palette, state.winners[:_MOST_SHIPS]
        name = " & ".join(state.name(winner) for winner in state.winners)
        horizon = paint_sea(canvas, palette, shore)
        if self.screen.has_class("-slim"):
            self._draw_upright(canvas, winners, name, horizon, progress)
            return
        lines, scale, ships = _arranged(name, len(winners), canvas.width, horizon)
        letters = len(lines[0]) + 3 if lines else min(banner_width(name) + 3, canvas.width - ships)
        left = (canvas.width - letters - ships) // 2 + 1
        top = (horizon - len(lines) + 1) // 2
        if progress < 1 or horizon >= _HIGH_SKY or left > canvas.width // 6:
            # Only a high sky has room above the ships.
            taken = letters - 3 + ships * (horizon < _HIGH_SKY)
            clear = (
                Region(left, top, taken, len(lines)) if lines else Region(left, 0, taken, horizon)
            )
            paint_fireworks(canvas, palette, horizon, progress, clear)
        to_come = round((1 - eased(progress * 2.5)) * canvas.width * 0.7)
        for index, winner in enumerate(winners if ships else ()):
            x = left + letters + index * ships // len(winners) - to_come
            paint_ship(canvas, palette, x, horizon, scale, Ship(palette.flag(winner), cargo=12))
        if not (lines or to_come) and horizon >= BANNER_ROWS:
            paint_banner(canvas, palette, Region(left, 0, letters - 3, horizon), name, colour)
        # The ship unfurls the name behind it.
        lines = [line[: max(letters - to_come, 0)] for line in lines]
        ink = colour if palette.dark else palette.sea[-1]
        paint_name(canvas, left, top, lines, ink)

    def _draw_upright(
        self, canvas: Canvas, winners: tuple[int, ...], name: str, horizon: int, progress: float
    ) -> None:
        """The name goes above the ships, which shrink to boats if it needs their room."""
        palette, pitch = self.palette, canvas.width // len(winners)
        rooms = (min(horizon - rows, _LARGE_ENOUGH) for rows in (_SHIP_ROWS, _BOAT_ROWS))
        width = canvas.width - 2
        drawings = (large_name(name, width, n, grain_for(name, width, n)) for n in rooms)
        lines = next((each for each in drawings if len(each) >= BANNER_ROWS), [])
        scale = scale_for(pitch - 1, horizon - len(lines) - bool(lines))
        left = (canvas.width - len(lines[0])) // 2 if lines else 0
        paint_fireworks(canvas, palette, horizon, progress, Region(0, 0, canvas.width, len(lines)))
        to_come = round((1 - eased(progress * 2.5)) * canvas.width)
        for index, winner in enumerate(winners):
            x = index * pitch + (pitch - length_at(scale)) // 2 - to_come
            paint_ship(canvas, palette, x, horizon, scale, Ship(palette.flag(winner), cargo=12))
        paint_name(canvas, left, 0, lines, palette.gold if palette.dark else palette.sea[-1])

    def _draw_race(self, canvas: Canvas, state: State) -> None:
        if canvas.height < 5:
            return
        palette = self.palette
        horizon = paint_sea(canvas, palette, canvas.height)
        leaders = [player for player in state.places if player not in state.left][:_MOST_SHIPS]
        pitch = canvas.width // len(leaders)
        scale = scale_for(pitch - 1, horizon)
        for index, player in enumerate(reversed(leaders)):
            cargo = min(ceil(state.totals[player]), 12)
            x, ship = index * pitch, Ship(palette.flag(player), cargo=cargo)
            paint_ship(canvas, palette, x + (pitch - length_at(scale)) // 2, horizon, scale, ship)
            total = f" {figure(state.rules, state.totals[player])} "
            name = fit(state.name(player), pitch - 4 - len(total), state.names)
            name = f" {palette.mark(player)} {name}{total}"
            x += (pitch - width_of(name)) // 2
            canvas.write(
                x, canvas.height - 1, name, palette.ink, on=palette.flag(player), bold=True
            )
