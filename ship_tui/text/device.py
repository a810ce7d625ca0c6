"""Whether the players have a touch screen and no keyboard. Like the language, it is global."""

_touch = False


def use_touch(touch: bool) -> None:
    global _touch
    _touch = touch


def by_touch() -> bool:
    return _touch


def with_keys(words: str, touch: str = "") -> str:
    """Return words that name a key, or their stand-in for someone who has only the buttons."""
    return touch if _touch else words
