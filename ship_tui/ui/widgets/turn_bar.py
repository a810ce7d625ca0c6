"""Whose turn it is, in their own colour."""

from ship_tui.i18n import _, ngettext
from ship_tui.text.commentary import round_title
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.widgets.picture import Picture

_ROOM_FOR_WORDS = 76
_ROOM_FOR_LENGTH = 50
# The columns of the marks and gaps in a narrow bar.
_MARKS = 11


class TurnBar(Picture):
    def __init__(self, model: GameViewModel) -> None:
        super().__init__(model.palette, model)
        self._model = model

    def draw(self, canvas: Canvas) -> None:
        state, ink = self._model.state, self.palette.ink
        # The count of rolls gives nothing away, but the round's title might.
        turn, width = self._model.game.state.turn, canvas.width
        rolls = "●" * turn.rolls + "○" * turn.rolls_left
        stage, whose = round_title(state), _("{name}'s turn", name=state.name(turn.player))
        if self._model.by_the_sheet:
            rolls = ""
        elif width >= _ROOM_FOR_WORDS:
            count = _("Roll {n} of {rolls}", n=turn.rolls, rolls=turn.limit)
            rolls = (
                (count if turn.rolls else ngettext("{n} roll", "{n} rolls", turn.limit))
                + " "
                + rolls
            )
        if state.is_finale:
            stage = f"★ {stage}"
        elif width < _ROOM_FOR_LENGTH and width_of(whose + stage) + _MARKS > width:
            stage = _("Round {n}", n=state.round)
        right = f"{rolls}{' ' * (2 if width < _ROOM_FOR_WORDS else 5)}{stage}"
        room = width - width_of(right) - width_of(_("{name}'s turn", name="")) - 6
        title = _("{name}'s turn", name=fit(state.name(turn.player), room, state.names))
        canvas.fill(0, 0, width, 1, self.palette.flag(turn.player))
        canvas.write(1, 0, f"{self.palette.mark(turn.player)} {title}", ink, bold=True)
        canvas.write(0, 0, right, ink, width=width - 1, align="right")
