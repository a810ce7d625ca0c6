"""Bring every catalogue up to date with the source, and compile it: python -m tests.translate

Give a language's code to begin its catalogue. Messages with no translation are listed.
"""

import sys

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from ship_tui.i18n import DOMAIN, LANGUAGES, LOCALES


def update(folder, language):
    """Return the messages that are still to be translated."""
    source = folder / language / "LC_MESSAGES" / f"{DOMAIN}.po"
    source.parent.mkdir(parents=True, exist_ok=True)
    catalogue = Catalog(language, fuzzy=False)
    if source.exists():
        with source.open("rb") as file:
            catalogue = read_po(file)
    used = dict.fromkeys(found[2] for found in extract_from_dir(LOCALES.parent))
    # `Catalog.update` would reorder the file, and a small change would be hard to review.
    for message in [each for each in catalogue if each.id and each.id not in used]:
        catalogue.delete(message.id)
    for message in used:
        if message not in catalogue:
            catalogue.add(message)
    with source.open("wb") as file:
        write_po(file, catalogue, no_location=True)
    with source.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    return [
        each.id
        for each in catalogue
        if not all(each.string if each.pluralizable else [each.string])
    ]


if __name__ == "__main__":
    for code in sorted({*LANGUAGES, *sys.argv[1:]} - {"en"}):
        for missing in update(LOCALES, code):
            print(f"{code}: {missing}")
