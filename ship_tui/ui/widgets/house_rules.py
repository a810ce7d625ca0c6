"""The house rules, in titled groups, folded away on the setup form."""

from textual import on
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Checkbox, Collapsible, RadioSet, Static

from ship_tui.i18n import _
from ship_tui.text.rules import HouseRule, house_rules, standard_rules
from ship_tui.ui.models.setup_form import SetupForm
from ship_tui.ui.widgets.radio_row import Labelled, RadioRow
from ship_tui.ui.widgets.text_field import TextField


def _options(field: str) -> list[HouseRule]:
    return [rule for rule in standard_rules() + house_rules() if rule.field == field]


class RuleBox(Checkbox, inherit_bindings=False, inherit_css=False):
    """This checkbox leaves Enter for starting the game."""

    BINDINGS = [Binding("space,left,right", "toggle_button")]
    COMPONENT_CLASSES = {"toggle--label", "rule-box--explanation"}
    FOCUS_ON_CLICK = False

    def __init__(self, rule: HouseRule) -> None:
        super().__init__(Content(rule.name))
        self.rule = rule

    def render(self) -> Content:
        """Draw a box that needs no colour, and the explanation if it fits."""
        name = f" [{'x' if self.value else ' '}] {self.rule.name} "
        label = Content(name).stylize(self.get_visual_style("toggle--label"))
        about = Content(f" {self.rule.explanation}")
        if label.cell_length + about.cell_length > self.size.width:
            return label
        return label + about.stylize(self.get_visual_style("rule-box--explanation"))


class HouseRules(Collapsible, inherit_css=False):
    """The section opens upwards, so that its title stays under the pointer.

    Its controls are mounted when it first opens, to keep the launch fast.
    """

    def __init__(self, form: SetupForm, ante: TextField) -> None:
        """A click on "Ante" leaves the field `ante` ready to type in."""
        super().__init__(collapsed_symbol="▸", expanded_symbol="▴")
        self._form, self._ante = form, ante
        self._groups: RuleGroups | None = None

    def on_mount(self) -> None:
        self.move_child(0, after=1)

    def scroll_visible(self, *args: object, **options: object) -> None:
        """Do nothing, as scrolling when it opens would move the title."""

    def show(self) -> None:
        chosen = [rule.name for rule in house_rules() if self._form.has_rule(rule)]
        detail = (", ".join(chosen) or _("none")) if self.collapsed else _("close")
        self.title = _("House rules") + ": " + detail
        if self._groups:
            self._groups.show()

    @on(Collapsible.Expanded)
    @on(Collapsible.Collapsed)
    async def _toggled(self) -> None:
        if not (self.collapsed or self._groups):
            self._groups = RuleGroups(self._form, self._ante)
            await self.query_one(Collapsible.Contents).mount(self._groups)
        self.show()


class RuleGroups(VerticalGroup):
    """A rule that is not offered keeps its row, so that a click moves nothing."""

    def __init__(self, form: SetupForm, ante: TextField) -> None:
        self._form = form
        self._choices = {
            field: RadioRow((rule.name for rule in _options(field)), 0, id=field)
            for field in ("order", "cargo", "ties")
        }
        self._stake = RadioRow([_("No pot"), _("House's coin"), _("Ante")], 0, "stake", ante)
        self._about = {
            field: Static(classes="about", id=f"about-{field}")
            for field in (*self._choices, "scoring")
        }
        finish, starts = (RuleBox(*_options(f)) for f in ("finish_round", "winner_starts"))
        self._boxes = finish, starts
        choices, about = self._choices, self._about
        groups = (
            (Labelled(_("Order"), choices["order"]), about["order"]),
            (Labelled(_("Cargo"), choices["cargo"]), about["cargo"]),
            (Labelled(_("The end"), choices["ties"]), about["ties"], finish),
            (Labelled(_("The pot"), self._stake), about["scoring"], starts),
        )
        title = Static(_("House rules"), classes="title")
        super().__init__(title, *(row for group in groups for row in group), classes="group")

    def show(self) -> None:
        form = self._form
        for field, line in self._about.items():
            rule = next(filter(form.has_rule, _options(field)))
            if str(line.content) != rule.explanation:
                line.update(Content(rule.explanation), layout=False)
            if field in self._choices:
                self._choices[field].show(_options(field).index(rule))
        for box in self._boxes:
            box.visible = form.offers(box.rule.field)
            with box.prevent(box.Changed):
                box.value = form.has_rule(box.rule)
        self._stake.show(1 + form.with_ante if form.for_pot else 0)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        box = next(box for box in self._boxes if box is event.checkbox)
        self._form.set_rule(box.rule.field, event.value)

    @on(RadioSet.Changed)
    def _choose(self, event: RadioSet.Changed) -> None:
        if (field := event.radio_set.id or "") in self._choices:
            self._form.set_rule(field, _options(field)[event.index].value)
        else:
            self._form.set_stake(for_pot=event.index > 0, with_ante=event.index > 1)
