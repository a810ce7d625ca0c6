"""The language follows the locale, and the catalogue is complete."""

import ast
import ctypes
import gettext
import io
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import ship_tui
from ship_tui import i18n
from tests.translate import update

SOURCE = Path(ship_tui.__file__).parent
NORWEGIAN = i18n.LOCALES / "nb" / "LC_MESSAGES" / "ship_tui.po"


@pytest.fixture
def catalogue():
    return read_po(io.BytesIO(NORWEGIAN.read_bytes()))


@pytest.fixture
def norwegian():
    i18n.use_language("nb")
    yield
    i18n.use_language("en")


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize(
    ("display_language", "lang", "expected"),
    [
        (0x414, "", "nb"),
        (0x814, "", "nb"),
        (0x409, "", "en"),
        (0x414, "en_GB", "en"),
        (0, "", "en"),
    ],
)
def test_windows_display_language_counts_without_lang(
    display_language, lang, expected, monkeypatch
):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: display_language)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(i18n, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("LANG", lang)
    assert i18n.locale_language() == expected


def test_no_message_is_missing_or_stale(catalogue):
    used = {message for _, _, message, _, _ in extract_from_dir(SOURCE)}
    assert {message.id for message in catalogue if message.id} == used
    for message in (message for message in catalogue if message.id):
        pairs = (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )
        for english, translated in pairs:
            assert translated, english
            assert not message.fuzzy, english
            assert fields(translated) == fields(english)


def test_no_message_hides_from_the_extractor_in_an_f_string():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py"))
    strings = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    names = {getattr(node, "id", "") for string in strings for node in ast.walk(string)}
    assert not names & {"_", "ngettext"}


def test_the_compiled_catalogue_is_current(catalogue):
    fresh = io.BytesIO()
    write_mo(fresh, catalogue)
    compiled = [
        gettext.GNUTranslations(io.BytesIO(data))._catalog
        for data in (fresh.getvalue(), NORWEGIAN.with_suffix(".mo").read_bytes())
    ]
    assert compiled[0] | {"": ""} == compiled[1] | {"": ""}


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "nb_NO.UTF-8"}, "nb"),
        ({"LANG": "nn_NO"}, "nb"),
        ({"LC_MESSAGES": "no"}, "nb"),
        ({"LANGUAGE": "sv:nb:en"}, "nb"),
        ({"LANG": "nb_NO", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_locale_picks_the_language(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert i18n.locale_language() == language


def test_norwegian_plurals_and_numbers(norwegian):
    assert [i18n.ngettext("{n} coin", "{n} coins", n) for n in (0, 1, 2)] == [
        "0 mynter",
        "1 mynt",
        "2 mynter",
    ]
    assert i18n.number(1234.5, 1) == "1\u00a0234,5"
    assert i18n.ordinal(2) == "2."


def test_english_ordinals():
    assert (
        " ".join(map(i18n.ordinal, (1, 2, 3, 4, 11, 12, 21, 32)))
        == "1st 2nd 3rd 4th 11th 12th 21st 32nd"
    )


def test_one_command_adds_new_messages_drops_old_ones_and_compiles(tmp_path):
    source = tmp_path / "nb" / "LC_MESSAGES" / "ship_tui.po"
    source.parent.mkdir(parents=True)
    text = NORWEGIAN.read_text(encoding="utf-8")
    source.write_text(text.replace('msgid "Quit"\n', 'msgid "Gone"\n'), encoding="utf-8")
    assert update(tmp_path, "nb") == ["Quit"]
    compiled = gettext.translation("ship_tui", tmp_path, ["nb"])
    assert [compiled.gettext(each) for each in ("Help", "Gone")] == ["Hjelp", "Gone"]
    assert "Help" in update(tmp_path, "sv")
