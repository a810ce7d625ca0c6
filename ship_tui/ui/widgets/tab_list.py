"""The open tabs, of which some are chosen."""

from collections.abc import Sequence

from textual import events

from ship_tui.ledger.tab import Tab
from ship_tui.text import money
from ship_tui.ui.widgets.listing import Heading, Listing


class TabList(Listing):
    def show(self, tabs: Sequence[Tab], chosen: Sequence[Tab], width: int) -> None:
        ids = {tab.ids for tab in chosen}

        def row(place: int) -> list[str]:
            tab = tabs[place]
            # A tick would say that it is paid.
            mark = "●" if tab.ids in ids else "○"
            names = ", ".join(each.name for each in tab.accounts.values())
            return [f"{mark} {money.nights(tab.ids)} · {money.label(tab.currency)} · {names}"]

        self.show_header = False
        self.fill_lazily([Heading("", width - 3, "left")], len(tabs), row)

    def on_click(self, event: events.Click) -> None:
        """One click chooses a tab, as the cursor is of no other use here."""
        event.prevent_default()
        if event.widget is self and (row := self.scroll_offset.y + event.y) < self.row_count:
            self.cursor_row = row
            self.action_select()
