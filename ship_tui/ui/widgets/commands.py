"""A command is a key, a label and an action, declared once for a screen's bindings and its bars."""

from dataclasses import dataclass, replace

from textual.binding import Binding

from ship_tui.game.turn import SCORES
from ship_tui.i18n import N_, _


@dataclass(frozen=True)
class Command(Binding):
    """Its `description` is translated when it is shown. Commands with one `id` share a button."""

    primary: bool = False
    guarded: bool = False
    """Whether a double tap or a held key counts only once."""
    greyed: bool = False
    wording: str = ""

    @property
    def label(self) -> str:
        return self.wording or _(self.description)

    @property
    def key_name(self) -> str:
        if self.key_display is not None:
            return self.key_display and _(self.key_display)
        key = self.key.split(",")[0]
        return key.title() if len(key) > 1 else key

    @property
    def target(self) -> str:
        """The action, as any widget on the screen can run it."""
        return self.action if self.action.startswith("app.") else f"screen.{self.action}"

    def saying(self, wording: str) -> "Command":
        return replace(self, wording=wording)

    def keyed(self, key_name: str) -> "Command":
        return replace(self, key_display=key_name)

    def greyed_if(self, reason: object) -> "Command":
        """It can still be asked for, and then says why not."""
        return replace(self, greyed=bool(reason))

    def as_primary(self) -> "Command":
        return replace(self, primary=True)


BACK = Command("escape", "back", N_("Back"), key_display="Esc", guarded=True)
SETTINGS = Command("o,ctrl+o", "app.settings", N_("Settings"))
HELP = Command("question_mark,f1,ctrl+g", "app.help", N_("Help"), key_display="?")
QUIT = Command("q", "app.quit", N_("Quit"))
# Editors and browsers keep Ctrl+Q for themselves.
QUIT_WHILE_TYPING = QUIT.keyed("Ctrl+C")
CHANGE = Command("", "app.simulate_key('right')", N_("Change"), key_display="← →")
SETTLE = Command("b", "settle", N_("Settle up"), guarded=True)
LATER = Command("w", "later", N_("Later"), guarded=True)
CORRECT = Command("c", "correct", N_("Correct"), guarded=True)
UNDO = Command("u", "undo", N_("Undo"), guarded=True)
REDO = Command("y", "redo", N_("Redo"), guarded=True)
SCORE_PAD = tuple(Command("", f"declare({score})", str(score)) for score in SCORES)
