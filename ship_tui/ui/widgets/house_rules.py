"""The house rules, folded away on the setup form."""

from typing import TYPE_CHECKING

from textual import on
from textual.widgets import Collapsible, Input, RadioSet

from ship_tui.i18n import _
from ship_tui.ui.models.draft import Draft
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.words.rules import house_rules

if TYPE_CHECKING:
    from textual.widgets import Checkbox

    from ship_tui.ui.widgets.rule_box import RuleBox


class HouseRules(Collapsible, inherit_css=False):
    """Opens upwards, so that its title stays under the pointer."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._boxes: list[RuleBox] = []
        super().__init__(collapsed_symbol="▸", expanded_symbol="▴")

    def on_mount(self) -> None:
        self.move_child(0, after=1)

    def watch_collapsed(self) -> None:
        """The controls are made when they are first wanted, as most launches never see them."""
        if not (self.collapsed or self._boxes):
            from ship_tui.ui.widgets.rule_box import RuleBox

            self._boxes = [RuleBox(rule) for rule in house_rules()]
            stakes = [_("House's coin"), _("Ante")]
            self._stake = Choice(stakes, self._draft.with_ante, id="stake")
            self.ante = TextField(self._draft.ante, id="ante")
            # These keep their rows while hidden, so that choosing the pub game moves nothing.
            self._for_pot = self._boxes[-1], Labelled(_("Stake"), self._stake, self.ante)
            self.show()
            self.query_one(self.Contents).mount(*self._boxes, self._for_pot[-1])

    def scroll_visible(self, *args: object, **options: object) -> None:
        """A `Collapsible` scrolls to its top as it opens, which would move this one's title."""

    def show(self) -> None:
        draft = self._draft
        chosen = [rule.name for rule in house_rules() if draft.has_rule(rule)]
        if draft.for_pot and draft.with_ante and draft.ante.isdecimal():
            chosen.append(_("Ante {n}", n=draft.ante))
        self.title = _("House rules") + ": " + (", ".join(chosen) or _("none"))
        if not self._boxes:
            return
        for box in self._boxes:
            with box.prevent(box.Changed):
                box.value = draft.has_rule(box.rule)
        for row in self._for_pot:
            row.visible = draft.for_pot
        self._stake.show(draft.with_ante)
        self.ante.show(draft.ante)

    def on_checkbox_changed(self, event: "Checkbox.Changed") -> None:
        box = next(box for box in self._boxes if box is event.checkbox)
        self._draft.set_rule(box.rule, event.value)

    @on(RadioSet.Changed)
    def _set_stake(self, event: RadioSet.Changed) -> None:
        self._draft.set_with_ante(bool(event.index))

    @on(Input.Changed)
    def _set_ante(self, event: Input.Changed) -> None:
        self._draft.set_ante(event.value)
