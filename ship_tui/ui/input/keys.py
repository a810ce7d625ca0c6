"""Works out which key was meant, with Alt or on a keyboard that has no Latin letters."""

import unicodedata

from textual import events

_PLACES = "qwertyuiop asdfghjkl zxcvbnm"
# A dot is a key that types no letter of that alphabet.
_LAYOUTS = (
    "йцукенгшщз фывапролд ячсмить",  # Russian
    ".......... .і....... .......",  # Ukrainian, where it differs
    ".ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",  # Greek
    "..קראטוןםפ שדגכעיחלך זסבהנמצ",  # Hebrew
    "ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة",  # Arabic
)
_LATIN = {
    letter: place
    for layout in _LAYOUTS
    for letter, place in zip(layout, _PLACES, strict=True)
    if letter.isalpha()
}
_NAMES = {" ": "space", "?": "question_mark", "؟": "question_mark"}


def escape() -> events.Key:
    return events.Key("escape", "\x1b")


class AltKey(events.Key):
    """A terminal sends Alt with a key just as it sends Esc with that key close behind."""

    def __init__(self, key: events.Key) -> None:
        super().__init__(f"alt+{key.key}", None)
        self._key = key

    @classmethod
    def or_same(cls, event: events.Event) -> events.Event:
        """Wrap Alt with a letter, which Textual would type on Windows and in a browser."""
        if isinstance(event, events.Key) and event.key.startswith("alt+") and event.is_printable:
            return cls(events.Key(event.key.rpartition("+")[2], event.character))
        return event

    def meaning(self, in_a_field: bool) -> list[events.Key]:
        """Return the Alt key for a text field, and otherwise Esc and the key."""
        keys = [events.Key(self.key, None)] if in_a_field else [escape(), self._key]
        for key in keys:
            key.time = self.time
        return keys


def latin_key(character: str) -> str:
    """Return the name of the key in that place on a Latin keyboard, or else the character."""
    if character.isdecimal():
        return str(int(character))
    # Input methods for Chinese and Japanese send full-width forms.
    plain = unicodedata.normalize("NFKC", character)
    if len(plain) == 1 and plain.isascii() and plain.isalpha():
        return plain
    return _NAMES.get(plain) or _LATIN.get(character.lower(), character)
