"""How to play, with a picture."""

from ship_tui.game import Cargo, Rules, Setup
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import MEDIUM, SMALL, paint_die
from ship_tui.ui.art.sheet import Sheet
from ship_tui.ui.palette import Palette
from ship_tui.ui.screens.reading import ReadingScreen
from ship_tui.words import rules

_EXAMPLE = (6, 5, 4, 6, 3)


def _picture(width: int, height: int, palette: Palette) -> Canvas:
    size = MEDIUM if width >= 90 and height >= 30 else SMALL
    canvas = Canvas(width, size.height + 1 + 2 * (size is MEDIUM), palette.felt)
    pitch = min(width // 5, size.width + 2)
    gap = min(width - 5 * pitch, 3)
    left, y = (width - 5 * pitch - gap) // 2, int(size is MEDIUM)
    for index, face in enumerate(_EXAMPLE):
        x = left + index * pitch + gap * (index > 2) + (pitch - size.width) // 2
        paint_die(canvas, palette, x, y, size, face, lit=index > 2)
    y += size.height
    for index, label in enumerate((_("SHIP"), _("CAPTAIN"), _("CREW"))):
        canvas.write(
            left + index * pitch, y, label, palette.chalk, bold=True, width=pitch, align="centre"
        )
    cargo = _("CARGO: {n} points", n=sum(_EXAMPLE[3:]))
    canvas.write(
        left + 3 * pitch + gap, y, cargo, palette.gold, bold=True, width=2 * pitch, align="centre"
    )
    return canvas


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
    def __init__(self, setup: Setup | None) -> None:
        super().__init__()
        self._setup = setup

    def titles(self) -> tuple[str, str]:
        return _("How to play"), _("Ship, Captain & Crew")

    def write(self, width: int, height: int, palette: Palette) -> Canvas:
        sheet, setup = Sheet(width, palette), self._setup
        played = setup.rules if setup else Rules()
        sheet.picture(_picture(sheet.measure, height, palette))
        sheet.space(height > 16)
        for number, step in enumerate(_steps(played), 1):
            sheet.paragraph(step, f"{number}.", 3)
        if setup:
            sheet.heading(_("This game"))
            sheet.paragraph(rules.summary(setup.rules, setup.real_dice))
            for rule in rules.house_rules_of(setup.rules):
                sheet.paragraph(f"{rule.name}: {rule.explanation}", "·", 3)
        for heading, lines in (
            (_("An example"), _example()),
            (_("Keys"), _keys(played, bool(setup and setup.real_dice))),
        ):
            sheet.heading(heading)
            for lead, text in lines:
                sheet.paragraph(text, lead, 11)
        return sheet
