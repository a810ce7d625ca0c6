"""The logbook's pages. Each is given the stored games, and the width that there is."""

from collections.abc import Sequence

from ship_tui.analysis.fairness import fairness
from ship_tui.i18n import _, date, ngettext, number, percent
from ship_tui.storage.logbook import Entry
from ship_tui.storage.records import Record, face_counts, records
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.bars import Line
from ship_tui.ui.widgets.dice_chart import DiceChart
from ship_tui.ui.widgets.listing import Heading, Listing
from ship_tui.ui.widgets.reading import Reading
from ship_tui.words.logbook import dice_verdict, game_scores, game_status

_PADDING = 2


class GameList(Listing):
    def show(self, entries: Sequence[Entry], width: int) -> None:
        headings = [Heading(_("Played"), 10, "left"), Heading(_("Status"), 10, "left")]
        headings.append(Heading(_("Scores"), _rest(width, headings), "left"))
        self.fill(headings, ((date(e.played), game_status(e), game_scores(e)) for e in entries))


class PlayerList(Listing):
    def show(self, entries: Sequence[Entry], width: int) -> None:
        titles = [_("Games"), _("Wins"), _("Mean turn"), _("Sailed"), _("Best game"), _("Twelves")]
        self.cell_padding = 1
        if width < 70:
            titles = [_("Games"), _("Wins"), _("Mean"), _("Sailed"), _("Best"), _("12s")]
            self.cell_padding = 0
        gap = 1 - self.cell_padding
        figures = [Heading(title, max(width_of(title), 5) + gap) for title in titles]
        name = Heading("", _rest(width, figures, 2 * self.cell_padding), "left")
        self.records = records(entries)
        self.fill([name, *figures], map(_figures, self.records))


class DicePage(Reading):
    def __init__(self, palette: Palette) -> None:
        self._chart, self._rolled = DiceChart(palette), Line()
        self._verdict = Line(classes="verdict")
        super().__init__(self._chart, self._rolled, self._verdict)

    def show(self, entries: Sequence[Entry], width: int) -> None:
        counts = face_counts(entries)
        self._chart.show(counts)
        self._rolled.show(
            ngettext("The app has rolled {n} die.", "The app has rolled {n} dice.", sum(counts))
        )
        self._verdict.show(dice_verdict(fairness(counts)))


def _rest(width: int, others: Sequence[Heading], padding: int = _PADDING) -> int:
    return width - sum(heading.width + padding for heading in others) - padding


def _figures(record: Record) -> list[str]:
    return [
        record.name,
        number(record.games),
        number(record.wins),
        number(record.cargo / record.turns, 1) if record.turns else "–",
        percent(record.sailed / record.turns) if record.turns else "–",
        number(record.best_game) if record.games else "–",
        number(record.twelves),
    ]
