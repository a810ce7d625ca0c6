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
