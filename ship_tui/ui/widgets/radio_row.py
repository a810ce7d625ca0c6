"""Choices among a few, all in view on one line."""

from collections.abc import Iterable

from textual import events, widgets
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import RadioSet

from ship_tui.application.draft import Preset
from ship_tui.i18n import N_
from ship_tui.text.device import by_touch, with_keys
from ship_tui.ui.widgets.buttons import MarkedButton
from ship_tui.ui.widgets.commands import Command

_LABEL_WIDTH = 16
# A preset fills in the whole form, so its key must be none that a name or a number has.
PRESETS = {
    Preset.HOME: Command("f2", "preset('HOME')", N_("At home")),
    Preset.PUB: Command("f3", "preset('PUB')", N_("At the pub")),
    Preset.ALONE: Command("f4", "preset('ALONE')", N_("Alone")),
    # A browser keeps F5 for itself, and F6 is the logbook.
    Preset.QUICK: Command("f7", "preset('QUICK')", N_("Quick")),
}


class RadioButton(widgets.RadioButton, inherit_css=False):
    """This class keeps Textual's name, by which a `RadioSet` finds it."""

    def render(self) -> Content:
        """Draw a mark that needs no colour."""
        gap = "" if self.screen.has_class("-slim") else " "
        return Content.assemble(" ● " if self.value else " ○ ", self.label, gap)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length


class RadioRow(RadioSet, inherit_bindings=False, inherit_css=False):
    """Left and right choose at once. Up and down move through the form."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]
    FOCUS_ON_CLICK = False

    def __init__(
        self, labels: Iterable[str], chosen: int, id: str, number: Widget | None = None
    ) -> None:
        """`number` is the field that goes with the choice. A click leaves it ready to type in."""
        self._number = number
        self._options = [RadioButton(Content(label), n == chosen) for n, label in enumerate(labels)]
        self._chosen = chosen
        super().__init__(*self._options, id=id)

    def on_click(self, event: events.Click) -> None:
        # A RadioSet would take the focus, and with it the Enter that starts the game.
        event.prevent_default()
        # By then the choice has shown the field, or hidden it.
        self.call_after_refresh(self.focus_number)

    def focus_number(self) -> None:
        if self._number and self._number.visible:
            self.screen.set_focus(self._number, scroll_visible=False)

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self.show(event.index)

    def action_step(self, step: int) -> None:
        self._options[(self._chosen + step) % len(self._options)].value = True

    def show(self, chosen: int) -> None:
        """Set the choice without posting a message."""
        self._chosen = chosen
        with self.prevent(RadioButton.Changed):
            for index, option in enumerate(self._options):
                option.value = index == chosen


class Labelled(Widget, inherit_css=False):
    def __init__(self, label: str, *controls: Widget) -> None:
        super().__init__(*controls)
        self._label, self._note = label, ""

    def note(self, note: str) -> None:
        """Say something where the controls would be."""
        if note != self._note:
            self._note = note
            self.refresh()

    def render(self) -> Content:
        gap = "\n " if self.size.height > 1 else " " * (_LABEL_WIDTH - len(self._label))
        return Content(f" {self._label}{gap}{self._note}".rstrip())


class PresetButtons(HorizontalGroup):
    """These are not a `RadioRow`, as choosing a preset again resets the form."""

    def __init__(self) -> None:
        self._buttons = {
            preset: MarkedButton(action=command.target) for preset, command in PRESETS.items()
        }
        for preset, button in self._buttons.items() if by_touch() else ():
            button.styles.width = f"{len(PRESETS[preset].label) + 4}fr"
        super().__init__(*self._buttons.values())

    def show(self, chosen: Preset) -> None:
        for preset, button in self._buttons.items():
            command, mark = PRESETS[preset], "●" if preset is chosen else "○"
            key = "" if self.screen.has_class("-narrow") else with_keys(f" {command.key_name}")
            # A phone has colours, and no room for the marks.
            button.relabel(command.label if by_touch() else f"{mark} {command.label}", key)
            button.set_class(preset is chosen, "-chosen")
