"""The picture of a turn: the harbour above, and the felt below."""

from ship_tui.game import State, Turn
from ship_tui.game.rules import DEFAULT_ROUNDS
from ship_tui.game.turn import BEST_CARGO, BOARDING
from ship_tui.i18n import _
from ship_tui.text import round_end
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import paint_die
from ship_tui.ui.art.fireworks import paint_fireworks
from ship_tui.ui.art.harbour import Harbour
from ship_tui.ui.art.sea import Weather, paint_bunting
from ship_tui.ui.art.ship import Ship
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.motion import Act, as_shown, eased
from ship_tui.ui.widgets.dice_table import SHAKE, DiceTable, loaded, roll_time
from ship_tui.ui.widgets.picture import Picture
from ship_tui.ui.widgets.round_sheet import RoundSheet, proclaim_the_round

_HOURS = 10


def _hour(state: State) -> float:
    """Return the game's progress, from 0 to 1."""
    rules = state.rules
    if state.last_round:
        return 1.0
    if rules.target:
        return round(int(state.best_total) / rules.target * _HOURS) / _HOURS
    # With an open end, night falls as in the usual game, and stays.
    return min((state.round - 1) / ((rules.rounds or DEFAULT_ROUNDS) - 1), 1.0)


class Stage(Picture):
    def __init__(self, model: GameViewModel) -> None:
        super().__init__(model.palette, model, model.motion, model.idle)
        self.model = model

    def draw(self, canvas: Canvas) -> None:
        model, state = self.model, self.model.state
        canvas.names, weather = state.names, Weather(_hour(state), model.idle.ticks)
        if model.by_the_sheet:
            RoundSheet(canvas, model).draw(weather)
            return
        harbour = Harbour(canvas, self.palette, weather)
        # Until the dice land, only what was known before the throw may show.
        known = state.turn.keep_due() if model.rolling else as_shown(state.turn)
        flying, flown = self._boarding(known)
        landed = len(known.reserved) - len(flying)
        if state.is_finale:
            paint_bunting(canvas, self.palette, model.idle.ticks)
        if (cheer := self._cheer(known)) == 1:
            paint_fireworks(canvas, self.palette, harbour.horizon, cheer)
        self._draw_ship(harbour, known, landed, flown if flying else None)
        harbour.paint_pier([_("SHIP"), _("CAPTAIN"), _("CREW")], landed)
        for rank, face in enumerate(BOARDING):
            harbour.paint_berth(rank, face, filled=rank < landed, due=rank < known.found)
            if rank >= landed:
                canvas.on_click(*harbour.berth(rank), *harbour.size, f"screen.keep({face})")
        # Where the standings are a panel beside the picture, the pot lies there.
        DiceTable(harbour, model, with_pot=canvas.width == self.screen.size.width).draw()
        for rank, place in enumerate(flying, landed):
            (x, y), (to_x, to_y) = harbour.place(place), harbour.berth(rank)
            at = round(x + (to_x - x) * flown), round(y + (to_y - y) * flown)
            paint_die(canvas, self.palette, *at, harbour.size, BOARDING[rank], lit=True)
        if cheer is not None and cheer < 1:
            paint_fireworks(canvas, self.palette, harbour.horizon, cheer)
        self._draw_news(harbour, known)

    def _boarding(self, turn: Turn) -> tuple[tuple[int, ...], float]:
        """Return the places of the dice that are boarding, and their progress."""
        model, motion = self.model, self.model.motion
        before = as_shown(motion.before.turn)
        if model.rolling and roll_time(model) < SHAKE:
            return before.due, eased(roll_time(model) / SHAKE)
        if motion.act is Act.BOARD:
            aboard = before.found if turn.rolls > before.rolls else len(before.reserved)
            return turn.reserved[aboard:], eased(motion.progress)
        return (), 0.0

    def _cheer(self, turn: Turn) -> float | None:
        """Return the progress of the fireworks for a round's winner or a full hold, if any."""
        motion = self.model.motion
        if motion.act is Act.ROUND_WON:
            return min(motion.progress, 0.99)
        if turn.score == BEST_CARGO and motion.act in (None, Act.FULL_HOLD):
            return motion.through(Act.FULL_HOLD)
        return None

    def _draw_ship(self, harbour: Harbour, turn: Turn, landed: int, flown: float | None) -> None:
        model, motion, flag = self.model, self.model.motion, self.palette.flag
        if motion.act is Act.PASS and (passed := motion.before.turn).score:
            harbour.paint_ship(Ship(flag(passed.player), cargo=passed.score), motion.progress**2)
            return
        cargo = turn.score if model.rolling else loaded(model)
        arriving = None if flown is None else harbour.drop(flown)
        ship = Ship(
            flag(turn.player), landed, turn.found - landed, cargo, arriving, model.idle.ticks % 2
        )
        if turn.over and not turn.sails and motion.act is not Act.BOARD:
            harbour.paint_miss(ship, eased(motion.through(Act.MISS)))
        else:
            harbour.paint_ship(ship)

    def _draw_news(self, harbour: Harbour, turn: Turn) -> None:
        state, palette = self.model.state, self.palette
        if round_end.round_just_ended(state) and not self.model.rolling:
            proclaim_the_round(harbour.canvas, palette, state, harbour.horizon)
        elif turn.score == BEST_CARGO and self._cheer(turn) is not None:
            harbour.canvas.plaque(0, "★  " + _("A full hold!") + "  ★", palette.ink, palette.gold)
