"""Who plays, for how long, and by which rules."""

from functools import cache

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Button, Input, RadioSet

from ship_tui.game import Level, Setup
from ship_tui.i18n import _
from ship_tui.storage.logbook import Entry
from ship_tui.storage.regulars import KNOWN_GAMES, known_names, recent_tables
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.models.draft import Draft
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen, letters
from ship_tui.ui.screens.messages import ContinueLatest, StartGame
from ship_tui.ui.widgets.bars import Line, Shortcut
from ship_tui.ui.widgets.box import Box
from ship_tui.ui.widgets.buttons import IN_A_ROW, MarkedButton, Offer
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.house_rules import HouseRules
from ship_tui.ui.widgets.picture import Still
from ship_tui.ui.widgets.seats import Seats, problem_line
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.words.logbook import game_scores, game_status

_ARROWS = ("↑", "up"), ("↓", "down")
_MOST_TABLES = 3
# How many of the latest games are read for their tables.
_RECENT_GAMES = 20


class SetupScreen(BaseScreen):
    """The form grows upwards from the buttons, so that what is clicked stays where it is."""

    CSS_PATH = "setup.tcss"
    BINDINGS = [
        Binding("enter", "start"),
        Binding("ctrl+l", "app.logbook"),
        *letters(c="continue", l="app.logbook", s="app.logbook", h="help"),
    ]

    def __init__(self, services: Services, draft: Draft, first_time: bool) -> None:
        super().__init__(services, draft)
        self.draft = draft
        self._unfinished = self._find_unfinished()
        self._tables = recent_tables(self._latest(_RECENT_GAMES))[:_MOST_TABLES]
        self.BUTTONS = ("start", "continue") if self._unfinished else ("start",)
        self._first_time = first_time and not self._unfinished

    def titles(self) -> tuple[str, str]:
        return _("Ship, Captain & Crew"), _("A new game")

    def content(self) -> ComposeResult:
        draft, palette = self.draft, self.preferences.palette
        self._seats = Seats(draft, palette, cache(lambda: known_names(self._latest(KNOWN_GAMES))))
        self._number = TextField(draft.number, id="number")
        self._problem = Line(id="form-problem", classes="problem")
        self._arrows: list[MarkedButton] = []
        self._house = HouseRules(draft)
        self._length = Choice([_("Rounds"), _("Target")], draft.to_target, id="length")
        dice = Choice([_("The app rolls"), _("Real dice")], draft.real_dice, id="dice")
        with Box(id="scroller") as self._form:
            yield Still(palette, paint_title, id="title")
            with Box(id="form"):
                yield self._seats
                with Box(id="add") as self._under_seats:
                    yield MarkedButton("+ " + _("Add player"), "add-player", f"quiet {IN_A_ROW}")
                    yield MarkedButton("+ " + _("Add computer"), "add-mate", f"quiet {IN_A_ROW}")
                yield self._problem
                if len(self._tables) > 1:
                    yield Labelled(_("Again"), *self._table_buttons()).add_class("tables")
                yield Labelled(_("Play for"), self._length, self._number)
                yield Labelled(_("Dice"), dice)
                yield self._house
        yield self.buttons.add_class("centred")
        # Before its first layout, the form has no height to be anchored by.
        self.call_after_refresh(self._form.anchor)

    def show(self) -> None:
        super().show()
        draft = self.draft
        self._seats.show(self.compact)
        self._number.show(draft.number)
        # The row is always there, so that a message moves nothing.
        self._problem.show(problem_line(draft.crowding or draft.number_problem) or " ")
        self._house.show()
        self._length.show(draft.to_target)
        self._show_arrows()

    def _show_arrows(self) -> None:
        """They move the row in focus, and so never take the focus themselves."""
        in_a_seat = self.focused is not None and self._seats in self.focused.ancestors
        wanted = in_a_seat and any(player.name for player in self.draft.players)
        if wanted and not self._arrows:
            self._arrows = [MarkedButton(arrow, id, f"quiet {IN_A_ROW}") for arrow, id in _ARROWS]
            self._under_seats.mount_all(self._arrows)
        for arrow in self._arrows:
            arrow.display, arrow.can_focus = wanted, False

    def offers(self) -> list[Offer]:
        focused, label = self.focused, _("Start new game") if self._unfinished else _("Start")
        typing = isinstance(focused, Input)
        empty = isinstance(focused, Input) and not focused.value
        starts = empty or focused in (None, self._number, self.buttons.buttons["start"])
        start = Offer("start", label, "Enter" if starts else "", primary=True)
        if not self._unfinished:
            return [start]
        return [start, Offer("continue", _("Continue"), "" if typing else "c")]

    def note(self) -> str:
        entry = self._unfinished
        return f"{game_status(entry)}: {game_scores(entry)}" if entry else ""

    def shortcuts(self) -> list[Shortcut]:
        if not isinstance(self.focused, Input):
            move = Shortcut("Tab", _("Move"), "app.focus_next")
            return [move, Shortcut("l", _("Logbook"), "app.logbook"), *super().shortcuts()]
        # Letters are being typed, so the keys that are letters are out of reach.
        return [
            Shortcut("Esc", _("Done"), "back"),
            Shortcut("Ctrl+L", _("Logbook"), "app.logbook"),
            Shortcut("Ctrl+O", _("Settings"), "app.settings"),
            Shortcut("Ctrl+G", _("Help"), "help"),
            Shortcut("Ctrl+Q", _("Quit"), "app.quit"),
        ]

    def home(self) -> Widget:
        return self._seats.rows[0].field if self._first_time else self.buttons.buttons["start"]

    def game_setup(self) -> Setup | None:
        return self.draft.setup()

    def follow_rename(self, old: str, new: str) -> None:
        self.draft.follow_rename(old, new)
        self._tables = recent_tables(self._latest(_RECENT_GAMES))[:_MOST_TABLES]
        self.outdate()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # In the logbook, the game that could be continued may have been deleted.
        self._unfinished = self._unfinished and self._find_unfinished()

    @on(Button.Pressed, "#add-player, #add-mate")
    def _add(self, event: Button.Pressed) -> None:
        form, rows = self._form, len(self.draft.players)
        person = event.button.id == "add-player"
        if self.draft.add(None if person else Level.MATE):
            if form.scroll_y < form.max_scroll_y:
                added = len(self.draft.players) - rows
                self.call_after_refresh(form.scroll_relative, y=added, animate=False)
            if person:
                self._seats.focus_name(len(self.draft.players) - 1)

    @on(Button.Pressed, "#up, #down")
    def _move(self, event: Button.Pressed) -> None:
        self._seats.action_move(-1 if event.button.id == "up" else 1)

    @on(Button.Pressed, ".table")
    def _seat_table(self, event: Button.Pressed) -> None:
        self.draft.seat_table(self._tables[list(self.query(".table")).index(event.button)])
        self.set_focus(self.buttons.buttons["start"])

    @on(RadioSet.Changed, "#length")
    def _set_length(self, event: RadioSet.Changed) -> None:
        self.draft.set_to_target(bool(event.index))

    @on(RadioSet.Changed, "#dice")
    def _set_dice(self, event: RadioSet.Changed) -> None:
        self.draft.set_real_dice(bool(event.index))

    @on(Input.Changed, "#number")
    def _set_number(self, event: Input.Changed) -> None:
        self.draft.set_number(event.value)

    def action_back(self) -> None:
        super().action_back()
        self.set_focus(self.buttons.buttons["start"])

    @on(Input.Submitted)
    @on(Button.Pressed, "#start")
    def action_start(self) -> None:
        if setup := self.draft.setup():
            self.post_message(StartGame(setup))
        elif problems := self.draft.name_problems:
            self._seats.focus_name(min(problems))
        elif self.draft.ante_is_bad:
            self._house.collapsed = False
            self._house.ante.focus()
        else:
            self._number.focus()

    @on(Button.Pressed, "#continue")
    def action_continue(self) -> None:
        self.post_message(ContinueLatest(self.draft.edited))

    def _table_buttons(self) -> list[MarkedButton]:
        labels = (", ".join(player.name for player in table) for table in self._tables)
        return [MarkedButton(label, classes="quiet table") for label in labels]

    def _latest(self, games: int) -> list[Entry]:
        with self.notices.reporting():
            return self.logbook.entries(games)
        return []

    def _find_unfinished(self) -> Entry | None:
        with self.notices.reporting():
            return next((entry for entry in self.logbook.unfinished() if entry.summary), None)
        return None
