"""Changing the table during a game."""

from collections.abc import Callable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import DataTable

from ship_tui.game import (
    EndNow,
    HandOver,
    Join,
    LastRound,
    Later,
    Leave,
    Level,
    Player,
    Rename,
)
from ship_tui.game.errors import NotBegun, RollOffUnsettled
from ship_tui.game.moves import TableChange
from ship_tui.i18n import N_, _
from ship_tui.storage.regulars import KNOWN_GAMES, known_names
from ship_tui.ui.models.services import Services
from ship_tui.ui.models.shown_game import ShownGame
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.confirm import ConfirmScreen
from ship_tui.ui.screens.prompt import PromptScreen
from ship_tui.ui.screens.settle import SETTLE, SettleScreen
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, LATER, QUIT, Command
from ship_tui.ui.widgets.listing import Heading, Listing
from ship_tui.ui.widgets.regatta import Regatta
from ship_tui.words import commentary, questions
from ship_tui.words.refusals import refusal
from ship_tui.words.rules import level_name, sailor_name
from ship_tui.words.table import change_news, standing

RENAME = Command("r", "rename", N_("Rename"))
LEAVE = Command("l", "leave", N_("Leave"))
HAND_OVER = Command("c", "hand_over", N_("Hand over"))
ADD = Command("a", "add", N_("Add player"))
LAST_ROUND = Command("z", "last_round", N_("Last round"))
END_NOW = Command("e", "end_now", N_("End now"))
CHOOSE = Command("", "app.simulate_key('down')", N_("Choose"), key_display="↑ ↓")
_NARROWEST, _WIDEST = 40, 72


class TableScreen(BaseScreen):
    """A change that is made leads straight back to the game."""

    CSS_PATH = ["tables.tcss", "table.tcss"]
    AUTO_FOCUS = "Listing"
    BINDINGS = [
        RENAME,
        LEAVE,
        HAND_OVER,
        LATER,
        ADD,
        LAST_ROUND,
        END_NOW,
        SETTLE,
        Binding("t", "back"),
    ]

    def __init__(self, services: Services, shown: ShownGame) -> None:
        super().__init__(services)
        self._shown = shown
        self._state = shown.game.state
        self._problem = ""

    @property
    def _selected(self) -> int:
        return self._state.order[self._players.cursor_row]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != SETTLE.action or bool(self._state.rules.ante)

    def compose(self) -> ComposeResult:
        self.title = _("Table")
        self.sub_title = commentary.round_title(self._state) if self._state.round else ""
        self._players, self._line = Listing(), Line(id="about")
        self._for_player = ButtonRow(RENAME, LEAVE, HAND_OVER, LATER)
        self._for_all = ButtonRow(ADD, LAST_ROUND, END_NOW, SETTLE)
        self._filled_for = 0
        with self.page(CHOOSE, BACK, QUIT):
            yield Regatta(self._shown)
            yield Center(self._players)
            yield from (self._line, self._for_player, self._for_all)

    def show(self) -> None:
        width = max(self.app.size.width, _NARROWEST)
        if self._filled_for != width:
            self._fill(min(width, _WIDEST) - 1)
            self._filled_for = width
        self._players.styles.max_height = max(
            self.app.size.height - (13 if self.slim else 9 if self.compact else 11), 1
        )
        player, leave = self._selected, self._leaving()
        changes: dict[Command, TableChange] = {
            ADD: self._any_change(),
            LAST_ROUND: LastRound(),
            END_NOW: EndNow(split=True),
            LEAVE.saying(_("Come back")) if isinstance(leave, Join) else LEAVE: leave,
            HAND_OVER: HandOver(player, None),
            LATER: Later(),
        }
        reasons = {command: self._why_not(change) for command, change in changes.items()}
        offered = [command.greyed_if(why) for command, why in reasons.items()]
        self._for_all.offer(*offered[:3], SETTLE)
        self._for_player.offer(RENAME, *offered[3:])
        about = _("Choose a player, and then what to do. Afterwards, u takes it back.")
        if first := next(filter(None, reasons.values()), None):
            greyed = ", ".join(command.label for command, why in reasons.items() if why == first)
            about = first if self.compact else f"{greyed}: {first}"
        self._line.set_class(bool(self._problem), "refused").show(self._problem or about)
        super().show()

    def guards(self, key: str) -> bool:
        return key in ("l", "c", "a", "z", "e", "t", "b") or super().guards(key)

    def on_data_table_row_highlighted(self) -> None:
        self.show()

    @on(DataTable.RowSelected)
    def _to_the_buttons(self) -> None:
        self.set_focus(self._for_player.button(RENAME))

    def action_rename(self) -> None:
        player = self._selected
        question = _("A new name for {name}", name=self._state.name(player))
        self._ask(question, player, lambda new: Rename(player, new.name), asks_name=True)

    def action_leave(self) -> None:
        self._make(self._leaving())

    def action_hand_over(self) -> None:
        player = self._selected
        if self._allows(HandOver(player, None)):
            question = _("Who plays for {name}?", name=self._state.name(player))
            self._ask(question, player, lambda new: HandOver(player, new.level), asks_level=True)

    def action_add(self) -> None:
        def join(new: Player) -> Join:
            nameless = new.level and not new.name
            return Join(
                new._replace(name=sailor_name(self._state.setup.players)) if nameless else new
            )

        if self._allows(self._any_change()):
            self._ask(_("Who is joining?"), None, join, asks_name=True, asks_level=True)

    def action_last_round(self) -> None:
        self._make(LastRound())

    def action_later(self) -> None:
        self._refuse(self._change(Later()))

    def action_end_now(self) -> None:
        self._make(EndNow(split=True))

    def action_settle(self) -> None:
        self.app.push_screen(SettleScreen(self.services))

    def _leaving(self) -> Join | Leave:
        player = self._selected
        return (
            Join(self._state.setup.players[player]) if player in self._state.left else Leave(player)
        )

    def _any_change(self) -> TableChange:
        """One that is allowed whenever the table can change at all."""
        return HandOver(self._state.at_table[0], None)

    def _make(self, change: TableChange) -> None:
        """Ask first if it ends the game, or if its key may be a letter of someone's name."""
        if not self._allows(change):
            return
        ends = isinstance(change, Leave) and self._state.between_turns().after(change).winners
        if isinstance(change, EndNow) or ends or (self.typing and not isinstance(change, Join)):
            ask = partial(questions.ending, self._state, change)
            self.app.push_screen(ConfirmScreen(self.services, ask, partial(self._change, change)))
        else:
            self._change(change)

    def _fill(self, width: int) -> None:
        state = self._state
        notes = max(len(standing(state, player)) for player in state.order)
        # In a slim window, the level gives way.
        level = 1 if self.slim and notes else 10
        headings = [Heading("", level, "left"), Heading("", 4), Heading("", max(notes, 1), "left")]
        headings.insert(
            0, Heading("", width - sum(h.width + 2 for h in headings) - 2, "left", state.names)
        )
        rows = (
            (
                f"{self._shown.palette.mark(p)} {state.name(p)}",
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
        made = shown.attempt(lambda: shown.session.change_table(change))
        self.close()
        if made and isinstance(change, Leave):
            self._offer_to_pay_off(change)
        return None

    def _offer_to_pay_off(self, leave: Leave) -> None:
        state = self._shown.game.state
        name = state.name(leave.player)
        if state.rules.ante and not state.winners and self.evening.ledger.tab().debts(name):
            farewell = change_news(self._state, leave, state)
            self.app.push_screen(SettleScreen(self.services, name, farewell))

    def _why_not(self, change: TableChange) -> str | None:
        error = self._shown.session.why_not(change)
        if isinstance(error, RollOffUnsettled | NotBegun):
            return _("Only names can change until the game has begun.")
        if not error and isinstance(change, Later) and self._selected != self._state.turn.player:
            return _("Only whoever has the cup can play later.")
        return refusal(error, self._state) if error else None

    def _refuse(self, why: str | None) -> None:
        if why:
            self._problem = f"! {why}"
            self.show()
