"""Text that the server and a tab's process share."""

from ship_tui.i18n import _


def stopped() -> str:
    return _(
        "The game has stopped. If ship-tui-browser is still running, press a key, or tap, to go "
        "on. If not, start it again, and open the new address that it prints."
    )
