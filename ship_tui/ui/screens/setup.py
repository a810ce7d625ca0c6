"""Who plays, for how long, and by which rules."""

from collections.abc import Mapping
from typing import Any

from textual import events
from textual.app import ComposeResult

from ship_tui.game import Level, Player, Setup
from ship_tui.i18n import _
from ship_tui.storage.logbook import Entry
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.draft import Draft
from ship_tui.ui.screens import routes
from ship_tui.ui.screens.base import BaseScreen, bindings
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.drawn import Drawn, Picture, Stack
from ship_tui.ui.widgets.field import Field
from ship_tui.ui.widgets.form import KINDS, AddRow, Fold, HouseRuleRow, LengthRow, SeatRow
from ship_tui.ui.widgets.options import Options
from ship_tui.words.logbook import game_scores, game_status
from ship_tui.words.rules import house_rules


class SetupScreen(BaseScreen):
    BINDINGS = bindings({"c": "resume", "l": "logbook", "s": "logbook", "h": "help"})

    def __init__(self, last: Setup | None, flags: Mapping[str, Any]) -> None:
        self.draft = draft = Draft(last, flags)
        super().__init__()
        self._unfinished: Entry | None = None
        self._seats = Stack(*(SeatRow(draft, n) for n in range(len(draft.players))), id="seats")
        self._add, self._length, self._fold = AddRow(draft), LengthRow(draft), Fold(draft)
        self._house = Stack(id="house")
        self._actions = Buttons(self._buttons, note=self._note, centred=True)

    def titles(self) -> tuple[str, str]:
        return _("Ship, Captain & Crew"), _("Who is playing?")

    def content(self) -> ComposeResult:
        self._find_unfinished()
        with Stack(classes="fill"):
            yield Picture(paint_title, classes="fill")
            with Stack(id="form"):
                yield self._seats
                yield self._add
                yield Drawn()
                yield self._length
                yield Options(self._describe_dice, "real_dice({})".format, self.draft)
                yield self._fold
                yield self._house
        yield self._actions

    def keys(self) -> list[Button]:
        if isinstance(self.focused, Field):
            # Letters are being typed, so the keys that are letters are out of reach.
            return [
                Button(_("Next"), "tab(1)", "Tab"),
                Button(_("Done"), "back", "Esc"),
                Button(_("Help"), "help", "F1"),
                Button(_("Quit"), "app.quit", "Ctrl+Q"),
            ]
        return [
            Button(_("Move"), "tab(1)", "Tab"),
            Button(_("Logbook"), "logbook", "l"),
            *super().keys(),
        ]

    def game_setup(self) -> Setup | None:
        return None if self.draft.name_problems or self.draft.number_problem else self.draft.setup()

    def on_mount(self) -> None:
        self.app.preferences.subscribe(self._name_blanks)
        self.focus_on(self._actions)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._find_unfinished()

    def on_unmount(self) -> None:
        self.app.preferences.unsubscribe(self._name_blanks)

    def _name_blanks(self) -> None:
        """The names made up for blanks follow the language."""
        self.draft.seat(self.draft.players)

    def on_descendant_focus(self) -> None:
        # A click in a field moves the focus without the screen's help.
        for widget in self.query(Drawn):
            if widget.can_focus or widget is self.key_bar:
                widget.redraw()

    async def action_enter(self) -> None:
        if not await self.press_focused():
            self.action_start()

    def action_back(self) -> None:
        super().action_back()
        self.focus_on(self._actions)

    def action_start(self) -> None:
        if setup := self.game_setup():
            self.app.start(setup)
            return
        row = next((row for row in self.query(SeatRow) if row.problem), self._length)
        self.focus_on(row.field)
        self.call_after_refresh(row.scroll_visible, animate=False)

    def action_resume(self) -> None:
        self.app.resume()

    def action_logbook(self) -> None:
        self.open(routes.logbook())

    async def action_add(self, computer: bool) -> None:
        draft = self.draft
        if draft.seat([*draft.players, Player("", Level.MATE if computer else None)]):
            row = SeatRow(draft, len(draft.players) - 1)
            await self._seats.mount(row)
            if not computer:
                self.focus_on(row.field)
        self.call_after_refresh(self._add.scroll_visible, animate=False)

    async def action_remove(self, seat: int) -> None:
        players = self.draft.players
        if not self.draft.seat(players[:seat] + players[seat + 1 :]):
            self.call_after_refresh(self._add.scroll_visible, animate=False)
            return
        last = self._seats.children[-1]
        if self.focused in last.children:
            self.focus_on(self._add.query_one(Buttons))
        await last.remove()

    def action_kind(self, seat: int) -> None:
        name, level = self.draft.players[seat]
        self.draft.change_player(seat, Player(name, KINDS[(KINDS.index(level) + 1) % len(KINDS)]))

    def action_to_target(self, choice: int) -> None:
        self.draft.to_target = bool(choice)
        self.draft.changed()

    def action_real_dice(self, choice: int) -> None:
        self.draft.real_dice = bool(choice)
        self.draft.changed()

    def action_toggle_rule(self, index: int) -> None:
        self.draft.toggle(index)

    async def action_fold(self) -> None:
        house = self._house
        house.display = self._fold.open = not self._fold.open
        if self.focused in house.children:
            self.focus_on(self._fold)
        if not house.children:
            await house.mount_all(HouseRuleRow(self.draft, n) for n in range(len(house_rules())))
        self._fold.redraw()
        self.call_after_refresh(house.scroll_visible, animate=False)

    def _find_unfinished(self) -> None:
        with self.app.notices.reporting():
            self._unfinished = next((e for e in self.app.logbook.unfinished() if e.summary), None)
        self._actions.redraw()

    def _describe_dice(self) -> tuple[str, list[str], int]:
        return _("Dice"), [_("The app rolls"), _("Real dice")], self.draft.real_dice

    def _buttons(self) -> list[Button]:
        elsewhere = self.focused is not self._actions and isinstance(self.focused, Drawn)
        start = Button(_("Start"), "start", "" if elsewhere else "Enter", primary=True)
        resume = Button(_("Continue"), "resume", "" if isinstance(self.focused, Field) else "c")
        return [start, resume] if self._unfinished else [start]

    def _note(self) -> str:
        entry = self._unfinished
        return f"{game_status(entry)}: {game_scores(entry)}" if entry else ""
