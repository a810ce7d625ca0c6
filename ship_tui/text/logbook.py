"""What the logbook says of its games and dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ship_tui.i18n import _, amount, ngettext, number
from ship_tui.summary import Entry

if TYPE_CHECKING:
    from ship_tui.stats.players import Career, Fairness

NOTHING = "–"


def game_status(entry: Entry) -> str:
    if entry.summary is None:
        return _("Damaged")
    if entry.finished:
        return _("Later try") if entry.terms.practice else _("Finished")
    return _("Round {n}", n=entry.summary.round) if entry.summary.round else _("Not begun")


def game_scores(entry: Entry) -> str:
    """List the players, best first, with a star for each winner. Coins are as on the tab."""
    seats = entry.summary.players if entry.summary else []
    if entry.tab:
        seats = [seat._replace(total=n) for seat, n in zip(seats, entry.tab, strict=True)]
    ranked = sorted(seats, key=lambda seat: (seat.winner, not seat.left, seat.total), reverse=True)
    if not any(seat.scores for seat in seats):
        return ", ".join(seat.name for seat in seats)
    gone = ", " + _("left")
    return ", ".join(
        f"{'★ ' if p.winner else ''}{p.name} ({amount(p.total)}{gone if p.left else ''})"
        for p in ranked
    )


def game_line(entry: Entry) -> str:
    return f"{game_status(entry):<11} {game_scores(entry)}"


def dice_thrown(n: int, real: bool) -> str:
    if real:
        return ngettext("You have thrown {n} real die.", "You have thrown {n} real dice.", n)
    return ngettext("The app has rolled {n} die.", "The app has rolled {n} dice.", n)


def dice_verdict(fairness: Fairness) -> str:
    from ship_tui.stats.players import Fairness

    return {
        Fairness.TOO_FEW: _("That is too few to judge them by."),
        Fairness.NORMAL: _("These differences are normal for fair dice."),
        Fairness.UNEVEN: _("Fair dice are this uneven about one time in a hundred, or less."),
    }[fairness]


def record_titles() -> list[str]:
    return [
        _("Games"),
        _("Wins"),
        _("Best game"),
        _("Twelves"),
        _("Sailed"),
        _("Points a turn"),
    ]


def career_figures(career: Career) -> list[str]:
    return [
        career.name,
        number(career.games),
        number(career.wins),
        number(career.best_game) if career.best_game else NOTHING,
        number(career.twelves),
        _("{some} of {all}", some=career.sailed, all=career.turns) if career.turns else NOTHING,
        number(career.mean, 1) if career.for_points else NOTHING,
    ]
