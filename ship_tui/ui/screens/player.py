"""One player's page in the logbook."""

from functools import partial
from itertools import accumulate, pairwise

from rich.table import Table
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.widgets import Static

from ship_tui.game import Player
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _, number
from ship_tui.stats.records import Record, records, rivalries
from ship_tui.storage.errors import SatTogether
from ship_tui.summary import Entry
from ship_tui.text import problems, questions
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.prompt import PromptScreen
from ship_tui.ui.screens.reading import SCROLL, ReadingScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, ONCE, QUIT, Command
from ship_tui.ui.widgets.portrait import Portrait
from ship_tui.ui.widgets.text_page import TextPage, figures_table, heading

RENAME = Command("r", "rename", N_("Rename or merge"), group=ONCE)

_LONGEST_BAR = 30


class PlayerScreen(ReadingScreen):
    BINDINGS = [RENAME]

    def __init__(self, context: AppContext, entries: list[Entry], record: Record) -> None:
        super().__init__(context)
        self._entries = entries
        self._record = record
        self._rivals = rivalries(entries, record.name)

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = self._record.name, _("Logbook")
        with self.page(SCROLL, BACK, QUIT):
            yield Portrait(self.preferences.palette, self._record)
            yield TextPage(heading(_("Games against each rival")), Static(id="rivals"))
            yield ButtonRow(RENAME, BACK.as_primary())

    def show(self) -> None:
        super().show()
        self.query_one(TextPage).visible = bool(self._rivals)
        self.query_one("#rivals", Static).update(self._table())

    def _table(self) -> Table:
        palette, titles = self.preferences.palette, (_("Ahead"), _("Tied"), _("Behind"))
        table, room = figures_table(titles, palette, self.app.size.width)
        names = [each.rival for each in self._rivals]
        bar = max(min(room - max(map(width_of, names), default=0) - 6, _LONGEST_BAR), 0)
        for each in self._rivals:
            tally = each.ahead, each.level, each.behind
            ends = [round(n * bar / sum(tally)) for n in accumulate(tally, initial=0)]
            looks = zip("▆▄▂", (palette.accent, palette.dim, palette.dim), strict=True)
            parts = zip(pairwise(ends), looks, strict=True)
            won = Text.assemble(*((mark * (b - a), colour) for (a, b), (mark, colour) in parts))
            name = Text(fit(each.rival, room - 4, names), no_wrap=True)
            table.add_row(name, *map(number, tally), won)
        return table

    @work(group="dialog")
    async def action_rename(self) -> None:
        old = self._record.name
        question = _("A new name for {name}, or another player's, to merge them", name=old)
        others = [record.name for record in records(self._entries) if record.name != old]
        prompt = PromptScreen(
            self.context, question, Player(old), self._why_not, suggestions=others
        )
        if not (answer := await self.app.push_screen_wait(prompt)):
            return
        new = answer.name
        merges = name_key(new) in map(name_key, others)
        new_debts = self.history.debts_from_merging(old, new)
        if not await confirm(self, partial(questions.renaming, old, new, merges, new_debts)):
            return
        try:
            self.service.rename(old, new)
        except SatTogether as clash:
            # Another window has saved such a game in the meantime.
            self.notices.post(partial(problems.sat_together, old, new, clash))
        self.dismiss()

    def _why_not(self, answer: Player) -> str | None:
        return self.history.why_not_renamed(self._entries, self._record.name, answer.name)
