"""The names of the logbook's pages, and the keys that turn them."""

from textual.actions import SkipAction
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button, Tab, Tabs

from ship_tui.i18n import N_, _
from ship_tui.text.device import by_touch
from ship_tui.ui.widgets.commands import Command

PAGE = Command("", "turn_page(1)", N_("Page"), key_display="← →", keys_only=True)
ARROWS = (
    Binding("left", "arrow(-1)", priority=True),
    Binding("right", "arrow(1)", priority=True),
    Binding("left", "app.focus_previous"),
    Binding("right", "app.focus_next"),
)


class LogbookTabs(Tabs, can_focus=False):
    def __init__(self, page: str, with_money: bool) -> None:
        titles = {
            "games": _("Games"),
            "players": _("Players"),
            "records": _("Records"),
            "dice": _("Dice"),
        }
        if with_money:
            titles["money"] = _("Money")
        tabs = [Tab(Content(text), id=id) for id, text in titles.items()]
        if by_touch():
            for tab in tabs:
                tab.styles.width = f"{len(tab.label_text) + 1}fr"
        super().__init__(*tabs, active=page)

    def turn(self, step: int) -> None:
        (self.action_next_tab if step > 0 else self.action_previous_tab)()

    def turn_by_arrow(self, step: int) -> None:
        """Turn the page, unless the arrows are moving along the buttons."""
        if isinstance(self.screen.focused, Button):
            raise SkipAction
        self.turn(step)
