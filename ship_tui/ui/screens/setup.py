"""Who plays, for how long, and by which rules."""

from dataclasses import replace
from functools import cache

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.geometry import Size
from textual.widgets import Input, RadioSet

from ship_tui.application.draft import LENGTHS, Preset
from ship_tui.application.next_game import level_to_offer, regulars
from ship_tui.application.options import Options
from ship_tui.game import Level, Player, Setup
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _
from ship_tui.ledger.nights import tonight
from ship_tui.summary import Entry, one_on_one, recent_tables, voyages_of
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.game_description import table_labels, what_begins
from ship_tui.text.logbook import game_scores, game_status
from ship_tui.text.problems import setup_problem
from ship_tui.ui.art.text import width_of, wrap
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.models.background import gather
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.models.setup_form import SetupForm
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.buttons import MULTI_CLICK, ButtonRow, MarkedButton, StepButton
from ship_tui.ui.widgets.commands import (
    BACK,
    CHANGE,
    HELP,
    ONCE,
    QUIT,
    QUIT_WHILE_TYPING,
    SETTINGS,
    Command,
)
from ship_tui.ui.widgets.house_rules import AnteRow, HouseRules
from ship_tui.ui.widgets.picture import StaticPicture
from ship_tui.ui.widgets.radio_row import PRESETS, Labelled, PresetButtons, RadioRow
from ship_tui.ui.widgets.seats import Seats
from ship_tui.ui.widgets.text_field import TextField

START = Command("enter", "start", N_("Start"), primary=True, id="start")
CONTINUE = Command("c", "continue", N_("Continue"), id="continue")
VOYAGE = Command("d,f8", "voyage", N_("Today's voyage"), group=ONCE)
LOGBOOK = Command("l,s,f6", "app.logbook", N_("Logbook"))
MONEY = Command("m", "money", N_("Money"))
MOVE = Command("", "app.focus_next", N_("Move"), key_display="Tab", keys_only=True)
TAKE = Command("", "take_suggestion", key_display="→")
_MOST_TABLES = 3
# The columns that the form has for a line, as in setup.tcss.
_FORM_WIDTH = 70


class _Scroller(VerticalScroll, can_focus=False):
    """The form grows upwards from the buttons, so that what is clicked stays where it is."""

    def watch_virtual_size(self, before: Size, now: Size) -> None:
        # An anchor does this only while the form is scrolled to its end.
        if before.height and now.height > before.height:
            self.scroll_target_y = self.scroll_y = self.scroll_y + now.height - before.height


class SetupScreen(BaseScreen[None]):
    BINDINGS = [
        *(START, VOYAGE, CONTINUE, LOGBOOK, MONEY, *PRESETS.values()),
        Binding("h", "app.help"),
        # Without priority, the form would scroll, and leave the focus behind.
        Binding("up", "focus_row(-1)", priority=True),
        Binding("down", "focus_row(1)", priority=True),
    ]

    def __init__(self, context: AppContext, options: Options) -> None:
        last, recent = context.service.last_setup, context.service.history.recent()
        self._earned = last and level_to_offer(last, recent)
        last = last and replace(last, players=regulars(last, recent))
        self.form = SetupForm(last, options)
        tonights = context.service.history.tonights_currency()
        if tonights is not None and "currency" not in options.given_rules:
            self.form.currency = tonights
        super().__init__(context, self.form)
        self._tables: list[tuple[Player, ...]] = []
        self._unfinished: Entry | None = None
        self._games: list[Entry] | None = None
        """All the games of two, once someone is to play alone."""
        self._debtors: set[str] | None = None
        """The `name_key` of everyone with an open debt, once the pub is chosen."""
        self._regulars = cache(self.history.known_names)
        self._read_logbook(recent)
        self._first_time = not (last or self._unfinished)
        self._resumes = self.service.is_interrupted(self._unfinished)

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = _("Ship, Captain & Crew"), _("A new game")
        form, palette = self.form, self.preferences.palette
        self._seats = Seats(form, palette, self._regulars)
        self._number = TextField(form.number, id="number", numeric=True)
        self._presets, self._sentence = PresetButtons(), TextLine(id="sentence")
        quiet = f"quiet {MULTI_CLICK}"
        self._arrows = StepButton("↑", "move(-1)"), StepButton("↓", "move(1)")
        self._scroller = _Scroller(id="scroller")
        self.buttons = ButtonRow(START, VOYAGE, CONTINUE)
        self._again = [
            MarkedButton(action=f"screen.seat_table({n})", classes="quiet table")
            for n in range(len(self._tables))
        ]
        self._stakes, self._debts = AnteRow(form), MarkedButton("", MONEY.target, "quiet", "debts")
        self._house = HouseRules(form, self._stakes.ante)
        self._length = RadioRow(
            [_("Rounds"), _("Target"), _("Open end")], 0, "length", self._number
        )
        with self.page():
            with self._scroller:
                yield StaticPicture(palette, paint_title, id="title")
                with VerticalGroup(id="form") as self._rows:
                    yield self._seats
                    with HorizontalGroup(id="add"):
                        yield MarkedButton("+ " + _("Add player"), "screen.add(False)", quiet)
                        yield MarkedButton("+ " + _("Add computer"), "screen.add(True)", quiet)
                        yield from self._arrows
                    if len(self._tables) > 1:
                        yield Labelled(_("Again"), *self._again)
                    if form.preset is Preset.PUB:
                        yield self._debts
                    stakes = [self._stakes] * form.has_ante
                    yield from [*stakes, self._presets] if by_touch() else [self._presets, *stakes]
                    yield Labelled(_("Play for"), self._number, self._length)
                    yield self._house
            yield from (self._sentence, self.buttons)
        # Before its first layout, the form has no height to be anchored by.
        self.call_after_refresh(self._anchor)

    def _anchor(self) -> None:
        self._scroller.anchor()
        if self._first_time and by_touch():
            # A phone on its side has room for only half of the form, and the names come first.
            self._seats.scroll_visible(animate=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != VOYAGE.action or (self.form.preset is Preset.ALONE and not self.form.daily)

    def show(self) -> None:
        form, self.setup = self.form, self.form.setup()
        self._follow_the_form()
        self._offer()
        super().show()
        self._seats.show(self.compact)
        self._number.show(form.number)
        self._number.visible = form.length != "open_end"
        self._presets.show(form.preset)
        self._show_stakes()
        self._show_debts()
        self._show_tables()
        self._house.show()
        self._length.show(LENGTHS.index(form.length))
        self._show_sentence()
        if self.focused and not self.focused.visible:
            self.set_focus(self.buttons.button(START))
        self._show_arrows()

    def _show_sentence(self) -> None:
        """Show what game will begin, or why none can."""
        form, setup = self.form, self.setup
        problems = (form.crowding, form.rules_problem, *form.name_problems.values())
        problem, text = next(filter(None, problems), None), ""
        self._number.set_class(form.number_is_bad, "refused")
        if setup and not problem:
            score = self._lasting_score(setup) if form.is_one_on_one else ""
            width, rows = self.app.size.width - 2, 2 + self.has_class("-narrow") + self.slim
            texts = [sentences(wording, sentence(score)) for wording in what_begins(setup)]
            text = next((text for text in texts if len(wrap(text, width)) <= rows), texts[-1])
        self._sentence.show(text, setup_problem(problem) if problem else "")

    def _lasting_score(self, setup: Setup) -> str:
        # Few launches need the statistics.
        from ship_tui.text.result import against, challenge, voyage_so_far

        if self._games is None:
            self._games = []
            self._read_every_game()
        if not (pair := one_on_one(setup.players)):
            return ""
        days = voyage_so_far(voyages_of(pair[0].name, self._games), tonight())
        earned = self._earned if pair[1].level is self._earned else None
        score = challenge(earned) if earned else against(self._games, *pair)
        return sentences("" if setup.voyage else sentence(score), days)

    @work(exclusive=True)
    async def _read_every_game(self) -> None:
        games = await gather(self, self.history.games())
        self._games = [
            entry for entry in games if entry.summary and len(entry.summary.players) == 2
        ]
        self.show_if_in_view()

    def _show_stakes(self) -> None:
        """Mount the row only once it is needed, to keep the launch fast."""
        if self.form.has_ante and not self._stakes.parent:
            # On a phone it has no blank row to take, and must not move the presets.
            place = self._rows.children.index(self._presets) + (not by_touch())
            self._rows.mount(self._stakes, before=place)
        self._presets.set_class(bool(self._stakes.parent), "-above-ante")
        self._stakes.show()

    def _show_debts(self) -> None:
        """Keep a row for the line at the pub, so that nothing moves when a name brings it up."""
        line, at_the_pub = self._debts, self.form.preset is Preset.PUB
        if at_the_pub and not line.parent:
            self._rows.mount(line, before=self._presets)
        if at_the_pub and self._debtors is None:
            self._debtors = set()
            self._read_debts()
        names = self._seated_debtors()
        line.display, line.visible = at_the_pub and bool(names or not by_touch()), bool(names)
        if names:
            # Few launches need the ledger's words.
            from ship_tui.text.season import who_owes

            key = (
                ""
                if self.slim or isinstance(self.focused, Input)
                else with_keys(f" ({MONEY.key_name})")
            )
            hint = "" if self.slim else f" → {MONEY.label}{key}"
            room = min(self.app.size.width, _FORM_WIDTH) - width_of(hint) - 4
            text = who_owes(names)
            line.relabel(text if width_of(text) <= room else _("Open debts"), hint)

    def _seated_debtors(self) -> list[str]:
        debtors = self._debtors if self.form.preset is Preset.PUB else None
        return [name for name, _level in self.form.seated if name_key(name) in (debtors or ())]

    @work(exclusive=True, group="debts")
    async def _read_debts(self) -> None:
        await self.wait_for_refresh()
        tabs = self.history.books().as_offered()
        self._debtors = {name_key(debt.payer) for tab in tabs for debt in tab.debts}
        self.show_if_in_view()

    def _show_tables(self) -> None:
        if len(self._again) < 2:
            return
        names = [[player.name for player in table] for table in self._tables]
        indent = 0 if self.slim else 12 if self.has_class("-narrow") else 17
        width = (min(self.app.size.width, _FORM_WIDTH + 4) - indent) // len(self._again) - 3
        for button, label in zip(self._again, table_labels(names, width), strict=False):
            button.relabel(label)
            button.visible = bool(label)

    def _show_arrows(self) -> None:
        in_a_seat = self.focused is not None and self._seats in self.focused.ancestors
        wanted = in_a_seat and any(player.name for player in self.form.players)
        for arrow in self._arrows:
            arrow.display = wanted

    def _offer(self) -> None:
        focused, entry = self.focused, self._unfinished
        empty = isinstance(focused, Input) and not focused.value
        chooses = isinstance(focused, RadioRow)
        numbers = self._number, self._stakes.ante, self._stakes.currency
        starts = empty or chooses or focused in (None, *numbers, self.buttons.button(START))
        has_room = not self.check_action(VOYAGE.action, ())
        start = START.saying(_("Start new game")) if entry and has_room else START
        resume, voyage = CONTINUE, VOYAGE
        if focused is self.buttons.button(CONTINUE):
            start, resume = replace(start, primary=False), CONTINUE.as_primary().keyed("Enter")
        if isinstance(focused, Input):
            # Letters are being typed, so the keys that are letters are out of reach.
            resume, voyage = CONTINUE.keyed(""), VOYAGE.keyed("F8")
            first = BACK.saying(_("Done"))
            ctrl = [
                LOGBOOK.keyed("F6"),
                SETTINGS.keyed("Ctrl+O"),
                HELP.keyed("F1"),
                QUIT_WHILE_TYPING,
            ]
            if isinstance(focused, TextField) and focused.suggestion:
                first, ctrl = TAKE.saying(focused.suggestion), ctrl[-1:]
            self.key_bar.offer(first, *ctrl)
        else:
            self.key_bar.offer(CHANGE if chooses else MOVE, LOGBOOK, SETTINGS, HELP, QUIT)
        start = start if starts else start.keyed("")
        if entry:
            self.buttons.offer(
                start, voyage, resume, note=f"{game_status(entry)}: {game_scores(entry)}"
            )
        else:
            self.buttons.offer(start, voyage)

    def on_mount(self) -> None:
        # A phone's keyboard would cover the screen before anyone has seen it.
        types = self._first_time and not by_touch()
        first = "#continue" if self._resumes else "TextField" if types else "#start"
        self.set_focus(self.query(first).first())

    def on_screen_suspend(self) -> None:
        self._stale = True

    def on_screen_resume(self) -> None:
        if self._stale:
            self._read_again()

    def _read_again(self) -> None:
        """Catch up with games deleted, players renamed and debts paid in the logbook."""
        for old, new in self.service.renames[self._renames :]:
            self.form.follow_rename(old, new)
        before = self._tables
        self._read_logbook(self.history.recent())
        if before != self._tables:
            self.call_later(self.recompose)

    def _follow_the_form(self) -> None:
        """Move the focus from Continue to Start when the form is first edited."""
        if self.form.edited and self.focused is self.buttons.button(CONTINUE) and self._resumes:
            self._resumes = False
            self.set_focus(self.buttons.button(START))

    def action_preset(self, name: str) -> None:
        self.form.choose(preset := Preset[name])
        if preset is Preset.ALONE and self.form.players[0].name:
            self.set_focus(self.buttons.button(START))
        elif preset is Preset.ALONE:
            self._seats.focus_name(0)
        elif preset is Preset.PUB and self.form.all_are_named and not by_touch():
            # The ante is what is typed next. Its row is mounted by then.
            self.call_later(self._stakes.focus_ante)

    async def action_money(self) -> None:
        if self._seated_debtors():
            await self.run_action("app.money")

    def action_take_suggestion(self) -> None:
        if isinstance(self.focused, TextField):
            self.focused.take_suggestion()

    def action_add(self, computer: bool) -> None:
        if self.form.add(Level.MATE if computer else None) and not computer:
            self._seats.focus_name(len(self.form.players) - 1)

    def action_move(self, step: int) -> None:
        self._seats.action_move(step)

    def action_seat_table(self, index: int) -> None:
        self.form.seat_table(self._tables[index])
        self.set_focus(self.buttons.button(START))

    @on(RadioSet.Changed, "#length")
    def _set_length(self, event: RadioSet.Changed) -> None:
        self.form.set_length(LENGTHS[event.index])

    @on(Input.Changed, "#number")
    def _set_number(self, event: Input.Changed) -> None:
        self.form.set_number(event.value)

    def action_back(self) -> None:
        super().action_back()
        self.set_focus(self.buttons.button(START))

    @on(Input.Submitted)
    def action_start(self) -> None:
        if self.notices.needs_answer:
            # This Enter ends a score that was typed for a game that has just been deleted.
            return
        if setup := self.form.setup():
            self.notices.post(None)
            self.service.start(setup)
        elif problems := self.form.name_problems:
            self._seats.focus_name(min(problems))
        elif self.form.number_is_bad:
            self._number.focus()
        elif self.form.ante_is_bad:
            self._stakes.ante.focus()
        elif self.form.currency_is_bad:
            self._stakes.currency.focus()

    def action_voyage(self) -> None:
        self.form.daily = not self.form.name_problems
        self.action_start()

    def action_continue(self) -> None:
        self.notices.post(None)
        if self.form.edited:
            self.notices.post(
                lambda: _("The saved game goes on as it was. The form was for a new game.")
            )
        self.service.resume(self._unfinished.id if self._unfinished else "")
        if not self.service.session:
            self._read_again()
            self.show()

    def _read_logbook(self, recent: list[Entry]) -> None:
        self._stale = False
        self._renames = len(self.service.renames)
        self._regulars.cache_clear()
        self._tables, self._debtors = recent_tables(recent)[:_MOST_TABLES], None
        self._games, self._unfinished = None, self.service.unfinished()
