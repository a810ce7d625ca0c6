"""The questions that confirm an action."""

from collections.abc import Sequence
from typing import NamedTuple

from ship_tui.game import EndNow, Game, State
from ship_tui.i18n import _, date_and_time
from ship_tui.ledger.tab import Debt, Tab
from ship_tui.summary import Entry
from ship_tui.text.commentary import sentences
from ship_tui.text.logbook import game_scores, game_status
from ship_tui.text.money import pays
from ship_tui.text.pub import split_news
from ship_tui.text.table_news import takes_home, uneven_turns
from ship_tui.text.undo import next_undo


class Question(NamedTuple):
    text: str
    detail: str
    no: str
    ayes: Sequence[str]
    """The labels of the answers that confirm."""


def deletion(entry: Entry, tab: Tab | None) -> Question:
    """Confirm a deletion. `tab` is that of an ante game's night."""
    detail = f"{date_and_time(entry.started)} · {game_status(entry)}\n{game_scores(entry)}"
    if tab and tab.recorded and len(tab.entries) == 1:
        detail += "\n" + _("This is the night's last ante game, so its payments are erased too.")
    elif tab and tab.payments and entry.coins:
        detail += "\n" + _(
            "That night's payments stay, so what was paid for this game will be owed back."
        )
    text = _("Delete this game for good?")
    return Question(text, detail, _("Keep it"), [_("Yes, delete")])


def ending(state: State, or_last_round: bool) -> Question:
    pot = split_news(state.between_turns().after(EndNow()))
    instead = _("With a last round, this one is played out.") if or_last_round else ""
    detail = sentences(_("The totals stand as they are."), *pot)
    detail = "\n".join(filter(None, (detail, sentences(uneven_turns(state), instead))))
    ayes = [_("Yes, end it"), _("Last round")] if or_last_round else [_("Yes, end it")]
    return Question(_("End the game now?"), detail, _("Play on"), ayes)


def reopening(game: Game) -> Question:
    text = _("Reopen this finished game?") if game.state.winners else _("Change this saved game?")
    detail = _("Undo takes back {deed}. If you then leave, it is gone.", deed=next_undo(game))
    return Question(text, detail, _("Keep it"), [_("Yes, undo")])


def last_round() -> Question:
    detail = _("The game ends with this round.")
    return Question(_("Is this the last round?"), detail, _("Play on"), [_("Yes")])


def leaving(after: State, player: int, debts: Sequence[Debt] = (), night: str = "") -> Question:
    """Confirm a leave. With `debts`, the answers are unpaid and paid."""
    text = _("Is {name} leaving?", name=after.name(player))
    ends = _("That ends the game.") if after.winners else ""
    if not debts:
        return Question(text, ends or _("Their turns are skipped."), _("Play on"), [_("Yes")])
    lines = [sentences(takes_home(after, player), night), *map(pays, debts)]
    return Question(text, "\n".join(lines), _("Play on"), [_("Leave unpaid"), _("Leave paid")])


def all_paid(debts: Sequence[Debt]) -> Question:
    detail = "\n".join(map(pays, debts))
    return Question(_("Has everyone paid?"), detail, _("Not yet"), [_("Yes, all paid")])


def relabelling(before: str, currency: str) -> Question:
    text = _("Is this night's tab in {currency}?", currency=currency or _("coins"))
    detail = _(
        "It is in {currency} now. Every amount stays as it is, and nothing is converted.",
        currency=before or _("coins"),
    )
    return Question(text, detail, _("Cancel"), [_("Yes, relabel")])


def merging_on_the_tab(old: str, new: str, warning: str) -> Question:
    text = _("Are {old} and {new} one person?", old=old, new=new)
    return Question(text, warning, _("Cancel"), [_("Yes, rename")])


def renaming(old: str, new: str, merging: bool) -> Question:
    if merging:
        text = _("Are {old} and {new} one person?", old=old, new=new)
        detail = _("Their games will all count for {new}. This cannot be undone.", new=new)
        return Question(text, detail, _("Cancel"), [_("Yes, merge")])
    text = _("Rename {old} to {new}?", old=old, new=new)
    detail = _("The name changes in every saved game.")
    return Question(text, detail, _("Cancel"), [_("Yes, rename")])
