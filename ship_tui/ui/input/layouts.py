"""Maps keys to commands on a keyboard with no Latin letters, or through an input method."""

import unicodedata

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


def latin_key(character: str) -> str:
    """Return the name of the key in that place on a Latin keyboard, or else the character."""
    if character.isdecimal():
        return str(int(character))
    # Input methods for Chinese and Japanese send full-width forms.
    plain = unicodedata.normalize("NFKC", character)
    if len(plain) == 1 and plain.isascii() and plain.isalpha():
        return plain
    return _NAMES.get(plain) or _LATIN.get(character.lower(), character)
