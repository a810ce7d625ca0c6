"""The house rules, folded away on the setup form."""

from textual import on
from textual.content import Content
from textual.widgets import Checkbox, Collapsible

from ship_tui.i18n import _
from ship_tui.ui.models.draft import Draft
from ship_tui.words.rules import HouseRule, house_rules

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
        about = Content(self.rule.explanation)
        return label + gap + about.stylize(self.get_visual_style("rule-box--explanation"))


class HouseRules(Collapsible, inherit_css=False):
    """Opens upwards, so that its title stays under the pointer."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._boxes: list[RuleBox] = []
        super().__init__(collapsed_symbol="▸", expanded_symbol="▴")

    def on_mount(self) -> None:
        self.move_child(0, after=1)

    def watch_collapsed(self) -> None:
        """The boxes are made when they are first wanted, as most launches never see them."""
        if not (self.collapsed or self._boxes):
            self._boxes = [RuleBox(rule) for rule in house_rules()]
            self.show()
            self.query_one(self.Contents).mount_all(self._boxes)

    def show(self) -> None:
        for box in self._boxes:
            with box.prevent(Checkbox.Changed):
                box.value = self._draft.has_rule(box.rule)
        chosen = ", ".join(rule.name for rule in house_rules() if self._draft.has_rule(rule))
        self.title = _("House rules") + ": " + (chosen or _("none"))

    @on(Checkbox.Changed)
    def _set_rule(self, event: Checkbox.Changed) -> None:
        if isinstance(event.checkbox, RuleBox):
            self._draft.set_rule(event.checkbox.rule, event.value)
