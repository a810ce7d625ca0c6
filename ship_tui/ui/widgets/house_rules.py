"""The house rules, folded away on the setup form."""

from textual import on
from textual.widgets import Checkbox, Collapsible, Input, RadioSet

from ship_tui.i18n import _
from ship_tui.ui.models.draft import Draft
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.rule_box import RuleBox
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.words.rules import house_rules


class HouseRules(Collapsible, inherit_css=False):
    """Opens upwards, so that its title stays under the pointer."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._boxes = [RuleBox(rule) for rule in house_rules()]
        self._stake = Choice([_("House's coin"), _("Ante")], draft.with_ante, id="stake")
        self.ante = TextField(draft.ante, id="ante")
        # These keep their rows while hidden, so that choosing the pub game moves nothing.
        self._for_pot = self._boxes[-1], Labelled(_("Stake"), self._stake, self.ante)
        super().__init__(*self._boxes, self._for_pot[-1], collapsed_symbol="▸", expanded_symbol="▴")

    def on_mount(self) -> None:
        self.move_child(0, after=1)

    def scroll_visible(self, *args: object, **options: object) -> None:
        """A `Collapsible` scrolls to its top as it opens, which would move this one's title."""

    def show(self) -> None:
        draft = self._draft
        chosen = [rule.name for rule in house_rules() if draft.has_rule(rule)]
        if draft.for_pot and draft.with_ante and draft.ante.isdecimal():
            chosen.append(_("Ante {n}", n=draft.ante))
        self.title = _("House rules") + ": " + (", ".join(chosen) or _("none"))
        for box in self._boxes:
            with box.prevent(box.Changed):
                box.value = draft.has_rule(box.rule)
        for row in self._for_pot:
            row.visible = draft.for_pot
        self._stake.show(draft.with_ante)
        self.ante.show(draft.ante)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        box = next(box for box in self._boxes if box is event.checkbox)
        self._draft.set_rule(box.rule, event.value)

    @on(RadioSet.Changed)
    def _set_stake(self, event: RadioSet.Changed) -> None:
        self._draft.set_with_ante(bool(event.index))

    @on(Input.Changed)
    def _set_ante(self, event: Input.Changed) -> None:
        self._draft.set_ante(event.value)
