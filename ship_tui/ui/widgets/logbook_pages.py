"""The logbook's pages. Each is given the stored games, and the width that there is."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from ship_tui.game.dice import FACES
from ship_tui.i18n import _, date, date_and_time, number
from ship_tui.stats.players import careers, face_counts, fairness
from ship_tui.summary import Entry
from ship_tui.text.logbook import (
    NOTHING,
    career_figures,
    dice_thrown,
    dice_verdict,
    game_scores,
    game_status,
    record_titles,
)
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.bars import TextLine
from ship_tui.ui.widgets.listing import Heading, Listing
from ship_tui.ui.widgets.picture import Picture
from ship_tui.ui.widgets.text_page import TextPage

_PADDING = 2
_ROWS_KEPT = 200
_SLIM = 49
_WIDE = 70
_LEAST_NAME = 10
_WIDTHS = (5, 9)


class GameList(Listing):
    def __init__(self, is_unpaid: Callable[[Entry], bool]) -> None:
        super().__init__()
        self._is_unpaid = is_unpaid

    def show(self, entries: Sequence[Entry], width: int) -> None:
        when = date if width < _SLIM else date_and_time
        headings = [Heading(_("Played"), len(when(0)), "left"), Heading(_("Status"), 10, "left")]
        # In a narrow window, a star among the scores is enough to say that a game is finished.
        headings = headings[: 1 + (width >= _WIDE)]
        headings.append(Heading(_("Scores"), _rest(width, headings), "left"))

        @lru_cache(_ROWS_KEPT)
        def row(place: int) -> list[str]:
            entry = entries[place]
            status, scores = game_status(entry), game_scores(entry)
            if self._is_unpaid(entry):
                scores = _("Not settled") + " · " + scores
            rest = [status, scores] if width >= _WIDE else [scores or status]
            return [when(entry.started), *rest]

        self.fill_lazily(headings, len(entries), row)


class PlayerList(Listing):
    def show(self, entries: Iterable[Entry], width: int) -> None:
        """Show the columns in which anyone has something, and as many of them as fit."""
        self.careers = careers(entries)
        rows, names = list(map(career_figures, self.careers)), [r.name for r in self.careers]
        least = min(max(map(width_of, names), default=0), _LEAST_NAME)
        columns: dict[int, Heading] = {}
        for place, title in enumerate(record_titles(), 1):
            figures = {row[place] for row in rows}
            heading = Heading(title, max(map(width_of, {title, *figures})))
            if figures - {NOTHING, "0"} and _rest(width, [*columns.values(), heading]) >= least:
                columns[place] = heading
        name = Heading("", _rest(width, list(columns.values())), "left", names)
        self.fill([name, *columns.values()], ([row[n] for n in (0, *columns)] for row in rows))


class DiceChart(Picture):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._counts: Sequence[int] = [0] * len(FACES)

    def show(self, counts: Sequence[int]) -> None:
        self._counts = counts
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        palette, counts = self.palette, self._counts
        bar_x = sum(_WIDTHS) + 1

        def row(y: int, texts: Sequence[str], colour: str) -> None:
            canvas.columns(
                0, y, (Column(*cell, colour) for cell in zip(texts, _WIDTHS, strict=True))
            )

        row(0, (_("Face"), _("Rolled")), palette.dim)
        for face, count in zip(FACES, counts, strict=True):
            row(face, (str(face), number(count)), palette.text)
            length = round((canvas.width - bar_x) * count / (max(counts) or 1))
            canvas.stamp(bar_x, face, "▆" * length, palette.player(1))


class DicePage(TextPage):
    """The app's dice, and under them the table's own, if any were thrown."""

    def __init__(self, palette: Palette) -> None:
        self._parts = [
            (TextLine(classes="heading"), DiceChart(palette), TextLine()) for _real in range(2)
        ]
        super().__init__(*(widget for part in self._parts for widget in part))

    def show(self, entries: Iterable[Entry], width: int) -> None:
        for real, (title, chart, verdict) in enumerate(self._parts):
            counts = face_counts(entries, bool(real))
            chart.display = shown = any(counts) or not real
            chart.show(counts)
            title.show(dice_thrown(sum(counts), bool(real)) if shown else "")
            verdict.show(dice_verdict(fairness(counts)) if shown else "")


def _rest(width: int, others: Sequence[Heading]) -> int:
    return width - sum(heading.width + _PADDING for heading in others) - _PADDING
