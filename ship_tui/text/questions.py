"""The questions that confirm an action."""

from collections.abc import Sequence
from typing import NamedTuple

from ship_tui.i18n import _, date_and_time
from ship_tui.ledger.tab import Tab
from ship_tui.summary import Entry
from ship_tui.text.commentary import sentences
from ship_tui.text.logbook import game_scores, game_status
from ship_tui.text.money import label, new_lines, nights, to_pay
from ship_tui.text.season import debt_lines


class Question(NamedTuple):
    text: str
    detail: str
    no: str
    ayes: Sequence[str]
    """The labels of the answers that confirm."""
    is_about_money: bool = False
    """If so, even a script that feeds `--plain` has to answer."""


def deletion(entry: Entry, tab: Tab | None, new_debts: Sequence[Tab]) -> Question:
    """Confirm a deletion. `tab` is that of an ante game."""
    lines = [f"{date_and_time(entry.started)} · {game_status(entry)}", game_scores(entry)]
    if tab and tab.recorded and len(tab.entries) == 1:
        lines.append(_("This is the last game on its tab, so the tab's payments are erased too."))
    detail = "\n".join([*lines, *new_lines(new_debts)])
    return Question(_("Delete this game for good?"), detail, _("Keep it"), [_("Yes, delete")])


def all_paid(tab: Tab) -> Question:
    detail = "\n".join(to_pay(tab))
    return Question(_("Has everyone paid?"), detail, _("Not yet"), [_("Yes, all paid")])


def paid_already(tabs: Sequence[Tab]) -> Question:
    text = _("Were these paid on the night?")
    return Question(text, "\n".join(debt_lines(tabs)), _("Not yet"), [_("Yes, all paid")])


def relabelling(tab: Tab, currency: str, joining: Sequence[Tab]) -> Question:
    text = _("Is the tab of {date} in {currency}?", date=nights(tab.ids), currency=label(currency))
    detail = _(
        "It is in {currency} now. Every amount stays as it is, and nothing is converted.",
        currency=label(tab.currency),
    )
    if joining:
        others = nights(id for each in joining for id in each.ids)
        joins = _("It is combined with the other tab of {date}.", date=others)
        detail = sentences(detail, joins)
    return Question(text, detail, _("Cancel"), [_("Yes, relabel")], True)


def renaming_a_seat(old: str, new: str, merges: str, new_debts: Sequence[Tab]) -> Question:
    """`merges` is the warning that they become one person, if they do."""
    text = _("Rename {old} to {new}?", old=old, new=new)
    if merges:
        text = _("Are {old} and {new} one person?", old=old, new=new)
    detail = "\n".join(filter(None, (merges, *new_lines(new_debts))))
    return Question(text, detail, _("Cancel"), [_("Yes, rename")], bool(new_debts))


def renaming(old: str, new: str, merging: bool, new_debts: Sequence[Tab]) -> Question:
    text, yes = _("Rename {old} to {new}?", old=old, new=new), _("Yes, rename")
    detail = _("The name changes in every saved game.")
    if merging:
        text, yes = _("Are {old} and {new} one person?", old=old, new=new), _("Yes, merge")
        detail = _("Their games will all count for {new}. This cannot be undone.", new=new)
    return Question(text, "\n".join([detail, *new_lines(new_debts)]), _("Cancel"), [yes])
