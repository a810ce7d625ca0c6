"""Changing the table during a game."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, VerticalGroup

from ship_tui.application.digits import new_ante
from ship_tui.application.leaving import Leaving
from ship_tui.application.seating import new_computer
from ship_tui.game import (
    EndNow,
    HandOver,
    Join,
    LastRound,
    Later,
    Leave,
    Level,
    PassTo,
    Player,
    Rename,
    Reseat,
    SitOut,
    State,
)
from ship_tui.game.errors import IllegalMove, NotBegun, RollOffUnsettled
from ship_tui.game.moves import TableChange
from ship_tui.i18n import N_, _, amount
from ship_tui.text import commentary, questions, undo
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.refusals import refusal
from ship_tui.text.table_news import about_renaming, uneven_turns
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.ask import AskScreen
from ship_tui.ui.screens.base import LEAST_PICTURE, BaseScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.prompt import PromptScreen
from ship_tui.ui.screens.settle import SettleScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import ButtonRow, StepButton
from ship_tui.ui.widgets.commands import (
    BACK,
    LATER,
    ONCE,
    QUIT,
    REDO,
    SEAT_DOWN,
    SEAT_UP,
    SETTINGS,
    SETTLE,
    UNDO,
    Command,
    available,
)
from ship_tui.ui.widgets.fleet_picture import FleetPicture
from ship_tui.ui.widgets.listing import Listing
from ship_tui.ui.widgets.seat_list import SeatList

RENAME = Command("r", "rename", N_("Rename"), group=ONCE)
LEAVE = Command("l", "leave", N_("Leave"), group=ONCE)
HAND_OVER = Command("c", "hand_over", N_("Hand over"), group=ONCE)
SIT_OUT = Command("s", "sit_out", N_("Sit out"), group=ONCE)
ANTE = Command("n", "ante", N_("Ante"), group=ONCE)
PASS_CUP = Command("p", "pass_cup", N_("Pass the cup"), group=ONCE)
ADD = Command("a", "add", N_("Add player"), group=ONCE)
LAST_ROUND = Command("z", "last_round", N_("Last round"), group=ONCE)
END_NOW = Command("e", "end_now", N_("End now"), group=ONCE)
FOR_PLAYER = RENAME, LEAVE, HAND_OVER, SIT_OUT, PASS_CUP
FOR_ALL = ADD, LAST_ROUND, END_NOW, SETTLE
CHOOSE = Command("", "app.simulate_key('down')", N_("Choose"), key_display="↑ ↓", keys_only=True)
_NARROWEST, _WIDEST, _ARROWS = 40, 72, 3
# The rows of everything but the list.
_ROOMY_REST, _COMPACT_REST, _SLIM_REST = 11, 9, 13
_ABOUT = 2
Change = TypeVar("Change", bound=TableChange)


class TableScreen(BaseScreen[None]):
    """A change closes the screen, except for moving a seat, which may take several steps."""

    CSS_PATH = "table.tcss"
    AUTO_FOCUS = "Listing"
    BINDINGS = [
        *FOR_PLAYER,
        *FOR_ALL,
        LATER,
        ANTE,
        UNDO,
        REDO,
        SEAT_UP,
        SEAT_DOWN,
        Command("t", "back", group=ONCE),
    ]

    def __init__(self, context: AppContext, model: GameViewModel) -> None:
        super().__init__(context)
        self._model = model
        self._problem = ""
        self._moved: tuple[int, State] | None = None
        """Whose seat took the latest step, and the state that this led to."""

    @property
    def _state(self) -> State:
        return self._model.game.state

    @property
    def _selected(self) -> int:
        return self._players.chosen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in (SETTLE.action, ANTE.action) or bool(self._state.rules.ante)

    def compose(self) -> ComposeResult:
        self.title = _("Table")
        self.sub_title = commentary.round_title(self._state) if self._state.round else ""
        if self._state.winners:
            self.sub_title = _("Game over")
        self._players, self._line = SeatList(self._model), TextLine(id="about")
        self._for_player = ButtonRow(*FOR_PLAYER)
        self._for_all = ButtonRow(*FOR_ALL)
        arrows = StepButton("↑", SEAT_UP.action), StepButton("↓", SEAT_DOWN.action)
        with self.page():
            yield FleetPicture(self._model)
            yield Center(HorizontalGroup(self._players, VerticalGroup(*arrows), id="seats"))
            yield from (self._line, self._for_player, self._for_all)

    def show(self) -> None:
        width = max(self.app.size.width, _NARROWEST)
        self._players.show(min(width, _WIDEST) - 1 - _ARROWS, self.slim)
        player, leave = self._selected, self._leaving()
        changes: dict[Command, TableChange] = {
            ADD: self._any_change(),
            LAST_ROUND: LastRound(),
            END_NOW: EndNow(),
            LEAVE.saying(_("Come back")) if isinstance(leave, Join) else LEAVE: leave,
            HAND_OVER: HandOver(player, None),
            SIT_OUT: SitOut(player),
            PASS_CUP: PassTo(player),
        }
        # At a table that plays for money, people fetch drinks, and no computer takes their seat.
        for_money = self._state.rules.ante and not self._state.setup.players[player].level
        del changes[HAND_OVER if for_money else SIT_OUT]
        reasons = {command: self._why_not(change) for command, change in changes.items()}
        offered = [command.greyed_if(why) for command, why in reasons.items()]
        self._for_all.offer(*offered[:3], SETTLE)
        self._for_player.offer(RENAME, *offered[3:])
        self._line.show(self._about(reasons), self._problem)
        undoing = available({REDO: self._model.game.can_redo, UNDO: self._model.session.can_undo})
        settings = available({SETTINGS: by_touch()})
        self.key_bar.offer(CHOOSE, SEAT_DOWN, *settings, ANTE, *undoing, BACK, QUIT)
        super().show()
        taken = _SLIM_REST if self.slim else _COMPACT_REST if self.compact else _ROOMY_REST
        room = self.app.size.height - taken
        if by_touch():
            room = self.rows_above(self._for_all) - self._for_player.rows - _ABOUT - LEAST_PICTURE
        self._players.styles.max_height = max(room, 1)

    def _about(self, reasons: dict[Command, str | None]) -> str:
        """Return why the focused button or the whole table is blocked, or else what to do."""
        for command, why in reasons.items():
            row = self._for_all if command in FOR_ALL else self._for_player
            if why and row.button(command) is self.focused:
                return f"{command.label}: {why}"
        how = commentary.sentences(
            _("Choose a player, and then what to do."), with_keys(_("Afterwards, u takes it back."))
        )
        return undo.news(self._model.session.event) or self._why_not(self._any_change()) or how

    def watch_focused(self) -> None:
        self._problem = ""
        super().watch_focused()

    def on_listing_highlighted(self) -> None:
        self._problem = ""
        self.show_if_in_view()

    @on(Listing.Selected)
    def _to_the_buttons(self) -> None:
        self.set_focus(self._for_player.button(RENAME))

    def action_move(self, step: int) -> None:
        player, model = self._selected, self._model
        if not self._allows(Reseat(player, None)):
            return
        others = [None, *(other for other in self._state.at_table if other != player)]
        if 0 <= (row := self._players.cursor_row + step) < len(others):
            if self._moved == (player, self._state):
                # The steps of one seat are one move, so that one undo takes them all back.
                model.attempt(model.game.undo)
            if model.attempt(lambda: model.session.change_table(Reseat(player, others[row]))):
                self._moved = player, self._state
            self.show_if_in_view()

    def action_undo(self) -> None:
        self._step_history(self._model.session.undo)

    def action_redo(self) -> None:
        self._step_history(self._model.session.redo)

    def _step_history(self, step: Callable[[], None]) -> None:
        self._problem, self._moved = "", None
        if not self._model.attempt(step) and (error := self._model.refused):
            self._problem = refusal(error, self._state)
            self._model.say(None)
        self.show_if_in_view()

    def action_pass_cup(self) -> None:
        self._refuse(self._change(PassTo(self._selected)))

    def action_sit_out(self) -> None:
        self._refuse(self._change(SitOut(self._selected)))

    @work(group="dialog")
    async def action_ante(self) -> None:
        def why_not(typed: str) -> str | None:
            try:
                return self._why_not(new_ante(self._state, typed))
            except IllegalMove as error:
                return refusal(error, self._state)

        if self._allows(self._any_change()):
            ante, question = self._state.rules.ante, _("What is the ante from now on?")
            ask = AskScreen(self.context, ANTE.label, question, amount(ante), why_not, ante)
            if typed := await self.app.push_screen_wait(ask):
                self._change(new_ante(self._state, typed))

    @work(group="dialog")
    async def action_rename(self) -> None:
        seat, history, session = self._selected, self.history, self._model.session
        player = self._state.setup.players[seat]
        question = _("A new name for {name}", name=player.name)
        question = f"{question}\n{about_renaming(player.name, history.earlier(session))}".strip()
        rename = await self._ask(
            question, player, lambda new: Rename(seat, new.name), self._absent()
        )
        if not rename:
            return
        merges = history.merges(session, rename)
        new_debts = history.debts_from_renaming_a_seat(session, rename)
        asking = partial(questions.renaming_a_seat, player.name, rename.name, merges, new_debts)
        if not (merges or new_debts) or await confirm(self, asking):
            self._change(rename)

    @work(group="dialog")
    async def action_leave(self) -> None:
        change = self._leaving()
        if isinstance(change, Join):
            self._refuse(self._change(change))
        elif self._allows(change):
            after = self._state.between_turns().after(change)
            leaving = Leaving(self.service, self._model.session, after, change.player)
            match await confirm(self, leaving.question):
                case 1:
                    self._change(change)
                case 2:
                    self._model.attempt(leaving.leave_paid)
                    self.close()

    @work(group="dialog")
    async def action_hand_over(self) -> None:
        seat = self._selected
        name, level = self._state.setup.players[seat]
        question = _("Who plays for {name}?", name=name)
        likely = Player(name, None if level else Level.MATE)
        if self._allows(HandOver(seat, None)) and (
            change := await self._ask(
                question, likely, lambda new: HandOver(seat, new.level), asks_level=True
            )
        ):
            self._change(change)

    @work(group="dialog")
    async def action_add(self) -> None:
        def join(new: Player) -> Join:
            if new.level and not new.name:
                return Join(new_computer(new.level, self._state.setup.players))
            return Join(new)

        if self._allows(self._any_change()) and (
            change := await self._ask(
                _("Who is joining?"), Player(""), join, self._absent(), asks_level=True
            )
        ):
            self._change(change)

    @work(group="dialog")
    async def action_last_round(self) -> None:
        if self._allows(LastRound()) and await confirm(self, questions.last_round):
            self._change(LastRound())

    def action_later(self) -> None:
        self._refuse(self._change(Later()))

    @work(group="dialog")
    async def action_end_now(self) -> None:
        if self._allows(EndNow()):
            instead = bool(uneven_turns(self._state)) and not self._why_not(LastRound())
            if answer := await confirm(self, partial(questions.ending, self._state, instead)):
                self._change(EndNow() if answer == 1 else LastRound())

    def action_settle(self) -> None:
        tab = self.history.tab_for(self._model.session)
        self.app.push_screen(SettleScreen(self.context, tab, self._state))

    def _leaving(self) -> Join | Leave:
        player = self._selected
        return (
            Join(self._state.setup.players[player]) if player in self._state.left else Leave(player)
        )

    def _any_change(self) -> TableChange:
        """Return a change that is allowed whenever any is."""
        return HandOver(self._state.at_table[0], None)

    def _absent(self) -> list[str]:
        """Return the names in the logbook that are not at the table."""
        seated = {self._state.name(player) for player in self._state.at_table}
        return [name for name in self.history.known_names() if name not in seated]

    async def _ask(
        self,
        question: str,
        player: Player,
        change: Callable[[Player], Change],
        names: list[str] | None = None,
        asks_level: bool = False,
    ) -> Change | None:
        def why_not(answer: Player) -> str | None:
            return self._why_not(change(answer))

        prompt = PromptScreen(
            self.context, question, player, why_not, suggestions=names, asks_level=asks_level
        )
        answer = await self.app.push_screen_wait(prompt)
        return change(answer) if answer else None

    def _allows(self, change: TableChange) -> bool:
        """Return whether a change is allowed, and show why if it is not."""
        self._refuse(why := self._why_not(change))
        return not why

    def _change(self, change: TableChange) -> str | None:
        """Make the change and close, or else return why it is refused."""
        if why := self._why_not(change):
            return why
        model = self._model
        model.attempt(lambda: model.session.change_table(change))
        self.close()
        return None

    def _why_not(self, change: TableChange) -> str | None:
        error = self._model.session.why_not(change)
        if isinstance(error, RollOffUnsettled | NotBegun):
            return _("Only names can change until the game has begun.")
        has_the_cup = self._selected == self._state.between_turns().turn.player
        if not error and isinstance(change, Later) and not has_the_cup:
            return _("Only whoever has the cup can play later.")
        return refusal(error, self._state) if error else None

    def _refuse(self, why: str | None) -> None:
        if why:
            self._problem = why
            self.show()
