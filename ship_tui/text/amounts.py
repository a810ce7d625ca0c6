"""Says a gain or a loss in words, as a screen reader may skip a minus sign."""

from ship_tui.game import Rules
from ship_tui.game.money import Money
from ship_tui.i18n import _, amount
from ship_tui.text.rules import total


def up_or_down(n: Money, rules: Rules | None = None) -> str:
    """Say "2 up" or "1 down", or with the `rules`, "1 coin down"."""
    size = max(n, -n)
    figure = total(rules, size) if rules else amount(size)
    if not n:
        return figure
    return _("{total} up", total=figure) if n > 0 else _("{total} down", total=figure)


def standing(rules: Rules, n: Money) -> str:
    """Say a player's total, which with an ante is a gain or a loss."""
    return up_or_down(n, rules) if rules.ante else total(rules, n)
