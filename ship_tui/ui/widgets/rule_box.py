"""One house rule, to tick."""

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Checkbox

from ship_tui.text.rules import HouseRule


class RuleBox(Checkbox, inherit_bindings=False, inherit_css=False):
    """Enter is left for starting the game."""

    BINDINGS = [Binding("space,left,right", "toggle_button")]
    COMPONENT_CLASSES = {"toggle--label", "rule-box--explanation"}
    FOCUS_ON_CLICK = False

    def __init__(self, rule: HouseRule) -> None:
        super().__init__(Content(rule.name))
        self.rule = rule

    def render(self) -> Content:
        """Textual's own box differs only in colour. The explanation is there if it has room."""
        name = f" [{'x' if self.value else ' '}] {self.rule.name} "
        label = Content(name).stylize(self.get_visual_style("toggle--label"))
        about = Content(f" {self.rule.explanation}")
        if label.cell_length + about.cell_length > self.size.width:
            return label
        return label + about.stylize(self.get_visual_style("rule-box--explanation"))
