"""The logbook's page of records: trophies on a quay, with their holders beneath."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ship_tui.stats.records import Kind, Record
from ship_tui.summary import Entry
from ship_tui.text import records as words
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour, Palette
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.sprites import enlarged, inks
from ship_tui.ui.art.text import width_of, wrap
from ship_tui.ui.widgets.picture import Picture
from ship_tui.ui.widgets.text_page import TextPage

# A cup, a flag, a die that shows 6, and coins.
_TROPHIES = {
    Kind.GAME: ("ggwgggg", "g ggg g", " ggggg ", "   g   ", "   g   ", " hhhhh "),
    Kind.RUN: (" wrrrrr", " wrrrr ", " wrrrrr", " w     ", " w     ", "hhh    "),
    Kind.TWELVES: ("swwwwws", "wwkwkww", "wwwwwww", "wwkwkww", "wwwwwww", "wwkwkww", "swwwwws"),
    Kind.POT: ("    ggg", "    hhh", "ggg ggg", "hhh hhh", "ggg ggg", "hhh hhh"),
}
_NARROWEST, _MOST_ACROSS, _WIDEST = 16, 4, 96
# The height of the sky in rows, by the zoom of the trophies.
_SKY = {1: 4, 2: 8}


class Quay(Picture):
    """One row of trophies. It is as high as the longest of their captions needs."""

    def __init__(self, palette: Palette, records: Sequence[Record], pitch: int, zoom: int) -> None:
        super().__init__(palette)
        self._records, self._pitch, self._zoom = records, pitch, zoom
        titles = [wrap(words.title(record), pitch - 2) for record in records]
        # The holders begin on one line, however the titles break.
        rows = max(map(len, titles)) + zoom - 1
        self._captions = [
            [
                *((line, palette.accent, "") for line in (title + [""] * rows)[:rows]),
                *self._who(record),
            ]
            for record, title in zip(records, titles, strict=True)
        ]
        self.styles.height = _SKY[zoom] + zoom + max(map(len, self._captions))

    def draw(self, canvas: Canvas) -> None:
        palette, pitch, quay = self.palette, self._pitch, _SKY[self._zoom]
        paint_sea(canvas, palette, quay)
        canvas.fill(0, quay, canvas.width, 1, palette.wood)
        left = (canvas.width - pitch * len(self._records)) // 2
        for index, (record, caption) in enumerate(zip(self._records, self._captions, strict=True)):
            x, trophy = left + index * pitch, enlarged(_TROPHIES[record.kind], self._zoom)
            colours = inks(palette, palette.gold)
            canvas.sprite(
                x + (pitch - len(trophy[0])) // 2, 2 * quay - len(trophy), trophy, colours
            )
            plate = f" {words.figure(record) if record.figure else '?'} "
            canvas.write(
                x, quay, plate, palette.ink, on=palette.gold, bold=True, width=pitch, align="centre"
            )
            for y, (bold, colour, dim) in enumerate(caption, quay + self._zoom):
                start = x + (pitch - width_of(bold + dim)) // 2
                canvas.write(canvas.write(start, y, bold, colour, bold=True), y, dim, palette.dim)

    def _who(self, record: Record) -> Iterator[tuple[str, Colour, str]]:
        """Yield lines, each of a bold part, its colour and a dim part."""
        colour, width = self.palette.text, self._pitch - 1
        holders = [(holder.name, words.when(holder)) for holder in words.named_holders(record)]
        for name, rest in *holders, *(("", note) for note in words.notes(record)):
            if name and width_of(f"{name} {rest}") <= width:
                yield name, colour, f" {rest}"
            else:
                yield from ((line, colour, "") for line in wrap(name, width))
                yield from (("", colour, line) for line in wrap(rest, width))


class RecordsPage(TextPage):
    def __init__(self, palette: Palette, find: Callable[[Iterable[Entry]], list[Record]]) -> None:
        super().__init__()
        self._palette, self._find = palette, find

    def show(self, entries: Iterable[Entry], width: int) -> None:
        records, width = self._find(entries), min(width, _WIDEST)
        across = min(len(records), width // _NARROWEST, _MOST_ACROSS)
        zoom = 1 if self.screen.has_class("-compact") else 2
        self.remove_children()
        self.mount_all(
            Quay(self._palette, records[first : first + across], width // across, zoom)
            for first in range(0, len(records), across)
        )
