"""Amounts of money, which are never floats, and the labels of currencies."""

from decimal import Decimal, InvalidOperation

from ship_tui.game.errors import BadAnte, BadCurrency

Money = int | Decimal
"""It is an int for as long as every ante is whole, and otherwise has two decimals."""

HUNDREDTH = Decimal("0.01")
MAX_ANTE = 10_000
MAX_CURRENCY = 8


def as_ante(value: object) -> Money:
    """Convert an int, a `Decimal` or a string such as "0.50". Raises `BadAnte`."""
    try:
        if type(value) in (int, Decimal, str):
            amount = Decimal(str(value))
            if HUNDREDTH <= amount <= MAX_ANTE and amount == amount.quantize(HUNDREDTH):
                return amount.quantize(HUNDREDTH) if amount % 1 else int(amount)
    except InvalidOperation:
        pass
    raise BadAnte(range(1, MAX_ANTE + 1))


def check_currency(label: object) -> None:
    """Raise `BadCurrency` unless the label is short, and could not be taken for an amount."""
    if not isinstance(label, str) or label != label.strip() or len(label) > MAX_CURRENCY:
        raise BadCurrency
    if not label.isprintable() or any(character.isdigit() for character in label):
        raise BadCurrency


def same_currency(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
