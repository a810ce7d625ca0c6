"""A finished game, gone over."""

from textual.worker import get_current_worker

from ship_tui.analysis.review import Review, reviewing
from ship_tui.game import Game
from ship_tui.i18n import _, number
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.race_chart import race_chart
from ship_tui.ui.art.sheet import Sheet
from ship_tui.ui.art.text import width_of
from ship_tui.ui.palette import Palette, mark
from ship_tui.ui.screens.reading import ReadingScreen
from ship_tui.words import commentary
from ship_tui.words import review as words


class ReviewScreen(ReadingScreen):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._states, self._moves, self._end = game.states, game.moves, game.state
        self.review: Review | None = None

    def titles(self) -> tuple[str, str]:
        return _("Review"), commentary.verdict(self._end)

    def on_mount(self) -> None:
        self.run_worker(self._go_over, thread=True)

    def _go_over(self) -> None:
        worker, review = get_current_worker(), None
        for review in reviewing(self._states, self._moves):  # noqa: B007
            if worker.is_cancelled:
                return
        self.review = review

    def on_worker_state_changed(self) -> None:
        self.document.redraw()

    def write(self, width: int, height: int, palette: Palette) -> Canvas:
        sheet, review, end = Sheet(width, palette), self.review, self._end
        if not review:
            sheet.heading(_("Going over the game…"))
            return sheet
        sheet.heading(words.race_title(end))
        race = [(round_number, chances.shares) for round_number, chances in review.race]
        sheet.picture(race_chart(sheet.measure, min(max(height // 3, 5), 14) | 1, palette, race))
        self._write_players(sheet, review)
        if review.turning_roll:
            sheet.heading(_("The roll that turned it"))
            sheet.paragraph(words.turning_roll(review.turning_roll))
        sheet.heading(_("The costliest choices"))
        slips = [(p, slip) for p in end.places if (slip := review.verdicts[p].costliest)]
        for player, slip in slips:
            sheet.paragraph(words.slip(slip), mark(player), 2)
        if not slips:
            sheet.paragraph(_("None: every choice was the best one."))
        sheet.space()
        about = _(
            "Luck is points against an average cup. "
            "A right gamble that fails is bad luck, not a mistake."
        )
        sheet.paragraph(about, colour=palette.dim)
        return sheet

    def _write_players(self, sheet: Sheet, review: Review) -> None:
        end, palette = self._end, sheet.palette
        titles = (_("Coins") if end.rules.for_pot else _("Total"), _("Luck"), _("Best choices"))
        widths = [max(width_of(title), 6) + 2 for title in titles]
        name_width = min(sheet.measure - sum(widths), 28)

        def row(name: Column, texts: tuple[str, ...], colour: str) -> None:
            sheet.row([name, *(Column(t, w, colour) for t, w in zip(texts, widths, strict=True))])

        row(Column("", name_width, palette.dim), titles, palette.dim)
        for player in end.places:
            verdict = review.verdicts[player]
            name = Column(
                f"{mark(player)} {end.name(player)}", name_width, palette.player(player), "left"
            )
            best = _("{best} of {all}", best=verdict.best_choices, all=verdict.choices)
            row(
                name,
                (str(end.totals[player]), number(verdict.luck, 1, signed=True), best),
                palette.text,
            )
