"""How to play, with a picture."""

from textual.app import ComposeResult

from ship_tui.game import Rules, State
from ship_tui.i18n import _
from ship_tui.text import help as words
from ship_tui.text import rules
from ship_tui.text.device import by_touch
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import MEDIUM, SMALL, TINY, paint_die
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.reading import SCROLL, ReadingScreen
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.picture import StaticPicture
from ship_tui.ui.widgets.text_page import TextPage, hanging, heading, paragraph

TURN_PAGE = Command("right,left", "turn_page", key_display="→")
_EXAMPLE = (6, 5, 4, 6, 3)


def _paint_example(canvas: Canvas, palette: Palette) -> None:
    width, size = canvas.width, MEDIUM if canvas.height > MEDIUM.height else SMALL
    size = size if 5 * size.width <= width else TINY
    canvas.fill(0, 0, width, canvas.height, palette.felt)
    pitch = min(width // 5, size.width + 2)
    gap = min(width - 5 * pitch, 3)
    left, y = (width - 5 * pitch - gap) // 2, int(size is MEDIUM)
    for index, face in enumerate(_EXAMPLE):
        x = left + index * pitch + gap * (index > 2) + (pitch - size.width) // 2
        paint_die(canvas, palette, x, y, size, face, lit=index > 2)
    y += size.height
    labels = _("SHIP"), _("CAPTAIN"), _("CREW")
    if max(map(width_of, labels)) < pitch:
        for index, label in enumerate(labels):
            canvas.write(
                left + index * pitch + 1,
                y,
                label,
                palette.chalk,
                bold=True,
                width=pitch - 1,
                align="centre",
            )
    else:
        canvas.write(left, y, " ".join(labels), palette.chalk, bold=True)
    x, cargo = left + 3 * pitch + gap, _("CARGO: {n} points", n=sum(_EXAMPLE[3:]))
    canvas.write(x, y, cargo, palette.gold, bold=True, width=2 * pitch, align="centre")


class HelpScreen(ReadingScreen):
    BINDINGS = [TURN_PAGE]

    def __init__(self, context: AppContext, game: State | None) -> None:
        super().__init__(context)
        self._game = game
        self._about_chances = False

    def compose(self) -> ComposeResult:
        self.title = _("Chances and hints") if self._about_chances else _("How to play")
        self.sub_title = _("Ship, Captain & Crew")
        other = TURN_PAGE.saying(_("The rules") if self._about_chances else _("The chances"))
        with self.page(SCROLL, other, BACK, QUIT):
            yield TextPage(*self._text())

    def action_turn_page(self) -> None:
        self._about_chances = not self._about_chances
        self.call_later(self.recompose)

    def _text(self) -> ComposeResult:
        if not self._about_chances:
            yield from self._rules()
            return
        for title, text in words.chances():
            yield from (heading(title), paragraph(text))

    def _rules(self) -> ComposeResult:
        palette, game = self.preferences.palette, self._game
        played = game.rules if game else Rules()
        yield StaticPicture(palette, _paint_example, id="example")
        yield hanging(((f"{n}.", step) for n, step in enumerate(words.steps(played), 1)), palette)
        if game:
            yield heading(_("This game"))
            yield paragraph(rules.summary_as_played(game))
            if house := rules.explained(played):
                yield hanging((("·", rule) for rule in house), palette)
        yield heading(_("An example"))
        yield hanging(words.example(), palette)
        if not by_touch():
            yield heading(_("Keys"))
            yield hanging(words.keys(played, bool(game and game.setup.real_dice)), palette)
