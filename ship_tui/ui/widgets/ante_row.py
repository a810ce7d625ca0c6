"""The ante and its currency, on the setup form."""

from textual import events, on
from textual.content import Content
from textual.widgets import Input, Static

from ship_tui.i18n import _
from ship_tui.ui.models.setup_form import SetupForm
from ship_tui.ui.widgets.radio_row import Labelled
from ship_tui.ui.widgets.text_field import TextField


class AnteRow(Labelled):
    def __init__(self, form: SetupForm) -> None:
        self._form = form
        self.ante = TextField(form.ante, id="ante")
        self.currency = TextField(form.currency, id="currency")
        self.currency.placeholder = _("coins")
        super().__init__(_("Ante"), self.ante, Static(Content(_("Currency"))), self.currency)

    def show(self) -> None:
        form = self._form
        self.visible = self.ante.visible = form.has_ante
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
