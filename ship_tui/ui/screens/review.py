"""The review of a finished game."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from rich.table import Table
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Static
from textual.worker import get_current_worker

from ship_tui.analysis.review import Review, reviewing
from ship_tui.game import Game
from ship_tui.i18n import _
from ship_tui.text import commentary
from ship_tui.text import review as words
from ship_tui.text.logbook import NOTHING
from ship_tui.text.rules import figure, unit
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.race_chart import paint_race
from ship_tui.ui.art.text import fit
from ship_tui.ui.models.background import in_background
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.reading import SCROLL, ReadingScreen
from ship_tui.ui.widgets.commands import BACK, QUIT
from ship_tui.ui.widgets.picture import StaticPicture
from ship_tui.ui.widgets.text_page import TextPage, figures_table, hanging, heading, paragraph


class ReviewScreen(ReadingScreen):
    def __init__(self, context: AppContext, game: Game) -> None:
        super().__init__(context)
        self._states, self._moves, self._end = game.states, game.moves, game.state
        self._review: Review | None = None

    @property
    def _palette(self) -> Palette:
        return self.preferences.palette._replace(seats=self._end.setup.all_colours)

    def compose(self) -> ComposeResult:
        self.title, self.sub_title = _("Review"), commentary.verdict(self._end)
        with self.page(SCROLL, BACK, QUIT), TextPage():
            if self._review:
                yield from self._findings(self._review)
            else:
                yield heading(_("Going over the game…"))

    def on_mount(self) -> None:
        self._run_review()

    @work(exclusive=True)
    async def _run_review(self) -> None:
        worker, steps = get_current_worker(), reviewing(self._states, self._moves)
        wanted = takewhile(lambda _: not worker.is_cancelled, steps)
        *_, self._review = await in_background(lambda: list(wanted))
        self.call_later(self.recompose)

    def _findings(self, review: Review) -> Iterator[Widget]:
        palette, end = self._palette, self._end
        race = [(round_number, chances.shares) for round_number, chances in review.race]
        yield heading(words.race_title(end))
        yield Static(Text(words.about_the_race(), palette.dim))
        yield StaticPicture(palette, partial(paint_race, race=race), id="race")
        yield Static(self._players(review))
        if review.turning_roll:
            yield heading(_("The roll that turned it"))
            yield paragraph(words.turning_roll(review.turning_roll, end))
        if any(verdict.choices for verdict in review.verdicts):
            yield heading(_("The costliest choices"))
            slips = [(p, slip) for p in end.places if (slip := review.verdicts[p].costliest)]
            if slips:
                yield hanging(
                    ((palette.mark(p), words.slip(slip, end)) for p, slip in slips), palette
                )
            else:
                yield paragraph(_("None: every choice was the best one."))
        if any(verdict.throws for verdict in review.verdicts):
            yield paragraph(words.about_luck(), "aside")

    def _players(self, review: Review) -> Table:
        palette, end = self._palette, self._end
        titles = unit(end.rules), _("Luck"), _("Good choices")
        table, room = figures_table(titles, palette, self.app.size.width)
        lucks = {p: words.luck(review.verdicts[p], len(end.scores[p])) for p in end.places}
        room -= max(*map(len, lucks.values()), len(titles[1])) - len(titles[1])
        for player in end.places:
            gone = " (" + _("left") + ")" if player in end.left else ""
            name = f"{palette.mark(player)} {end.name(player)}{gone}"
            table.add_row(
                Text(fit(name, room - 2, end.names), palette.player(player), no_wrap=True),
                figure(end.rules, end.totals[player]),
                lucks[player] or NOTHING,
                words.choices(review.verdicts[player]) or NOTHING,
            )
        return table
