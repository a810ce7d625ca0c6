"""One player's page in the logbook."""

from collections.abc import Callable
from functools import partial

from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Static

from ship_tui.game import InvalidSetup, Player
from ship_tui.game.names import name_key
from ship_tui.i18n import _, number
from ship_tui.storage.errors import SatTogether
from ship_tui.storage.logbook import Entry
from ship_tui.storage.records import Record, records, rivalries
from ship_tui.storage.renaming import check_rename, rename
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.base import letters
from ship_tui.ui.screens.confirm import ConfirmScreen
from ship_tui.ui.screens.messages import Renamed
from ship_tui.ui.screens.prompt import PromptScreen
from ship_tui.ui.screens.reading import ReadingScreen
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.reading import hanging, heading
from ship_tui.words import problems, questions
from ship_tui.words.logbook import record_figures, record_titles


class PlayerScreen(ReadingScreen):
    BINDINGS = letters(r="rename")
    BUTTONS = ("rename", "back")

    def __init__(
        self,
        services: Services,
        entries: list[Entry],
        record: Record,
        on_renamed: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self._entries = entries
        self._record = record
        self._on_renamed = on_renamed

    def titles(self) -> tuple[str, str]:
        return self._record.name, _("Logbook")

    def content(self) -> ComposeResult:
        yield from super().content()
        yield self.buttons.add_class("centred")

    def text(self) -> ComposeResult:
        palette, (name, *figures) = self.preferences.palette, record_figures(self._record)
        yield heading(_("All games"))
        yield hanging(zip(record_titles(), figures, strict=True), palette)
        if rivals := rivalries(self._entries, name):
            table = Table("", box=None, pad_edge=False, header_style=f"not bold {palette.dim}")
            for title in _("Ahead"), _("Level"), _("Behind"):
                table.add_column(title, justify="right", no_wrap=True)
            for each in rivals:
                tally = map(number, (each.ahead, each.level, each.behind))
                table.add_row(Text(each.rival, no_wrap=True), *tally)
            yield heading(_("Against each rival"))
            yield Static(table)

    def offers(self) -> list[Offer]:
        return [Offer("rename", _("Rename or merge"), "r"), Offer("back", _("Back"), "Esc", True)]

    @on(Button.Pressed, "#rename")
    def action_rename(self) -> None:
        old = self._record.name
        question = _("A new name for {name}, or another player's, to merge them", name=old)
        others = [record.name for record in records(self._entries) if record.name != old]
        ask = partial(self._confirm, others)
        self.app.push_screen(
            PromptScreen(self.services, question, Player(old), ask, suggestions=others)
        )

    def _confirm(self, others: list[str], answer: Player) -> str | None:
        old, new = self._record.name, answer.name
        try:
            check_rename(self._entries, old, new)
        except InvalidSetup as problem:
            return problems.setup_problem(problem)
        except SatTogether as clash:
            return problems.sat_together(old, new, clash)
        question = partial(questions.renaming, old, new, name_key(new) in map(name_key, others))
        self.app.switch_screen(ConfirmScreen(self.services, question, partial(self._rename, new)))
        return None

    def _rename(self, new: str) -> None:
        old = self._record.name
        with self.notices.reporting(problems.not_changed):
            try:
                rename(self.logbook, old, new)
                self.app.post_message(Renamed(old, new))
            except SatTogether as clash:
                # Another app has saved such a game in the meantime.
                self.notices.post(partial(problems.sat_together, old, new, clash))
        self._on_renamed()
        self.close()
