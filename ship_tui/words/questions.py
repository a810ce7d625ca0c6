"""What is asked before something is done for good."""

from typing import NamedTuple

from ship_tui.i18n import _, date
from ship_tui.storage.logbook import Entry
from ship_tui.words.logbook import game_scores, game_status


class Question(NamedTuple):
    title: str
    text: str
    detail: str
    no: str
    yes: str


def deletion(entry: Entry) -> Question:
    detail = f"{date(entry.played)} · {game_status(entry)}\n{game_scores(entry)}"
    text = _("Delete this game for good?")
    return Question(_("Logbook"), text, detail, _("Keep it"), _("Yes, delete"))


def renaming(old: str, new: str, merging: bool) -> Question:
    if merging:
        text = _("Are {old} and {new} one person?", old=old, new=new)
        detail = _("Their games will all count for {new}. This cannot be undone.", new=new)
        return Question(_("Logbook"), text, detail, _("Cancel"), _("Yes, merge"))
    text = _("Rename {old} to {new}?", old=old, new=new)
    detail = _("The name changes in every saved game.")
    return Question(_("Logbook"), text, detail, _("Cancel"), _("Yes, rename"))
