"""A command is a key, a label and an action, declared once for a screen's bindings and its bars."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from textual.binding import Binding

from ship_tui.game.turn import SCORES
from ship_tui.i18n import N_, _
from ship_tui.text.device import by_touch

# A command's `group` says which quick repeats of its key count. It is not a field of our own,
# as Textual's active bindings are copies that keep only the fields of `Binding`.
ONCE = Binding.Group("A double tap or a held key counts once")
EVERY_TAP = Binding.Group("Every tap counts, but a held key counts once")
EVERY_REPEAT = Binding.Group("Every repeat counts")


@dataclass(frozen=True)
class Command(Binding):
    """A command's `description` is translated when shown. Equal ids share a button."""

    primary: bool = False
    greyed: bool = False
    wording: str = ""
    keys_only: bool = False
    """Whether the key bar leaves it out on a touch screen, where a finger does it directly."""

    @property
    def label(self) -> str:
        return self.wording or _(self.description)

    @property
    def keys(self) -> list[str]:
        return self.key.split(",")

    @property
    def key_name(self) -> str:
        if by_touch():
            return ""
        if self.key_display is not None:
            return self.key_display and _(self.key_display)
        key = self.keys[0]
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
        """Return a greyed copy, whose action still runs so that it can say why not."""
        return replace(self, greyed=bool(reason))

    def as_primary(self) -> "Command":
        return replace(self, primary=True)


def available(conditions: Mapping[Command, object]) -> list[Command]:
    return [command for command, condition in conditions.items() if condition]


BACK = Command("escape", "back", N_("Back"), key_display="Esc", group=ONCE)
SETTINGS = Command("o,ctrl+o", "app.settings", N_("Settings"))
HELP = Command("question_mark,f1,ctrl+g", "app.help", N_("Help"), key_display="?")
QUIT = Command("q", "app.quit", N_("Quit"), keys_only=True)
QUIT_ANYWHERE = Command("ctrl+c,ctrl+q", "quit", priority=True)
REPAINT = Command("ctrl+l", "repaint", priority=True)
SUSPEND = Command("ctrl+z", "suspend_process", priority=True)
# Editors and browsers keep Ctrl+Q for themselves.
QUIT_WHILE_TYPING = QUIT.keyed("Ctrl+C")
CHANGE = Command("", "app.simulate_key('right')", N_("Change"), key_display="← →", keys_only=True)
REVIEW = Command("v", "review", N_("Review"))
SEAT_UP = Command("shift+up,ctrl+up,alt+up", "move(-1)")
SEAT_DOWN = Command(
    "shift+down,ctrl+down,alt+down",
    "move(1)",
    N_("Move seat"),
    key_display="Shift+↑↓",
    keys_only=True,
)
SETTLE = Command("b", "settle", N_("Settle up"), group=ONCE)
CORRECT = Command("c", "correct", N_("Correct"), group=ONCE)
UNDO = Command("u", "undo", N_("Undo"), group=EVERY_TAP)
REDO = Command("y", "redo", N_("Redo"), group=EVERY_TAP)


def undoing(can_undo: object, can_redo: object) -> list[Command]:
    return [REDO.greyed_if(not can_redo), UNDO.greyed_if(not can_undo)]


SCORE_PAD = tuple(Command("", f"declare({score})", str(score)) for score in SCORES)
