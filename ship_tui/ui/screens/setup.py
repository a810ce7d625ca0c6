"""Who plays, for how long, and by which rules."""

from functools import cache

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Input, RadioSet

from ship_tui.game import Level
from ship_tui.i18n import N_, _
from ship_tui.storage.logbook import Entry
from ship_tui.storage.regulars import KNOWN_GAMES, known_names, recent_tables
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.models.draft import Draft
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.buttons import IN_A_ROW, ButtonRow, MarkedButton
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.commands import BACK, HELP, QUIT, SETTINGS, Command
from ship_tui.ui.widgets.house_rules import HouseRules
from ship_tui.ui.widgets.picture import Still
from ship_tui.ui.widgets.seats import Seats, problem_line
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.words.logbook import game_scores, game_status

START = Command("enter", "start", N_("Start"), primary=True, id="start")
CONTINUE = Command("c", "continue", N_("Continue"))
LOGBOOK = Command("l,s,ctrl+l", "app.logbook", N_("Logbook"))
MOVE = Command("", "app.focus_next", N_("Move"), key_display="Tab")
_MOST_TABLES = 3
# How many of the latest games are read for their tables.
_RECENT_GAMES = 20


class SetupScreen(BaseScreen):
    """The form grows upwards from the buttons, so that what is clicked stays where it is."""

    CSS_PATH = "setup.tcss"
    BINDINGS = [START, CONTINUE, LOGBOOK, Binding("h", "app.help")]

    def __init__(self, services: Services, draft: Draft, first_time: bool) -> None:
        super().__init__(services, draft)
        self.draft = draft
        self._read_logbook()
        self._first_time = first_time and not self._unfinished

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = _("Ship, Captain & Crew"), _("A new game")
        draft, palette = self.draft, self.preferences.palette
        self._seats = Seats(draft, palette, cache(lambda: known_names(self._latest(KNOWN_GAMES))))
        self._number = TextField(draft.number, id="number")
        self._problem = Line(id="form-problem", classes="problem")
        quiet = f"quiet {IN_A_ROW}"
        self._arrows = (
            MarkedButton("↑", "screen.move(-1)", quiet),
            MarkedButton("↓", "screen.move(1)", quiet),
        )
        self._form, self.buttons = (
            VerticalScroll(id="scroller", can_focus=False),
            ButtonRow(START, CONTINUE),
        )
        self._house = HouseRules(draft)
        self._length = Choice([_("Rounds"), _("Target")], draft.to_target, id="length")
        dice = Choice([_("The app rolls"), _("Real dice")], draft.real_dice, id="dice")
        with self.page():
            with self._form:
                yield Still(palette, paint_title, id="title")
                with VerticalGroup(id="form"):
                    yield self._seats
                    with HorizontalGroup(id="add"):
                        yield MarkedButton("+ " + _("Add player"), "screen.add(False)", quiet)
                        yield MarkedButton("+ " + _("Add computer"), "screen.add(True)", quiet)
                        yield from self._arrows
                    yield self._problem
                    if len(self._tables) > 1:
                        yield Labelled(_("Again"), *self._table_buttons()).add_class("tables")
                    yield Labelled(_("Play for"), self._length, self._number)
                    yield Labelled(_("Dice"), dice)
                    yield self._house
            yield self.buttons
        # Before its first layout, the form has no height to be anchored by.
        self.call_after_refresh(self._form.anchor)

    def show(self) -> None:
        draft, self.setup = self.draft, self.draft.setup()
        self._offer()
        super().show()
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
        for arrow in self._arrows:
            arrow.display, arrow.can_focus = wanted, False

    def _offer(self) -> None:
        focused, entry = self.focused, self._unfinished
        empty = isinstance(focused, Input) and not focused.value
        starts = empty or focused in (None, self._number, self.buttons.button(START))
        start = START.saying(_("Start new game")) if entry else START
        resume = CONTINUE
        if isinstance(focused, Input):
            # Letters are being typed, so the keys that are letters are out of reach.
            resume, keys = (
                CONTINUE.keyed(""),
                ((LOGBOOK, "L"), (SETTINGS, "O"), (HELP, "G"), (QUIT, "Q")),
            )
            self.key_bar.offer(BACK.saying(_("Done")), *(c.keyed(f"Ctrl+{key}") for c, key in keys))
        else:
            self.key_bar.offer(MOVE, LOGBOOK, SETTINGS, HELP, QUIT)
        self.buttons.offer(
            start if starts else start.keyed(""),
            *[resume] * bool(entry),
            note=f"{game_status(entry)}: {game_scores(entry)}" if entry else "",
        )

    def on_mount(self) -> None:
        self.set_focus(self.query("TextField" if self._first_time else "#start").first())

    def on_screen_resume(self) -> None:
        """In the logbook, a game may have been deleted, or a name changed."""
        for old, new in self.evening.renames[self._renames :]:
            self.draft.follow_rename(old, new)
        tables = self._tables
        self._read_logbook()
        if tables != self._tables:
            self.call_later(self.recompose)

    def action_add(self, computer: bool) -> None:
        form, rows = self._form, len(self.draft.players)
        if self.draft.add(Level.MATE if computer else None):
            if form.scroll_y < form.max_scroll_y:
                added = len(self.draft.players) - rows
                self.call_after_refresh(form.scroll_relative, y=added, animate=False)
            if not computer:
                self._seats.focus_name(len(self.draft.players) - 1)

    def action_move(self, step: int) -> None:
        self._seats.action_move(step)

    def action_seat_table(self, index: int) -> None:
        self.draft.seat_table(self._tables[index])
        self.set_focus(self.buttons.button(START))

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
        self.set_focus(self.buttons.button(START))

    @on(Input.Submitted)
    def action_start(self) -> None:
        if setup := self.draft.setup():
            self.notices.post(None)
            self.evening.start(setup)
        elif problems := self.draft.name_problems:
            self._seats.focus_name(min(problems))
        elif self.draft.ante_is_bad:
            self._house.collapsed = False
            self._house.ante.focus()
        else:
            self._number.focus()

    def action_continue(self) -> None:
        self.notices.post(None)
        if self.draft.edited:
            self.notices.post(
                lambda: _("The saved game goes on as it was. The form was for a new game.")
            )
        self.evening.resume()

    def _table_buttons(self) -> ComposeResult:
        for n, table in enumerate(self._tables):
            names = ", ".join(player.name for player in table)
            yield MarkedButton(names, f"screen.seat_table({n})", "quiet table")

    def _latest(self, games: int) -> list[Entry]:
        with self.notices.reporting():
            return self.logbook.entries(games)
        return []

    def _read_logbook(self) -> None:
        self._renames = len(self.evening.renames)
        self._tables = recent_tables(self._latest(_RECENT_GAMES))[:_MOST_TABLES]
        self._unfinished: Entry | None = None
        with self.notices.reporting():
            self._unfinished = next((e for e in self.logbook.unfinished() if e.summary), None)
