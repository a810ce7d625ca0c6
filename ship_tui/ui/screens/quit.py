"""Asks before moves that could not be saved are given up."""

from collections.abc import Sequence
from functools import partial

from ship_tui.i18n import _
from ship_tui.storage.errors import StorageFault
from ship_tui.text.problems import never_saved
from ship_tui.text.questions import Question
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.confirm import ConfirmScreen


def _question(faults: Sequence[StorageFault]) -> Question:
    lost = _("If you quit now, the moves that are not saved are lost.")
    detail = f"{never_saved(len(faults), faults[-1])} {lost}"
    return Question(_("Quit without saving?"), detail, _("Play on"), [_("Yes, quit")])


class QuitScreen(ConfirmScreen):
    def __init__(self, context: AppContext, faults: Sequence[StorageFault]) -> None:
        super().__init__(context, partial(_question, faults))
