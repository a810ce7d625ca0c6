"""The logbook's three pages."""

from functools import cached_property

from ship_tui.game.dice import FACES
from ship_tui.game.observable import Observable
from ship_tui.i18n import _, date, ngettext, number, percent
from ship_tui.storage.logbook import Entry
from ship_tui.storage.records import Record, face_counts, records
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.sheet import Sheet
from ship_tui.ui.art.text import width_of
from ship_tui.ui.palette import Palette
from ship_tui.ui.widgets.listing import Document, Listing
from ship_tui.words.logbook import game_scores, game_status

_WIDEST = 110
# Fair dice stay under this chi-squared value, with five degrees of freedom, 99 times in 100.
_UNUSUAL = 15.09
_ENOUGH_DICE = 60


class Shelf(Observable):
    """The stored games as the logbook read them, and the one that is picked."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.cursor = 0

    @property
    def selected(self) -> Entry | None:
        return self.entries[self.cursor] if self.entries else None

    @cached_property
    def records(self) -> list[Record]:
        return records(self.entries)

    def fill(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.__dict__.pop("records", None)
        self.select(self.cursor)

    def select(self, index: int) -> None:
        self.cursor = max(min(index, len(self.entries) - 1), 0)
        self.changed()


class Ledger(Listing):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf, classes="fill")
        self.shelf = shelf

    @property
    def measure(self) -> int:
        return min(self.canvas.width - 3, _WIDEST)

    @property
    def margin(self) -> int:
        return (self.canvas.width - self.measure) // 2

    def draw(self, canvas: Canvas) -> None:
        if self.count():
            canvas.fill(0, 0, canvas.width, 1, self.palette.panel)
            super().draw(canvas)
        else:
            canvas.write(
                0, canvas.height // 2, _("No games yet."), self.palette.dim, align="centre"
            )


class GameLedger(Ledger):
    def count(self) -> int:
        return len(self.shelf.entries)

    def action(self) -> str | None:
        entry = self.shelf.selected
        return entry and ("scores" if entry.finished else "resume")

    def move(self, across: int, down: int) -> bool:
        before = self.shelf.cursor
        self.shelf.select(before + down)
        self.bring_into_view(self.shelf.cursor)
        return self.shelf.cursor != before

    def draw_heading(self, canvas: Canvas) -> None:
        self._draw_line(canvas, 0, ("", _("Played"), _("Status"), _("Scores")), self.palette.dim)

    def draw_row(self, canvas: Canvas, y: int, index: int) -> None:
        palette, entry, picked = self.palette, self.shelf.entries[index], index == self.shelf.cursor
        if picked:
            canvas.fill(self.margin, y, self.measure, 1, palette.button)
        texts = ("▶" * picked, date(entry.played), game_status(entry), game_scores(entry))
        self._draw_line(canvas, y, texts, palette.text, picked)
        canvas.on_click(0, y, canvas.width, 1, f"select({index})")

    def _draw_line(
        self, canvas: Canvas, y: int, texts: tuple[str, ...], colour: str, bold: bool = False
    ) -> None:
        widths = (2, 12, 12, self.measure - 26)
        canvas.columns(
            self.margin,
            y,
            (Column(t, w, colour, "left", bold) for t, w in zip(texts, widths, strict=True)),
        )


class PlayerLedger(Ledger):
    def count(self) -> int:
        return len(self.shelf.records)

    def _titles(self) -> list[str]:
        if self.measure < 70:
            return [_("Games"), _("Wins"), _("Mean"), _("Sailed"), _("Best"), _("12s")]
        return [_("Games"), _("Wins"), _("Mean turn"), _("Sailed"), _("Best game"), _("Twelves")]

    def draw_heading(self, canvas: Canvas) -> None:
        self._draw_line(canvas, 0, "", self._titles(), self.palette.dim)

    def draw_row(self, canvas: Canvas, y: int, index: int) -> None:
        record = self.shelf.records[index]
        figures = [
            number(record.games),
            number(record.wins),
            number(record.cargo / record.turns, 1) if record.turns else "–",
            percent(record.sailed / record.turns) if record.turns else "–",
            number(record.best_game) if record.games else "–",
            number(record.twelves),
        ]
        self._draw_line(canvas, y, record.name, figures, self.palette.text)

    def _draw_line(self, canvas: Canvas, y: int, name: str, texts: list[str], colour: str) -> None:
        gap = 1 if self.measure < 70 else 2
        widths = [max(width_of(title), 3 + 2 * gap) + gap for title in self._titles()]
        first = Column(name, self.measure - sum(widths), self.palette.accent, "left", True)
        rest = (Column(text, width, colour) for text, width in zip(texts, widths, strict=True))
        canvas.columns(self.margin, y, (first, *rest))


class DiceLedger(Document):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(self._write_dice, shelf)
        self.shelf = shelf

    def _write_dice(self, width: int, height: int, palette: Palette) -> Canvas:
        sheet, counts = Sheet(width, palette), face_counts(self.shelf.entries)
        thrown = sum(counts)
        expected, bar = thrown / len(FACES), max(sheet.measure - 33, 1)
        widths = (5, 9, 10, 8)
        titles = (_("Face"), _("Rolled"), _("Expected"), _("Share"))
        sheet.row(Column(title, w, palette.dim) for title, w in zip(titles, widths, strict=True))
        for face, count in zip(FACES, counts, strict=True):
            texts = (str(face), number(count), number(expected), percent(count / (thrown or 1), 1))
            columns = [Column(text, w, palette.text) for text, w in zip(texts, widths, strict=True)]
            length = round(bar * count / (max(counts) or 1))
            sheet.row([*columns, Column(" " + "▆" * length, bar + 1, palette.player(1), "left")])
        sheet.space()
        sheet.paragraph(
            ngettext("The app has rolled {n} die.", "The app has rolled {n} dice.", thrown)
        )
        if thrown < _ENOUGH_DICE:
            verdict = _("That is too few to judge them by.")
        elif sum((count - expected) ** 2 for count in counts) / expected < _UNUSUAL:
            verdict = _("These differences are normal for fair dice.")
        else:
            verdict = _("Fair dice are this uneven about one time in a hundred, or less.")
        sheet.paragraph(verdict, colour=palette.accent)
        return sheet
