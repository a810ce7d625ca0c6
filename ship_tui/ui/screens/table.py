"""Changing the table during a game."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.containers import Center
from textual.widget import Widget
from textual.widgets import Button, DataTable

from ship_tui.game import (
    EndNow,
    HandOver,
    IllegalMove,
    Join,
    LastRound,
    Leave,
    Level,
    Player,
    Rename,
)
from ship_tui.game.errors import NotBegun, RollOffUnsettled
from ship_tui.game.moves import TableChange
from ship_tui.i18n import _
from ship_tui.storage.regulars import KNOWN_GAMES, known_names
from ship_tui.ui.art.palette import mark
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import SMALLEST, BaseScreen, back_and_quit, letters
from ship_tui.ui.screens.prompt import PromptScreen
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.buttons import ButtonRow, Offer
from ship_tui.ui.widgets.listing import Heading, Listing
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.words import commentary
from ship_tui.words.refusals import refusal
from ship_tui.words.rules import level_name, sailor_name
from ship_tui.words.table import standing

_WIDEST = 72


class TableScreen(BaseScreen):
    """A change that is made leads straight back to the game."""

    CSS_PATH = ["tables.tcss", "table.tcss"]
    BINDINGS = letters(
        r="rename", l="leave", c="hand_over", a="add", z="last_round", e="end_now", t="back"
    )
    BUTTONS = ("join", "last-round", "end-now")

    def __init__(self, services: Services, shown: ShownGame) -> None:
        super().__init__(services)
        self._shown = shown
        self._state = shown.game.state
        self._problem = ""

    @property
    def _selected(self) -> int:
        return self._state.order[self._players.cursor_row]

    def titles(self) -> tuple[str, str]:
        return _("Table"), commentary.round_title(self._state) if self._state.round else ""

    def content(self) -> ComposeResult:
        self._players, self._line = Listing(), Line(id="about")
        self._for_player = ButtonRow(self.preferences.palette, ("rename", "leave", "hand-over"))
        self._filled_for = 0
        yield Regatta(self.preferences.palette, self._shown.game, None)
        yield Center(self._players)
        yield self._line
        yield from (row.add_class("centred") for row in (self._for_player, self.buttons))

    def show(self) -> None:
        super().show()
        width = max(self.app.size.width, SMALLEST.width)
        if self._filled_for != width:
            self._fill(min(width, _WIDEST) - 1)
            self._filled_for = width
        self._players.styles.max_height = max(
            self.app.size.height - (13 if self.slim else 9 if self.compact else 11), 1
        )
        gone = self._selected in self._state.left
        offers = [
            Offer("rename", _("Rename"), "r"),
            Offer("leave", _("Come back") if gone else _("Leave"), "l"),
            Offer("hand-over", _("Hand over"), "c"),
        ]
        self._for_player.offer(offers, "", width, self.compact)
        about = _("Choose a player, and then what to do. Afterwards, u takes it back.")
        self._line.set_class(bool(self._problem), "refused").show(self._problem or about)

    def offers(self) -> list[Offer]:
        return [
            Offer("join", _("Add player"), "a"),
            Offer("last-round", _("Last round"), "z"),
            Offer("end-now", _("End now"), "e"),
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("↑ ↓", _("Choose"), "app.simulate_key('down')"), *back_and_quit()]

    def home(self) -> Widget:
        return self._players

    def guards(self, key: str) -> bool:
        return key.lower() in ("l", "c", "a", "z", "e", "t") or super().guards(key)

    def on_data_table_row_highlighted(self) -> None:
        self.show()

    @on(DataTable.RowSelected)
    def _to_the_buttons(self) -> None:
        self.set_focus(self._for_player.buttons["rename"])

    @on(Button.Pressed, "#rename")
    def action_rename(self) -> None:
        player = self._selected
        question = _("A new name for {name}", name=self._state.name(player))
        self._ask(question, player, lambda new: Rename(player, new.name), asks_name=True)

    @on(Button.Pressed, "#leave")
    def action_leave(self) -> None:
        player = self._selected
        gone = player in self._state.left
        self._refuse(
            self._change(Join(self._state.setup.players[player]) if gone else Leave(player))
        )

    @on(Button.Pressed, "#hand-over")
    def action_hand_over(self) -> None:
        player = self._selected
        if self._allows(HandOver(player, None)):
            question = _("Who plays for {name}?", name=self._state.name(player))
            self._ask(question, player, lambda new: HandOver(player, new.level), asks_level=True)

    @on(Button.Pressed, "#join")
    def action_add(self) -> None:
        def join(new: Player) -> Join:
            nameless = new.level and not new.name
            return Join(
                new._replace(name=sailor_name(self._state.setup.players)) if nameless else new
            )

        if self._allows(LastRound()):
            self._ask(_("Who is joining?"), None, join, asks_name=True, asks_level=True)

    @on(Button.Pressed, "#last-round")
    def action_last_round(self) -> None:
        self._refuse(self._change(LastRound()))

    @on(Button.Pressed, "#end-now")
    def action_end_now(self) -> None:
        self._refuse(self._change(EndNow()))

    def _fill(self, width: int) -> None:
        state = self._state
        notes = max(len(standing(state, player)) for player in state.order)
        # In a slim window, the level gives way.
        level = 1 if self.slim and notes else 10
        headings = [Heading("", level, "left"), Heading("", 4), Heading("", max(notes, 1), "left")]
        headings.insert(0, Heading("", width - sum(h.width + 2 for h in headings) - 2, "left"))
        rows = (
            (
                f"{mark(p)} {state.name(p)}",
                level_name(state.setup.players[p].level) if level > 1 else "",
                str(state.totals[p]),
                standing(state, p),
            )
            for p in state.order
        )
        self._players.show_header = False
        self._players.fill(headings, rows)
        if not self._filled_for:
            self._players.move_cursor(row=state.order.index(state.turn.player))

    def _ask(
        self,
        question: str,
        seat: int | None,
        change: Callable[[Player], TableChange],
        asks_name: bool = False,
        asks_level: bool = False,
    ) -> None:
        state, names = self._state, None
        player = Player("") if seat is None else state.setup.players[seat]
        if not asks_name:
            # The likely answer is the other kind.
            player = player._replace(level=None if player.level else Level.MATE)
        else:
            names, seated = [], {state.name(p) for p in state.at_table}
            with self.notices.reporting():
                names = [
                    n for n in known_names(self.logbook.entries(KNOWN_GAMES)) if n not in seated
                ]
        self.app.push_screen(
            PromptScreen(
                self.services,
                question,
                player,
                lambda answer: self._change(change(answer)),
                suggestions=names,
                asks_level=asks_level,
            )
        )

    def _allows(self, change: TableChange) -> bool:
        """Say why not before anything is asked."""
        self._refuse(why := self._why_not(change))
        return not why

    def _change(self, change: TableChange) -> str | None:
        """Returns why it was refused, if it was."""
        if why := self._why_not(change):
            return why
        shown = self._shown
        shown.attempt(lambda: shown.session.change_table(change))
        self.close()
        return None

    def _why_not(self, change: TableChange) -> str | None:
        try:
            self._state.between_turns().after(change)
        except (RollOffUnsettled, NotBegun):
            return _("Only names can change until the game has begun.")
        except IllegalMove as error:
            return refusal(error, self._state)
        return None

    def _refuse(self, why: str | None) -> None:
        if why:
            self._problem = f"! {why}"
            self.show()
