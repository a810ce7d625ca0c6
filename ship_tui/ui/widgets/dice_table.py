"""The felt: the cup, the dice as they tumble and lie, and the cargo."""

from math import sin, tau

from textual.geometry import Region

from ship_tui.game import Cargo, Turn
from ship_tui.game.turn import DICE, SCORES
from ship_tui.i18n import _
from ship_tui.ui.art.banner import BANNER_ROWS, paint_banner
from ship_tui.ui.art.coins import paint_pile
from ship_tui.ui.art.dice import paint_cup, paint_die, paint_place, tumbling_face
from ship_tui.ui.art.harbour import Harbour
from ship_tui.ui.art.large_name import large_name, paint_name
from ship_tui.ui.art.numerals import numeral
from ship_tui.ui.art.palette import Colour
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.motion import SECONDS, Act, as_shown, eased

# Shares of a plain roll: the cup's shaking, and each die's flight.
SHAKE, _FLIGHT = 0.3, 0.34
_CHANGE_WIDTH = 7
_PILE_WIDTH = 12


def roll_time(model: GameViewModel) -> float:
    """Return a roll's progress. A plain roll ends at 1, and a tense one later."""
    act = model.motion.act or Act.ROLL
    return model.motion.progress * SECONDS[act] / SECONDS[Act.ROLL]


class DiceTable:
    def __init__(self, harbour: Harbour, model: GameViewModel, with_pot: bool) -> None:
        self._with_pot = with_pot
        self._harbour, self._canvas, self._palette = harbour, harbour.canvas, harbour.palette
        self._model, self._motion = model, model.motion
        self._state = model.game.state
        self._turn = as_shown(self._state.turn)

    def draw(self) -> None:
        typed = self._typed()
        if self._model.rolling:
            self._draw_roll()
        elif self._turn.dice or typed:
            self._draw_cup(self._turn.player)
            self._draw_dice(typed)
            if self._turn.sails and not typed:
                self._draw_cargo()
        else:
            self._draw_new_turn()

    def _spot(self, place: int, turn: Turn, slid: float = 1.0) -> tuple[int, int]:
        """Return a die's position. A cargo's dice slide together to make room for its number."""
        x, y = self._harbour.place(place)
        if turn.sails and place in turn.cup:
            x += round((self._harbour.place(turn.cup.index(place))[0] - x) * slid)
        return x, y

    def _draw_cup(self, player: int, tilt: float = 0.0, aside: int = 0) -> None:
        harbour = self._harbour
        x, y, size = harbour.cup_x, harbour.felt_y, harbour.size
        if harbour.has_cup or aside or (tilt and roll_time(self._model) < SHAKE):
            paint_cup(
                self._canvas, self._palette, x + aside, y, size, self._palette.flag(player), tilt
            )
        if harbour.has_cup:
            self._canvas.on_click(x, y, *size, "screen.roll")

    def _draw_new_turn(self) -> None:
        state, room, passed = self._state, self._harbour.clear_felt, self._motion.through(Act.PASS)
        player = state.turn.player
        self._canvas.on_click(*room, "screen.roll")
        if (score := self._typed_score()) in SCORES and score is not None:
            self._paint_large(numeral(score, 2 * room.height - 2), room, self._palette.gold)
        elif passed > 0.5:
            if state.pot_at_stake and self._with_pot and room.width >= 2 * _PILE_WIDTH + 6:
                room, pile = room.split_vertical(-_PILE_WIDTH)
                paint_pile(
                    self._canvas,
                    self._palette,
                    pile.x,
                    pile.bottom,
                    pile.width,
                    pile.height,
                    state.pot,
                )
            name, line = room.split_horizontal(-1)
            if lines := large_name(state.name(player), name.width - 2, min(name.height, 10)):
                x = name.x + (name.width - len(lines[0])) // 2
                y = name.y + (name.height - len(lines) + 1) // 2
                paint_name(self._canvas, x, y, lines, self._palette.flag(player))
            elif name.height >= BANNER_ROWS:
                paint_banner(
                    self._canvas,
                    self._palette,
                    name,
                    state.name(player),
                    self._palette.flag(player),
                )
            words = _("{name} has the cup", name=state.name(player))
            y = line.y if lines or name.height >= BANNER_ROWS else room.y + (room.height - 1) // 2
            self._canvas.write(
                line.x, y, words, self._palette.chalk, bold=True, width=line.width, align="centre"
            )
        # The cup slides across the table, and wobbles to a stop.
        self._draw_cup(
            player,
            sin(passed * tau * 1.5) * (1 - passed),
            round((1 - eased(passed * 1.3)) * self._canvas.width),
        )

    def _draw_roll(self) -> None:
        """The dice leave the cup one by one, the farthest first. The last lands as the act ends."""
        harbour, turn, time = self._harbour, self._turn, roll_time(self._model)
        before = as_shown(self._motion.before.turn)
        for place in before.cup if before.sails else ():
            if place not in turn.thrown:
                self._paint_die(self._spot(place, before), turn.dice[place], lit=True)
        for order, place in enumerate(reversed(turn.thrown)):
            start = SHAKE + (1 - SHAKE - _FLIGHT) * order / max(len(turn.thrown) - 1, 1)
            if (flown := (time - start) / _FLIGHT) <= 0:
                continue
            x, y = self._spot(place, before)
            face = turn.dice[place]
            if flown < 1 or place == turn.thrown[0]:
                # A tense die spins on the spot, ever more slowly.
                face = tumbling_face(place, time if time < 1 else 1 + (time - 1) ** 0.6 * 0.7)
                x = round(harbour.cup_x + (x - harbour.cup_x) * eased(flown))
                y -= int(0.15 < flown < 0.6 or (flown > 1 and face % 2 == 0))
            self._paint_die((x, y), face, lit=time > 1 and place == turn.thrown[0])
        shaking = -sin(0.8 + time / SHAKE * 1.5 * tau)
        self._draw_cup(turn.player, shaking if time < SHAKE else 1 - eased((time - 0.85) / 0.15))

    def _draw_dice(self, typed: dict[int, int | None]) -> None:
        harbour, turn, size = self._harbour, self._turn, self._harbour.size
        slid = 1.0 if turn.gave_up is not None else eased(self._motion.through(Act.BOARD))
        for place in (place for place in range(DICE) if place not in turn.reserved):
            x, y = self._spot(place, turn, slid)
            face = typed[place] if place in typed else turn.dice[place]
            if face is None:
                paint_place(self._canvas, x, y, size, self._palette.shade)
                continue
            label, lit = ("", False) if typed else self._label(place)
            self._paint_die((x, y), face, lit)
            harbour.caption(x, label, lit)
            if turn.sails:
                clicked = f"screen.pick({turn.cup.index(place)})"
                self._canvas.on_click(x, y, size.width, size.height + 1, clicked)
            elif not self._state.setup.real_dice:
                self._canvas.on_click(x, y, size.width, size.height + 1, f"screen.keep({face})")

    def _draw_cargo(self) -> None:
        palette, turn, room = self._palette, self._turn, self._harbour.display
        if self._motion.act is Act.BOARD:
            return
        if turn.gave_up is not None:
            room, beside = room.split_vertical(-_CHANGE_WIDTH)
            change = turn.score - turn.gave_up
            sign = f"▲ +{change}" if change > 0 else f"▼ −{-change}" if change else "="
            y = self._harbour.felt_y + (self._harbour.size.height - 1) // 2
            colour = palette.gold if change > 0 else palette.chalk
            self._canvas.write(beside.x, y, sign, colour, bold=True)
            self._canvas.write(beside.x, y + 1, _("was {n}", n=turn.gave_up), palette.chalk)
        flash = self._motion.act is Act.FULL_HOLD and int(self._motion.progress * 6) % 2
        height = min(2 * room.height, int(room.width / 1.25))
        self._paint_large(
            numeral(loaded(self._model), height), room, palette.ivory if flash else palette.gold
        )

    def _paint_large(self, pixels: list[str], room: Region, colour: Colour) -> None:
        if pixels:
            x, y = (
                room.x + (room.width - len(pixels[0])) // 2,
                2 * room.y + room.height - (len(pixels) + 1) // 2,
            )
            self._canvas.sprite(x, y + len(pixels) % 2, pixels, {"#": colour})

    def _paint_die(self, at: tuple[int, int], face: int, lit: bool) -> None:
        paint_die(self._canvas, self._palette, *at, self._harbour.size, face, lit)

    def _typed_score(self) -> int | None:
        """Return what is typed, if it is more likely a score than the start of a throw."""
        entry = self._model.entry
        return None if entry.all_faces and not self._model.by_scores else entry.score(self._state)

    def _typed(self) -> dict[int, int | None]:
        """Return the typed faces by place, with None for those still to come."""
        entry, turn, places = self._model.entry, self._turn, self._turn.cup
        if not entry.faces or self._typed_score() in SCORES:
            return {}
        if turn.choosing and turn.rule is Cargo.EITHER and len(entry.faces) == 1:
            places = (places[entry.replaced(self._state)],)
        return dict.fromkeys(places) | dict(zip(places, entry.faces, strict=False))

    def _label(self, place: int) -> tuple[str, bool]:
        """Return the word under a die, and whether the die is lit."""
        turn, real_dice = self._turn, self._state.setup.real_dice
        if place in turn.due:
            return _("keep"), True
        if not turn.sails:
            return "", False
        die = turn.cup.index(place)
        if turn.choosing and turn.rule is Cargo.EITHER:
            if not real_dice and die == turn.held:
                return _("HELD"), True
            if real_dice and die == self._model.entry.replaced(self._state):
                return _("swap"), True
        return _("cargo"), False


def loaded(model: GameViewModel) -> int:
    """Return the cargo to show, as it counts from its old value to its new one."""
    turn = model.game.state.turn
    start = turn.gave_up or 0
    return start + round((turn.score - start) * eased(model.motion.through(Act.LOAD)))
