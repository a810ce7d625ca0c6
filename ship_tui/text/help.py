"""How to play."""

from ship_tui.game import Cargo, Rules
from ship_tui.game.house_rules import in_force
from ship_tui.i18n import _
from ship_tui.text.rules import total


def steps(played: Rules) -> list[str]:
    cargo = {
        Cargo.BOTH: _("With a roll to spare, you may roll the cargo again."),
        Cargo.EITHER: _("With a roll to spare, you may roll one cargo die again, or both."),
        Cargo.NONE: _("In this game, the cargo is never rolled again."),
    }[played.cargo]
    if played.cargo is not Cargo.NONE:
        cargo += " " + _("The new cargo counts, even if it is worse.")
    stake = _("Each round adds a coin to the pot, and the best cargo takes it.")
    if played.ante:
        stake = _(
            "Everyone pays {n} into the pot each round, and the best cargo takes it.",
            n=total(played, played.ante) if played.currency else played.ante,
        )
    unwon = _("On a tie, or if nobody sails, the pot carries over.")
    if tie := in_force(played).get("tied_pot"):
        unwon = _(tie.explanation) + " " + _("If nobody sails, it carries over.")
    pot = " ".join(
        [stake, unwon, _("The last pot is always won.") if played.ante else _("Most coins wins.")]
    )
    return [
        _("You have three rolls to find a ship (6), a captain (5) and a crew (4)."),
        _("They board in that order: no captain without a ship, no crew without a captain."),
        _("With all three you sail, and the other two dice are your points. If not, you get 0."),
        cargo,
        pot if played.for_pot else _("The highest total wins."),
    ]


def example() -> list[tuple[str, str]]:
    return [
        ("6 4 3 3 1", _("A ship! The 4 has no captain yet, so it goes back in the cup.")),
        ("5 4 6 3", _("Captain and crew! You sail, with a cargo of 6 + 3 = 9.")),
    ]


def keys(played: Rules, real_dice: bool) -> list[tuple[str, str]]:
    app_dice = [
        (_("Space"), _("Roll, or take the cup and roll")),
        ("6 5 4", _("Keep a die, or click it. Rolling keeps it too.")),
        ("r", _("Roll the cargo again")),
        ("Enter", _("Stand on the cargo, or pass the cup")),
        ("u", _("Take back a stand, a pass or a change to the table")),
    ]
    typed = [
        ("1 - 6", _("Type the faces that you rolled")),
        ("Enter", _("Confirm them. With none typed: stand, or pass the cup.")),
        ("Backspace", _("Correct a face")),
        ("0, 2 - 12", _("Or type just the turn's score, and Enter")),
        ("c", _("Correct a score, however long ago")),
        ("u", _("Take back the last entry")),
    ]
    keys = [
        *(typed if real_dice else app_dice),
        ("y", _("Put back what was taken back")),
        ("w", _("Later: play last in this round")),
        ("h", _("A hint: stand or re-roll?")),
        ("t", _("The table: pass the cup, change the players or seats, or end the game")),
        ("s", _("Scoreboard. After the game, k copies the result.")),
        *([("b", _("On the scoreboard or the table: settle up"))] if played.ante else []),
        ("o", _("Settings")),
        ("Tab", _("Move between the buttons")),
        ("q", _("Quit. The game is saved, and can be continued.")),
    ]
    return [
        (key, use) for key, use in keys if played.cargo is not Cargo.NONE or key not in ("r", "h")
    ]


def chances() -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""
    return [
        (
            _("The percentages"),
            _(
                "40% beside your name means: of 100 games that stood just like this one, you would "
                "win about 40. It changes with every throw. In the pub game it is for this pot."
            ),
        ),
        (
            _("How sure are they?"),
            _(
                "With two players the app counts every way that the dice can fall. With more, it "
                "takes a short cut, so the chances are close but not exact."
            ),
        ),
        (
            _("The chance to sail"),
            _("How often the rolls that you have left bring a ship, a captain and a crew."),
        ),
        (
            _("The hint"),
            _(
                "When you can stand or re-roll, Hint says which wins more often, and why. It "
                "cannot see the next throw, so good advice can still turn out badly. "
                "The game is mostly luck."
            ),
        ),
    ]
