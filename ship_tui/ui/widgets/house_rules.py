"""The house rules, folded away on the setup form, and the row for an ante."""

from textual import events, on
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Collapsible, Input, RadioSet, Static

from ship_tui.game.house_rules import HOUSE_RULES, HouseRule
from ship_tui.i18n import N_, _
from ship_tui.text.device import by_touch
from ship_tui.text.rules import explain
from ship_tui.ui.models.setup_form import SetupForm
from ship_tui.ui.widgets.radio_row import Labelled, RadioRow
from ship_tui.ui.widgets.text_field import TextField


class HouseRules(Collapsible, inherit_css=False):
    """The section opens upwards, so that its title stays under the pointer.

    Its controls are mounted when it first opens, to keep the launch fast.
    """

    def __init__(self, form: SetupForm, ante: TextField) -> None:
        """A click on "Ante" leaves the field `ante` ready to type in."""
        super().__init__(collapsed_symbol="▸", expanded_symbol="▴")
        self._form, self._ante = form, ante
        self._list: RuleList | None = None

    def on_mount(self) -> None:
        self.move_child(0, after=1)

    def scroll_visible(self, *args: object, **options: object) -> None:
        """Do nothing, as scrolling when it opens would move the title."""

    def show(self) -> None:
        options = ((self._form.chosen(rule), rule.standard) for rule in HOUSE_RULES)
        chosen = [_(option.name) for option, standard in options if option != standard]
        chosen += [_("Real dice")] if self._form.real_dice else []
        detail = (", ".join(chosen) or _("none")) if self.collapsed else _("close")
        self.title = _("House rules") + ": " + detail
        if self._list:
            self._list.show()

    @on(Collapsible.Expanded)
    @on(Collapsible.Collapsed)
    async def _toggled(self) -> None:
        if not (self.collapsed or self._list):
            self._list = RuleList(self._form, self._ante)
            await self.query_one(Collapsible.Contents).mount(self._list)
        self.show()


class RuleList(VerticalGroup):
    """It explains the rule that was last focused or clicked.

    A rule that is not offered keeps its row, so that a click moves nothing.
    """

    def __init__(self, form: SetupForm, ante: TextField) -> None:
        self._form = form
        self._explained: HouseRule | None = None
        stakes = RadioRow([_("No pot"), _("House's coin"), _("Ante")], 0, "stake", ante)
        self._stakes, self._about = stakes, Static(id="about")
        self._rules = {
            stakes
            if rule.field == "scoring"
            else RadioRow((_(each.name) for each in rule.options), 0, rule.field): rule
            for rule in HOUSE_RULES
        }
        self._rows = {rule: Labelled(_(rule.title), radio) for radio, rule in self._rules.items()}
        self._dice = RadioRow([_("The app rolls"), _("Real dice")], form.real_dice, "dice")
        dice = Labelled(_("Dice"), self._dice)
        rows = VerticalScroll(dice, *self._rows.values(), can_focus=False)
        super().__init__(Static(_("House rules"), classes="title"), rows, self._about)

    def show(self) -> None:
        form = self._form
        self._dice.show(form.real_dice)
        for radio, rule in self._rules.items():
            radio.visible = offered = form.offers(rule)
            self._rows[rule].set_class(not offered, "-unused")
            why_not = _(rule.options[1].need or N_("Alone, you take turns to start"))
            self._rows[rule].note("" if offered else why_not)
            radio.show(
                rule.options.index(form.chosen(rule)) + (radio is self._stakes) * form.has_ante
            )
        about = _("With real dice, you roll and then type what they show.")
        about = explain(form.chosen(self._explained)) if self._explained else about
        self._about.update(Content(about), layout=False)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, RadioRow):
            self._explained = self._rules.get(event.widget)
            self.show()
            self.call_after_refresh(self._about.scroll_visible, animate=False)

    @on(RadioSet.Changed)
    def _choose(self, event: RadioSet.Changed) -> None:
        assert isinstance(event.radio_set, RadioRow)
        self._explained = rule = self._rules.get(event.radio_set)
        if not rule:
            self._form.set_real_dice(bool(event.index))
        elif event.radio_set is self._stakes:
            self._form.set_stake(for_pot=event.index > 0, with_ante=event.index > 1)
            if not self._stakes.has_focus:
                # It was clicked, and only now is there a field for the ante.
                self.call_after_refresh(self._stakes.focus_number)
        else:
            self._form.set_rule(rule.field, rule.options[event.index].value)


class AnteRow(Labelled):
    def __init__(self, form: SetupForm) -> None:
        self._form = form
        self.ante = TextField(form.ante, id="ante", numeric=True)
        self.currency = TextField(form.currency, id="currency")
        self.currency.placeholder = _("coins")
        super().__init__(_("Ante"), self.ante, Static(Content(_("Currency"))), self.currency)

    def show(self) -> None:
        form = self._form
        self.visible = self.ante.visible = form.has_ante
        self.display = form.has_ante or not by_touch()
        self.ante.show(form.ante)
        self.ante.set_class(form.ante_is_bad, "refused")
        self.currency.show(form.currency)
        self.currency.set_class(form.currency_is_bad, "refused")

    def focus_ante(self) -> None:
        self.screen.set_focus(self.ante)
        self.ante.select_all()

    def on_click(self, event: events.Click) -> None:
        """Select the field at or after the pointer, as it is usually replaced and not edited."""
        field = self.ante if event.screen_x < self.ante.region.right else self.currency
        self.screen.set_focus(field, scroll_visible=False)
        field.select_all()

    @on(Input.Changed, "#ante")
    def _set_ante(self, event: Input.Changed) -> None:
        self._form.set_ante(event.value)

    @on(Input.Blurred, "#ante")
    def _move_currency(self) -> None:
        self._form.move_currency()
        # Tab has already selected what the field held before.
        self.currency.select_all()

    @on(Input.Changed, "#currency")
    def _set_currency(self, event: Input.Changed) -> None:
        self._form.set_currency(event.value)
