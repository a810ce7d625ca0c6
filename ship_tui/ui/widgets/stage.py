"""The picture of a turn: the harbour above, and the felt with its cup and dice below."""

from dataclasses import dataclass
from functools import partial
from math import sin, tau

from textual.message import Message

from ship_tui.game import Cargo, Turn
from ship_tui.game.dice import FACES
from ship_tui.game.turn import BOARDING, DICE
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import paint_cup, paint_die, paint_place, tumbling_face
from ship_tui.ui.art.harbour import Harbour
from ship_tui.ui.art.ship import Ship
from ship_tui.ui.models.motion import Act
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.widgets.picture import Picture
from ship_tui.words import pub

# The share of a roll for which the dice are still in the cup.
_SHAKE = 0.45


def _eased(progress: float) -> float:
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 2


class Stage(Picture):
    class CupClicked(Message):
        pass

    @dataclass
    class DieClicked(Message):
        face: int

    @dataclass
    class CargoClicked(Message):
        die: int

    def __init__(self, shown: ShownGame) -> None:
        super().__init__(shown.preferences.palette, shown, shown.motion)
        self.shown = shown

    def draw(self, canvas: Canvas) -> None:
        shown, turn = self.shown, self.shown.game.state.turn
        harbour = Harbour(canvas, self.palette)
        flying, flown = self._boarding(turn)
        # Until the dice land, only what was known before the throw may show.
        known = shown.motion.before.turn.keep_due() if shown.rolling else turn
        landed = len(known.reserved) - len(flying)
        self._draw_ship(harbour, known, landed)
        harbour.paint_pier([_("SHIP"), _("CAPTAIN"), _("CREW")], landed)
        for rank, face in enumerate(BOARDING):
            harbour.paint_berth(rank, face, filled=rank < landed, due=rank < known.found)
            if rank >= landed:
                canvas.on_click(*harbour.berth(rank), *harbour.size, partial(self.DieClicked, face))
        if shown.rolling:
            self._draw_roll(harbour, turn)
        else:
            self._draw_felt(harbour, turn)
        self._draw_pub(harbour)
        for rank, place in enumerate(flying, landed):
            (x, y), (to_x, to_y) = harbour.place(place), harbour.berth(rank)
            at = round(x + (to_x - x) * flown), round(y + (to_y - y) * flown)
            paint_die(canvas, self.palette, *at, harbour.size, BOARDING[rank], lit=True)

    def _draw_pub(self, harbour: Harbour) -> None:
        state, palette = self.shown.state, self.palette
        if pub.round_just_ended(state) and not self.shown.rolling:
            taker = state.pots[-1].taker
            harbour.proclaim(
                pub.round_news(state), palette.ivory if taker is None else palette.flag(taker)
            )

    def _boarding(self, turn: Turn) -> tuple[tuple[int, ...], float]:
        """The places of the dice that are on their way aboard, and how far they have come."""
        motion, before = self.shown.motion, self.shown.motion.before.turn
        if motion.act is Act.ROLL and motion.progress < _SHAKE:
            return before.due, _eased(motion.progress / _SHAKE)
        if motion.act is Act.BOARD:
            thrown = turn.rolls > before.rolls
            return turn.reserved[before.found if thrown else len(before.reserved) :], _eased(
                motion.progress
            )
        return (), 0.0

    def _draw_ship(self, harbour: Harbour, turn: Turn, landed: int) -> None:
        motion, flag = self.shown.motion, self.palette.flag
        if motion.act is Act.SAIL:
            sailed = motion.before.turn
            harbour.paint_ship(Ship(flag(sailed.player), cargo=sailed.score), motion.progress**2)
            return
        ship = Ship(flag(turn.player), landed, turn.found - landed, turn.score)
        if turn.over and not turn.sails and motion.act is not Act.BOARD:
            harbour.paint_miss(ship, _eased(motion.progress) if motion.act is Act.MISS else 1.0)
        else:
            harbour.paint_ship(ship)

    def _draw_roll(self, harbour: Harbour, turn: Turn) -> None:
        canvas, palette, progress = harbour.canvas, self.palette, self.shown.motion.progress
        spilled = _eased((progress - _SHAKE) / (1 - _SHAKE))
        for place in turn.cup if turn.gave_up is not None else ():
            if place not in turn.thrown:
                paint_die(
                    canvas, palette, *harbour.place(place), harbour.size, turn.dice[place], True
                )
        for place in turn.thrown if spilled else ():
            x, y = harbour.place(place)
            x = round(harbour.cup_x + (x - harbour.cup_x) * spilled)
            paint_die(canvas, palette, x, y, harbour.size, tumbling_face(place, progress))
        self._draw_cup(harbour, turn, 1.0 if spilled else -sin(0.8 + progress / _SHAKE * 1.5 * tau))

    def _draw_cup(self, harbour: Harbour, turn: Turn, tilt: float = 0.0) -> None:
        x, y, size = harbour.cup_x, harbour.felt_y, harbour.size
        if harbour.has_cup:
            paint_cup(
                harbour.canvas, self.palette, x, y, size, self.palette.flag(turn.player), tilt
            )
            harbour.canvas.on_click(x, y, *size, self.CupClicked)

    def _draw_felt(self, harbour: Harbour, turn: Turn) -> None:
        canvas, palette, size = harbour.canvas, self.palette, harbour.size
        real_dice, typed = self.shown.game.setup.real_dice, self._typed(turn)
        self._draw_cup(harbour, turn)
        if not (turn.dice or typed):
            name = self.shown.game.state.name(turn.player)
            harbour.announce(_("{name} has the cup", name=name))
            canvas.on_click(0, harbour.felt_y, canvas.width, size.height, self.CupClicked)
            return
        for place in range(DICE):
            x, y = harbour.place(place)
            if place in turn.reserved:
                continue
            face = typed[place] if place in typed else turn.dice[place]
            if face is None:
                paint_place(canvas, x, y, size, palette.shade)
                continue
            label, lit = ("", False) if typed else self._label(turn, place)
            paint_die(canvas, palette, x, y, size, face, lit)
            harbour.caption(place, label, lit)
            if turn.sails and place in turn.cup:
                clicked = partial(self.CargoClicked, turn.cup.index(place))
                canvas.on_click(x, y, size.width, size.height + 1, clicked)
            elif not real_dice:
                canvas.on_click(x, y, size.width, size.height + 1, partial(self.DieClicked, face))

    def _typed_score(self) -> int | None:
        """What is typed, if it is more likely a score than the start of a throw."""
        entry = self.shown.entry
        faces = all(face in FACES for face in entry.faces) and not self.shown.by_scores
        return None if faces else entry.score(self.shown.state)

    def _typed(self, turn: Turn) -> dict[int, int | None]:
        """The faces typed so far, by the places that they will take. None is still to come."""
        entry, places = self.shown.entry, turn.cup
        if not entry.faces or self._typed_score() is not None:
            return {}
        if turn.choosing and turn.rule is Cargo.EITHER and len(entry.faces) == 1:
            places = (places[entry.replaced(self.shown.game.state)],)
        return dict.fromkeys(places) | dict(zip(places, entry.faces, strict=False))

    def _label(self, turn: Turn, place: int) -> tuple[str, bool]:
        """The word under a die, and whether the die is lit."""
        if place in turn.due:
            return _("keep"), True
        if not turn.sails:
            return "", False
        die, state = turn.cup.index(place), self.shown.game.state
        if turn.choosing and turn.rule is Cargo.EITHER:
            if not state.setup.real_dice and die == turn.held:
                return _("HELD"), True
            if state.setup.real_dice and die == self.shown.entry.replaced(state):
                return _("swap"), True
        return _("cargo"), False
