"""Everyone's roll-off dice: cards with pips where they fit, and a list where they do not."""

from ship_tui.game import Faces, Order, RollOff
from ship_tui.i18n import _, ordinal
from ship_tui.text.device import with_keys
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.dice import (
    LARGE,
    MEDIUM,
    SMALL,
    DieSize,
    paint_die,
    paint_place,
    tumbling_face,
)
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.widgets.buttons import row_height
from ship_tui.ui.widgets.picture import Picture

_VIEW = 7
_LINE_WIDTH = 38
_LEAST_LINE_WIDTH = 24
_LEAST_SUMS_WIDTH, _SUMS_WIDTH = 3, 11


class RollOffBoard(Picture):
    def __init__(self, model: GameViewModel) -> None:
        super().__init__(model.palette, model, model.motion)
        self.model = model
        self._page = 0

    @property
    def _roll_off(self) -> RollOff:
        return self.model.state.roll_off

    def draw(self, canvas: Canvas) -> None:
        roll_off, canvas.names = self._roll_off, self.model.state.names
        players = roll_off.order if roll_off.settled else range(len(roll_off.throws))
        canvas.fill(0, 0, canvas.width, canvas.height, self.palette.felt)
        for size in LARGE, MEDIUM, SMALL:
            down = -(-len(players) // max(canvas.width // (2 * size.width + 1), 1))
            # Larger dice are not worth losing the view of the harbour for.
            if down * (size.height + 2) + (0 if size is SMALL else _VIEW) <= canvas.height:
                self._draw_cards(canvas, list(players), size, down)
                return
        self._draw_list(canvas, list(players))

    def _draw_cards(self, canvas: Canvas, players: list[int], size: DieSize, down: int) -> None:
        across, height = -(-len(players) // down), size.height + 2
        width = min(canvas.width // across, 2 * size.width + 13)
        spare = canvas.height - down * height
        view = spare - min((spare - _VIEW) // 4, down + 2) if spare >= _VIEW else 0
        if view:
            self._draw_harbour(canvas, view, players, across * width // len(players))
        gap = (spare - view) // (down + 1)
        top = view + (spare - view - gap * (down - 1) + 1) // 2
        for index, player in enumerate(players):
            row, column = divmod(index, across)
            x = (canvas.width - across * width) // 2 + column * width
            self._draw_card(canvas, x, top + row * (height + gap), width, size, player)

    def _draw_harbour(self, canvas: Canvas, rows: int, players: list[int], pitch: int) -> None:
        horizon = paint_sea(canvas, self.palette, rows)
        scale = scale_for(pitch - 1, horizon)
        left = (canvas.width - pitch * len(players) + pitch - length_at(scale)) // 2
        for index, player in enumerate(players) if length_at(scale) < pitch else ():
            ship = Ship(self.palette.flag(player))
            paint_ship(canvas, self.palette, left + index * pitch, horizon, scale, ship)

    def _draw_card(
        self, canvas: Canvas, x: int, y: int, width: int, size: DieSize, player: int
    ) -> None:
        palette, faces = self.palette, self._faces(player)
        name = f" {fit(self._label(player, self._place(player)), width - 3, canvas.names)} "
        self._write_name(canvas, x + (width - width_of(name)) // 2, y, name, player)
        for die in range(2):
            at = x + width // 2 + (die - 1) * size.width, y + 1
            if die < len(faces):
                paint_die(canvas, palette, *at, size, faces[die], self._roll_off.tied(player))
            else:
                paint_place(canvas, *at, size, palette.shade, player == self._roll_off.roller)
        throws = self._roll_off.throws[player]
        status = _("tie") if self._roll_off.tied(player) else ""
        thrown = self._sums(player, width - width_of(status) - 3)
        if len(throws) == 1:
            thrown = f"{throws[0][0]} + {throws[0][1]} = {thrown}"
        caption = "  ".join(filter(None, (status, thrown)))
        canvas.write(
            x, y + size.height + 1, caption, palette.chalk, bold=True, width=width, align="centre"
        )
        if player == self._roll_off.roller:
            canvas.on_click(x, y, width, size.height + 2, "screen.roll")

    def _draw_list(self, canvas: Canvas, players: list[int]) -> None:
        palette, rows = self.palette, max(canvas.height, 2)
        across = min(-(-len(players) // rows), max(canvas.width // _LEAST_LINE_WIDTH, 1))
        if len(players) > across * rows:
            rows -= 1
            players = self._draw_paging(canvas, players, across * rows)
        down, width = -(-len(players) // across), min(canvas.width // across, _LINE_WIDTH)
        for index, player in enumerate(players):
            column, row = divmod(index, down)
            x, y = (canvas.width - across * width) // 2 + column * width, (rows - down) // 2 + row
            narrow = width < _LINE_WIDTH - 2
            faces = self._faces(player)
            sums = self._sums(player, _LEAST_SUMS_WIDTH if narrow else _SUMS_WIDTH)
            dice = " ".join(map(str, faces)) or "· ·"
            # In a narrow column, the dice give way to the sums that they came to.
            cells = [(dice, 4), (sums, _SUMS_WIDTH + 1)]
            if narrow:
                moving = faces not in self._roll_off.throws[player]
                cells = [(dice if moving else sums, _LEAST_SUMS_WIDTH + 1)]
            room = width - sum(cell_width for _, cell_width in cells) - 6
            self._write_name(canvas, x + 1, y, fit(self._label(player), room, canvas.names), player)
            columns = [Column(text, cell_width, palette.chalk) for text, cell_width in cells]
            status = _("tie") if self._roll_off.tied(player) else self._place(player)
            columns.append(Column(status, 5, palette.gold, bold=True))
            canvas.columns(x + 1 + room, y, columns)

    def _draw_paging(self, canvas: Canvas, players: list[int], per_page: int) -> list[int]:
        """Return the page in view: the roller's, or once all have rolled, the one turned to."""
        roller, pages = self._roll_off.roller, -(-len(players) // per_page)
        first = per_page * (self._page % pages if roller is None else roller // per_page)
        page, y = players[first : first + per_page], canvas.height - 1
        more = _("+ {n} more", n=len(players) - len(page))
        more += with_keys(" (PgDn)", " →") if roller is None else ""
        end = canvas.write(0, y, more, self.palette.chalk, align="centre")
        canvas.on_click(
            end - width_of(more), y + 1 - row_height(), width_of(more), row_height(), "turn_page(1)"
        )
        return page

    def action_turn_page(self, step: int) -> None:
        self._page += step
        self.redraw()

    def _write_name(self, canvas: Canvas, x: int, y: int, name: str, player: int) -> None:
        canvas.write(x, y, name, self.palette.ink, on=self.palette.flag(player), bold=True)

    def _label(self, player: int, place: str = "") -> str:
        pointer = "▶" if player == self._roll_off.roller else place or self.palette.mark(player)
        return f"{pointer} {self.model.state.name(player)}"

    def _faces(self, player: int) -> Faces:
        model, throws = self.model, self._roll_off.throws[player]
        if model.rolling and model.game.state.roll_off.throws[player] != throws:
            return tuple(tumbling_face(die + player, model.motion.progress) for die in range(2))
        if player == self._roll_off.roller and model.entry.faces:
            return model.entry.faces[:2]
        return throws[-1] if throws else ()

    def _sums(self, player: int, width: int) -> str:
        """Return the first sum, and then those that settled ties if they fit."""
        sums = [str(sum(throw)) for throw in self._roll_off.throws[player]]
        trail = _(", then ").join(sums)
        return trail if len(trail) <= width else sums[0]

    def _place(self, player: int) -> str:
        roll_off = self._roll_off
        if roll_off.tied(player):
            return ""
        placed = roll_off.settled or (all(roll_off.throws) and roll_off.rule is Order.ROLLED)
        return ordinal(roll_off.order.index(player) + 1) if placed else ""
