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
from ship_tui.game import HandOver, Join, LastRound, Later, Level, Player, Rename, Reseat, State
from ship_tui.game.errors import IllegalMove, NotBegun, RollOffUnsettled
from ship_tui.game.moves import TableChange
from ship_tui.i18n import N_, _, amount
from ship_tui.text import commentary
from ship_tui.text import table_commands as table
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.refusals import refusal
from ship_tui.text.table_commands import TableCommand
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.screens.ask import AskPlayerScreen, AskTextScreen
from ship_tui.ui.screens.base import LEAST_PICTURE, BaseScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.settle import SettleScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import FINGER, ButtonRow, StepButton, row_height
from ship_tui.ui.widgets.commands import (
    BACK,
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
    undoing,
)
from ship_tui.ui.widgets.fleet_picture import FleetPicture
from ship_tui.ui.widgets.listing import Listing
from ship_tui.ui.widgets.seat_list import SeatList

COMMANDS = {
    each: Command(each.key, f"change({n})", each.label, group=ONCE)
    for n, each in enumerate(table.COMMANDS)
    if each.key
}
FOR_PLAYER = [command for each, command in COMMANDS.items() if each.who]
FOR_ALL = [command for each, command in COMMANDS.items() if not each.who]
ANTE = COMMANDS[table.ANTE]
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
        *COMMANDS.values(),
        SETTLE,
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
        is_ante = parameters == (table.COMMANDS.index(table.ANTE),) and action == "change"
        return bool(self._state.rules.ante) or not (is_ante or action == SETTLE.action)

    def compose(self) -> ComposeResult:
        self.title = _("Table")
        self.sub_title = commentary.round_title(self._state) if self._state.round else ""
        if self._state.winners:
            self.sub_title = _("Game over")
        self._players, self._line = SeatList(self._model), TextLine(id="about")
        self._for_player = ButtonRow(*FOR_PLAYER)
        self._for_all = ButtonRow(*FOR_ALL, SETTLE)
        arrows = StepButton("↑", SEAT_UP.action), StepButton("↓", SEAT_DOWN.action)
        with self.page():
            yield FleetPicture(self._model)
            yield Center(HorizontalGroup(self._players, VerticalGroup(*arrows), id="seats"))
            yield from (self._line, self._for_player, self._for_all)

    def show(self) -> None:
        width = max(self.app.size.width, _NARROWEST)
        arrows = FINGER.width * (1 + self.has_class("-low")) if by_touch() else _ARROWS
        self._players.show(min(width, _WIDEST) - 1 - arrows, self.slim)
        state, player, session, reasons = self._state, self._selected, self._model.session, {}
        for each, command in COMMANDS.items():
            # A finger has no keys for the buttons that a narrow row leaves out.
            if each.has_button(state, player) or (by_touch() and each.who):
                change = self._trial(each)
                offered = command.saying(_("Come back")) if isinstance(change, Join) else command
                reasons[offered] = self._why_not(change)
        for row in self._for_player, self._for_all:
            own = (c.greyed_if(why) for c, why in reasons.items() if c.action in row.buttons)
            row.offer(*own, *available({SETTLE: row is self._for_all}))
        self._line.show(self._about(reasons), self._problem)
        keys = available({SETTINGS: by_touch(), ANTE: state.rules.ante})
        steps = undoing(session.can_undo, session.can_redo)
        self.key_bar.offer(CHOOSE, SEAT_DOWN, *keys, *steps, BACK, QUIT)
        super().show()
        taken = _SLIM_REST if self.slim else _COMPACT_REST if self.compact else _ROOMY_REST
        room = self.app.size.height - taken
        if by_touch():
            room = self.rows_above(self._for_all) - self._for_player.rows - _ABOUT - LEAST_PICTURE
        self._players.styles.max_height = max(room, row_height())

    def _about(self, reasons: dict[Command, str | None]) -> str:
        """Return why the focused button or the whole table is blocked, or else what to do."""
        for command, why in reasons.items():
            row = self._for_all if command in FOR_ALL else self._for_player
            if why and row.button(command) is self.focused:
                return f"{command.label}: {why}"
        how = commentary.sentences(
            _("Choose a player, and then what to do."), with_keys(_("Afterwards, u takes it back."))
        )
        return self._model.session.news or self._why_not(table.any_change(self._state)) or how

    def watch_focused(self) -> None:
        self._problem = ""
        super().watch_focused()

    def on_listing_highlighted(self) -> None:
        self._problem = ""
        self.show_if_in_view()

    @on(Listing.Selected)
    def _to_the_buttons(self) -> None:
        self.set_focus(self._for_player.button(COMMANDS[table.RENAME]))

    def action_move(self, step: int) -> None:
        player, model = self._selected, self._model
        if not self._allows(Reseat(player, None)):
            return
        others = [None, *(other for other in self._state.at_table if other != player)]
        if 0 <= (row := self._players.cursor_row + step) < len(others):
            if self._moved == (player, self._state):
                # The steps of one seat are one move, so that one undo takes them all back.
                model.attempt(model.session.undo)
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

    @work(group="dialog")
    async def action_change(self, index: int) -> None:
        command = table.COMMANDS[index]
        if self._allows(trial := self._trial(command)) and (
            change := await self._ask_details(command, trial)
        ):
            self._model.attempt(partial(self._model.session.change_table, change))
            self.close()

    async def _ask_details(self, command: TableCommand, trial: TableChange) -> TableChange | None:
        """Return the change, or None if it is called off or has been made."""
        state, seat, session = self._state, self._selected, self._model.session
        player, ready = state.setup.players[seat], state.between_turns()
        match command:
            case table.RENAME:
                question = _("A new name for {name}", name=player.name)
                question += "\n" + table.about_renaming(player.name, self.history.earlier(session))
                rename = await self._ask(
                    question.strip(), player, lambda new: Rename(seat, new.name), self._absent()
                )
                asking = rename and self.history.rename_question(session, rename)
                return rename if not asking or await confirm(self, lambda: asking) else None
            case table.ADD:
                return await self._ask(
                    _("Who is joining?"), Player(""), self._joining, self._absent(), True
                )
            case table.HAND_OVER:
                question = _("Who plays for {name}?", name=player.name)
                likely = Player(player.name, None if player.level else Level.MATE)
                return await self._ask(
                    question, likely, lambda new: HandOver(seat, new.level), None, True
                )
            case table.ANTE:
                ante, question = state.rules.ante, _("What is the ante from now on?")
                ask = AskTextScreen(self.context, question, amount(ante), self._bad_ante)
                ask.title, ask.unit = ANTE.label, ante
                typed = await self.app.push_screen_wait(ask)
                return new_ante(state, typed) if typed else None
            case table.LEAVE if isinstance(trial, Join):
                return trial
            case table.LEAVE:
                leaving = Leaving(self.service, session, ready.after(trial), seat)
                if (answer := await confirm(self, leaving.question)) == 2:
                    self._model.attempt(leaving.leave_paid)
                    self.close()
                return trial if answer == 1 else None
        answer = (
            await confirm(self, partial(command.question, ready, trial)) if command.question else 1
        )
        return {1: trial, 2: LastRound()}.get(answer or 0)

    def _joining(self, new: Player) -> Join:
        unnamed = new.level and not new.name
        return Join(new_computer(new.level, self._state.setup.players) if unnamed else new)

    def _bad_ante(self, typed: str) -> str | None:
        try:
            return self._why_not(new_ante(self._state, typed))
        except IllegalMove as error:
            return refusal(error, self._state)

    def action_settle(self) -> None:
        tab = self.history.tab_for(self._model.session)
        self.app.push_screen(SettleScreen(self.context, tab, self._state))

    def _trial(self, command: TableCommand) -> TableChange:
        """Return the command's move for the selected player, before any details are asked for."""
        if command is table.LEAVE and self._selected in self._state.left:
            return Join(self._state.setup.players[self._selected])
        return command.for_player(self._state, self._selected)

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

        prompt = AskPlayerScreen(self.context, question, player, why_not, names, asks_level)
        answer = await self.app.push_screen_wait(prompt)
        return change(answer) if answer else None

    def _allows(self, change: TableChange) -> bool:
        """Return whether a change is allowed, and show why if it is not."""
        if why := self._why_not(change):
            self._problem = why
            self.show()
        return not why

    def _why_not(self, change: TableChange) -> str | None:
        error = self._model.session.why_not(change)
        if isinstance(error, RollOffUnsettled | NotBegun):
            return _("Only names can change until the game has begun.")
        has_the_cup = self._selected == self._state.between_turns().turn.player
        if not error and isinstance(change, Later) and not has_the_cup:
            return _("Only whoever has the cup can play later.")
        return refusal(error, self._state) if error else None
