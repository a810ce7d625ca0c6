import ctypes
from types import SimpleNamespace

import pytest

from ship_tui import i18n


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
