"""How to play, with a picture."""

from textual.app import ComposeResult

from ship_tui.game import Cargo, Rules, Setup
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import MEDIUM, SMALL, paint_die
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.reading import ReadingScreen
from ship_tui.ui.widgets.picture import Still
from ship_tui.ui.widgets.reading import hanging, heading, paragraph
from ship_tui.words import rules

_EXAMPLE = (6, 5, 4, 6, 3)


def _paint_example(canvas: Canvas, palette: Palette) -> None:
    width, size = canvas.width, MEDIUM if canvas.height > MEDIUM.height else SMALL
    canvas.fill(0, 0, width, canvas.height, palette.felt)
    pitch = min(width // 5, size.width + 2)
    gap = min(width - 5 * pitch, 3)
    left, y = (width - 5 * pitch - gap) // 2, int(size is MEDIUM)
    for index, face in enumerate(_EXAMPLE):
        x = left + index * pitch + gap * (index > 2) + (pitch - size.width) // 2
        paint_die(canvas, palette, x, y, size, face, lit=index > 2)
    y += size.height
    for index, label in enumerate((_("SHIP"), _("CAPTAIN"), _("CREW"))):
        x = left + index * pitch
        canvas.write(x, y, label, palette.chalk, bold=True, width=pitch, align="centre")
    x, cargo = left + 3 * pitch + gap, _("CARGO: {n} points", n=sum(_EXAMPLE[3:]))
    canvas.write(x, y, cargo, palette.gold, bold=True, width=2 * pitch, align="centre")


def _steps(played: Rules) -> list[str]:
    cargo = {
        Cargo.BOTH: _("With a roll to spare, you may roll the cargo again."),
        Cargo.EITHER: _("With a roll to spare, you may roll one cargo die again, or both."),
        Cargo.NONE: _("In this game, the cargo is never rolled again."),
    }[played.cargo]
    if played.cargo is not Cargo.NONE:
        cargo += " " + _("The new cargo counts, even if it is worse.")
    pot = _(
        "Each round adds a coin to the pot, and the best cargo takes it. "
        "On a tie, or if nobody sails, the pot carries over. Most coins wins."
    )
    return [
        _("You have three rolls to find a ship (6), a captain (5) and a crew (4)."),
        _("They board in that order: no captain without a ship, no crew without a captain."),
        _("With all three you sail, and the other two dice are your points. If not, you get 0."),
        cargo,
        pot if played.for_pot else _("The highest total wins."),
    ]


def _example() -> list[tuple[str, str]]:
    return [
        ("6 4 3 3 1", _("A ship! The 4 has no captain yet, so it goes back in the cup.")),
        ("5 4 6 3", _("Captain and crew! You sail, with a cargo of 6 + 3 = 9.")),
    ]


def _keys(played: Rules, real_dice: bool) -> list[tuple[str, str]]:
    app_dice = [
        (_("Space"), _("Roll")),
        ("6 5 4", _("Keep a die, or click it. Rolling keeps it too.")),
        ("r", _("Roll the cargo again")),
        ("Enter", _("Stand on the cargo, or pass the cup")),
    ]
    typed = [
        ("1 - 6", _("Type the faces that you rolled")),
        ("Enter", _("Confirm them. With none typed: stand, or pass the cup.")),
        ("Backspace", _("Correct a face")),
        ("u", _("Take back the last entry")),
    ]
    keys = [
        *(typed if real_dice else app_dice),
        ("h", _("A hint: stand or re-roll?")),
        ("s", _("Scoreboard")),
        ("o", _("Settings")),
        ("Tab", _("Move between the buttons")),
        ("q", _("Quit. The game is saved, and can be continued.")),
    ]
    return [
        (key, use) for key, use in keys if played.cargo is not Cargo.NONE or key not in ("r", "h")
    ]


class HelpScreen(ReadingScreen):
    def __init__(self, services: Services, setup: Setup | None) -> None:
        super().__init__(services)
        self._setup = setup

    def titles(self) -> tuple[str, str]:
        return _("How to play"), _("Ship, Captain & Crew")

    def text(self) -> ComposeResult:
        palette, setup = self.preferences.palette, self._setup
        played = setup.rules if setup else Rules()
        yield Still(palette, _paint_example, id="example")
        yield hanging(((f"{n}.", step) for n, step in enumerate(_steps(played), 1)), palette)
        if setup:
            yield heading(_("This game"))
            yield paragraph(rules.summary(played, setup.real_dice))
            if house := rules.house_rules_of(played):
                yield hanging((("·", f"{r.name}: {r.explanation}") for r in house), palette)
        yield heading(_("An example"))
        yield hanging(_example(), palette)
        yield heading(_("Keys"))
        yield hanging(_keys(played, bool(setup and setup.real_dice)), palette)
