"""A tab's sheet: a row of boats on the water, with each game's or night's coins in their wake."""

from collections.abc import Collection, Iterable

from ship_tui.game.money import Money
from ship_tui.i18n import _, amount, short_date
from ship_tui.ledger.nights import night_in
from ship_tui.ledger.tab import Account, Tab
from ship_tui.text.money import balance
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette, blend
from ship_tui.ui.art.sea import Weather, paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.picture import Picture

_MOST_SHIPS, _LEAST_SKY = 2, 4
_ROOM_FOR_WORDS = 60
_WIDEST_NAME = 14
_HULL = 6


def _widest(figures: Iterable[Money]) -> int:
    return max((len(amount(n, signed=True)) for n in figures), default=2)


class NightPicture(Picture):
    """This picture's palette has a colour for each of the tab's accounts."""

    def __init__(self, palette: Palette, tab: Tab, id: str) -> None:
        super().__init__(palette, id=id)
        self.tab = tab

    def show(self, palette: Palette, tab: Tab) -> None:
        self.palette, self.tab = palette, tab
        self.redraw()

    def seat(self, account: Account) -> int:
        return list(self.tab.accounts.values()).index(account)


class NightHarbour(NightPicture):
    """The ships of those who won the night."""

    def draw(self, canvas: Canvas) -> None:
        palette = self.palette
        winners = self.tab.winners[:_MOST_SHIPS] if canvas.height >= _LEAST_SKY else []
        horizon = paint_sea(canvas, palette, canvas.height, Weather(hour=0.6), canvas.height)
        for index, winner in enumerate(winners):
            pitch = canvas.width // len(winners)
            scale = scale_for(pitch - 2, horizon - 1)
            x = index * pitch + (pitch - length_at(scale)) * 2 // 3
            ship = Ship(palette.flag(self.seat(winner)), cargo=12)
            paint_ship(canvas, palette, x, horizon, scale, ship)


class NightSheet(NightPicture):
    """The headings, or the rows under them. Where not every game fits, the latest are in view."""

    def __init__(self, palette: Palette, tab: Tab, id: str) -> None:
        super().__init__(palette, tab, id)
        self.marked: Collection[str] = ()
        self.back = 0
        """How many games the view has been moved back by."""

    @property
    def most_back(self) -> int:
        return len(self.tab.columns) - self._fitting()

    @property
    def _sum(self) -> str:
        return _("In all") if self.tab.nights[1:] else _("Night")

    def _widths(self) -> tuple[int, int, list[int]]:
        """Return the width of a name, of a game, and of each sum. If narrow, some are left out."""
        width, accounts = self.app.size.width, self.tab.accounts.values()
        game = _widest(n for each in accounts for n in each.results if n)
        game = max(game, len(short_date(self.tab.nights[0])) - 1) if self.tab.nights[1:] else game
        figure = _widest(n for each in accounts for n in (each.result, each.paid, each.balance))
        longest = max((width_of(each.name) for each in accounts), default=0)
        if width < _ROOM_FOR_WORDS:
            left = max(map(width_of, map(balance, accounts)), default=0)
            name = min(longest, width // 5) + _HULL - 1
            return name, game + 2, [max(figure, width_of(self._sum)) + 2, max(left, 4) + 2]
        name, sums = min(longest, max(_WIDEST_NAME, width // 5)) + _HULL, figure + 9
        widths = [max(figure + 6, width_of(self._sum) + 2), sums, sums]
        spare = (width - name - sum(widths) - 4) // max(len(self.tab.columns), 1)
        return name, max(min(spare, 9), game + 2), widths

    def _fitting(self) -> int:
        name, game, sums = self._widths()
        room = self.app.size.width - name - sum(sums) - 2
        return max(min(room // game, len(self.tab.columns)), 0)

    def draw(self, canvas: Canvas) -> None:
        name, game, sums = self._widths()
        end = len(self.tab.columns) - min(self.back, self.most_back)
        games = range(end - self._fitting(), end)
        left = max((self.app.size.width - name - game * len(games) - sum(sums) - 1) // 2, 0)
        widths = [game] * len(games) + sums
        edges = [left + name + sum(widths[:n]) for n in range(len(widths))]
        cells = list(zip(edges, widths, strict=True))
        canvas.names = [account.name for account in self.tab.accounts.values()]
        canvas.fill(0, 0, canvas.width, canvas.height, self.palette.sea[0])
        if self.id == "headings":
            self._draw_headings(canvas, games, cells)
            return
        for y, account in enumerate(self.tab.ranking):
            self._draw_boat(canvas, left, y, name, account)
            self._draw_figures(canvas, y, account, games, cells)

    def _draw_headings(self, canvas: Canvas, games: range, cells: list[tuple[int, int]]) -> None:
        titles = [_("Game {n}", n=n + 1) for n in games]
        if any(width_of(title) >= cells[0][1] for title in titles):
            titles = [str(n + 1) for n in games]
        if self.tab.nights[1:]:
            titles = [short_date(night_in(self.tab.columns[n][0].tab_id)) for n in games]
        titles += [self._sum, _("Paid"), _("Left")]
        while len(titles) > len(cells):
            del titles[-2]
        chalk, y = self.palette.chalk, canvas.height // 2
        for title, (x, width) in zip(titles, cells, strict=True):
            canvas.write(x, y, title, chalk, bold=True, width=width - 1, align="right")
        for arrow, x, step in (" ◀ ", cells[0][0] - 7, 1), (" ▶ ", cells[0][0] - 4, -1):
            if 0 <= self.back + step <= self.most_back:
                canvas.write(x, y, arrow, chalk, bold=True)
                canvas.on_click(x, 0, 3, canvas.height, f"screen.earlier_games({step})")

    def _draw_boat(self, canvas: Canvas, x: int, y: int, width: int, account: Account) -> None:
        palette, seat = self.palette, self.seat(account)
        water = (
            palette.sea[-1]
            if y % 2 == 0
            else blend(palette.sea[-1], palette.sea[0], 0.4 * palette.smooth)
        )
        canvas.fill(0, y, canvas.width, 1, water)
        if account.name in self.marked:
            canvas.write(x, y, "▶", palette.chalk)
        flag = palette.flag(seat)
        canvas.stamp(x + 1, y, "▜" + " " * (width - 3) + "▛", flag)
        canvas.fill(x + 2, y, width - 3, 1, flag)
        words = f"{palette.mark(seat)} {account.name}"
        canvas.write(x + 2, y, words, palette.ink, bold=True, width=width - 3)

    def _draw_figures(
        self, canvas: Canvas, y: int, account: Account, games: range, cells: list[tuple[int, int]]
    ) -> None:
        palette, paid, left = self.palette, account.paid, account.balance
        coins = [account.results[n] for n in games]
        texts = ["·" if n is None else amount(n, signed=True) for n in coins]
        given = _("gave {n}", n=paid) if paid > 0 else _("got {n}", n=-paid) if paid else ""
        texts += [amount(account.result, signed=True), given, balance(account)]
        # Coins that were won are gold, and what is still owed flies a white sail.
        cloths = [palette.gold if n and n > 0 else "" for n in (*coins, account.result)]
        cloths += ["", palette.ivory if left < 0 else ""]
        while len(texts) > len(cells):
            del texts[-2], cloths[-2]
        for index, (text, cloth, (x, width)) in enumerate(zip(texts, cloths, cells, strict=True)):
            ink, bold = (
                palette.ink if cloth else palette.chalk,
                index in (len(coins), len(cells) - 1),
            )
            at = x + width - width_of(text) - 2
            canvas.write(at, y, f" {text} ", ink, on=cloth or None, bold=bold)
