"""What is asked before something is done for good."""

from typing import NamedTuple

from ship_tui.game import EndNow, Leave, State
from ship_tui.game.moves import TableChange
from ship_tui.i18n import _, date_and_time
from ship_tui.storage.logbook import Entry
from ship_tui.words.commentary import sentences
from ship_tui.words.logbook import game_scores, game_status
from ship_tui.words.pub import split_news


class Question(NamedTuple):
    text: str
    detail: str
    no: str
    yes: str


def deletion(entry: Entry) -> Question:
    detail = f"{date_and_time(entry.played)} · {game_status(entry)}\n{game_scores(entry)}"
    text = _("Delete this game for good?")
    return Question(text, detail, _("Keep it"), _("Yes, delete"))


def ending(state: State, change: TableChange) -> Question:
    if isinstance(change, EndNow):
        pot = split_news(state.between_turns().after(change))
        detail = sentences(_("The totals stand as they are."), *pot)
        return Question(_("End the game now?"), detail, _("Play on"), _("Yes, end it"))
    if isinstance(change, Leave):
        text = _("Is {name} leaving?", name=state.name(change.player))
        return Question(text, _("Their turns are skipped."), _("Play on"), _("Yes"))
    detail = _("The game ends with this round.")
    return Question(_("Is this the last round?"), detail, _("Play on"), _("Yes"))


def paying() -> Question:
    return Question(_("Is all of this paid?"), "", _("Cancel"), _("Yes"))


def unpaying() -> Question:
    return Question(_("Take back the latest payments?"), "", _("Cancel"), _("Yes"))


def renaming(old: str, new: str, merging: bool) -> Question:
    if merging:
        text = _("Are {old} and {new} one person?", old=old, new=new)
        detail = _("Their games will all count for {new}. This cannot be undone.", new=new)
        return Question(text, detail, _("Cancel"), _("Yes, merge"))
    text = _("Rename {old} to {new}?", old=old, new=new)
    detail = _("The name changes in every saved game.")
    return Question(text, detail, _("Cancel"), _("Yes, rename"))
