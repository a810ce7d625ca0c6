"""One player's page in the logbook."""

from functools import partial
from itertools import accumulate, pairwise

from rich.table import Table
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.geometry import Region
from textual.widgets import Static

from ship_tui.game import Player
from ship_tui.game.names import name_key
from ship_tui.i18n import N_, _, number
from ship_tui.stats.players import Career, careers, rivalries
from ship_tui.storage.errors import SatTogether
from ship_tui.summary import Entry
from ship_tui.text import problems, questions
from ship_tui.text.logbook import career_figures, record_titles
from ship_tui.ui.art.banner import BANNER_ROWS, paint_banner
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.large_name import large_name, paint_name
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.ask import AskPlayerScreen
from ship_tui.ui.screens.confirm import confirm
from ship_tui.ui.screens.reading import SCROLL, ReadingScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, ONCE, QUIT, Command
from ship_tui.ui.widgets.picture import Picture
from ship_tui.ui.widgets.text_page import TextPage, figures_table, heading

RENAME = Command("r", "rename", N_("Rename or merge"), group=ONCE)

_LONGEST_BAR = 30
_TILE = 13


class Portrait(Picture):
    def __init__(self, palette: Palette, career: Career) -> None:
        super().__init__(palette)
        self._career = career

    def draw(self, canvas: Canvas) -> None:
        palette, (name, *figures) = self.palette, career_figures(self._career)
        across = len(figures) if canvas.width >= _TILE * len(figures) else len(figures) // 2
        shore, pitch = canvas.height - 2 * len(figures) // across, canvas.width // across
        horizon = paint_sea(canvas, palette, shore)
        if horizon >= BANNER_ROWS:
            self._draw_name(canvas, name, horizon)
        canvas.fill(0, shore, canvas.width, canvas.height, palette.gold)
        for index, (title, figure) in enumerate(zip(record_titles(), figures, strict=True)):
            row, column = divmod(index, across)
            for y, text in enumerate((figure, title), shore + 2 * row):
                bold = text is figure
                canvas.write(
                    column * pitch, y, text, palette.ink, bold=bold, width=pitch, align="centre"
                )

    def _draw_name(self, canvas: Canvas, name: str, horizon: int) -> None:
        palette, scale = self.palette, scale_for(canvas.width // 3, horizon)
        room = canvas.width - length_at(scale) - 3
        paint_ship(canvas, palette, room + 1, horizon, scale, Ship(palette.flag(0), cargo=12))
        if lines := large_name(name, room - 2, horizon - 1):
            x, y = (room - len(lines[0])) // 2 + 1, (horizon - len(lines) + 1) // 2
            paint_name(canvas, x, y, lines, palette.gold if palette.dark else palette.sea[-1])
        else:
            paint_banner(canvas, palette, Region(0, 0, room, horizon), name, palette.gold)


class PlayerScreen(ReadingScreen):
    BINDINGS = [RENAME]

    def __init__(self, context: AppContext, entries: list[Entry], career: Career) -> None:
        super().__init__(context)
        self._entries = entries
        self._career = career
        self._rivals = rivalries(entries, career.name)

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = self._career.name, _("Logbook")
        with self.page(SCROLL, BACK, QUIT):
            yield Portrait(self.preferences.palette, self._career)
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
        old = self._career.name
        question = _("A new name for {name}, or another player's, to merge them", name=old)
        others = [career.name for career in careers(self._entries) if career.name != old]
        prompt = AskPlayerScreen(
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
        return self.history.why_not_renamed(self._entries, self._career.name, answer.name)
