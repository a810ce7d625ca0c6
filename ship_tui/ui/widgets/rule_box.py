"""One house rule, to tick."""

from textual.content import Content
from textual.widgets import Checkbox

from ship_tui.ui.art.text import wrap
from ship_tui.words.rules import HouseRule

_NAME_WIDTH = 23


class RuleBox(Checkbox, inherit_css=False):
    COMPONENT_CLASSES = {"toggle--label", "rule-box--explanation"}
    FOCUS_ON_CLICK = False

    def __init__(self, rule: HouseRule) -> None:
        super().__init__(Content(rule.name))
        self.rule = rule

    def render(self) -> Content:
        """Textual's own box differs only in colour. Given two rows, the explanation takes one."""
        name = f" [{'x' if self.value else ' '}] {self.rule.name} "
        gap = "\n     " if self.size.height > 1 else " " * (_NAME_WIDTH - len(name))
        label = Content(name).stylize(self.get_visual_style("toggle--label"))
        about = Content("\n     ".join(wrap(self.rule.explanation, self.size.width - 5)))
        if self.size.height == 1 and self.size.width < _NAME_WIDTH + about.cell_length:
            return label
        return label + gap + about.stylize(self.get_visual_style("rule-box--explanation"))
