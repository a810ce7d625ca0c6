"""From a terminal's bytes to events."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import constants, events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS

from ship_tui.ui.app import ShipApp
from ship_tui.ui.input.keys import AltKey
from ship_tui.ui.input.reader import Reader
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.play import PlayScreen
from ship_tui.ui.screens.setup import SetupScreen
from ship_tui.ui.screens.table import TableScreen
from ship_tui.ui.screens.turn import TurnScreen
from ship_tui.ui.widgets.text_field import TextField

PAUSE = 0.3
KEYS = {
    **{"4": "4", "q": "q", " ": "space", "\r": "enter", "Å": "Å", "猫": "猫", "O": "O", "P": "P"},
    **{"\x1b[A": "up", "\x1bOB": "down", "\x1b[3~": "delete", "\x1b[1;2A": "shift+up"},
    **{"\x1b[Z": "shift+tab", "\x1b[229;2u": "Å", "\x1b[13;2u": "enter", "\x1b[[A": "f1"},
    **{"\x1b[127;2u": "backspace", "\x1b[1089;69u": "ctrl+c", "\x1b[27;2;229~": "Å"},
}
REPORTS = [
    *(b"\x1b[<35;42;16M", b"\x1b[<0;-3;4m", b"\x1b[67;42;16M", b"\x1b[MC\xc3\xa5", b"\x1b[M#q4"),
    *(b"\x1b[I", b"\x1b[O", b"\x1b[12;40R", b"\x1b[0n", b"\x1b[?1u", b"\x1b[>1;4000;29c"),
    *(b"\x1b[?2026;2$y", b"\x1b[?2048;0$y", b"\x1b[48;24;80;0;0t", b"\x1b[?997;1n"),
    b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29c",
    *(
        b"\x1b]11;rgb:1414/2323/4545\x07",
        b"\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
        b"\x1b]lA title\x1b\\",
    ),
    *(b"\x1bP>|XTerm(379)\x1b\\", b"\x1bP1$r0m\x1b\\", b"\x1b_Gi=1;OK\x1b\\"),
]
numbers = st.lists(st.integers(0, 10**6).map(str), min_size=4, max_size=12).map(";".join)
unknown_reports = st.builds("\x1b[{}{}".format, numbers, st.sampled_from("cnRtuxy~")).map(
    str.encode
)


@pytest.fixture(autouse=True)
def without_kittys_keys(monkeypatch):
    """As in the app. With them, Textual's parser reads other sequences differently too."""
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)


def events_of(*pieces, gap=PAUSE):
    reader, found = Reader(), []
    for count, piece in enumerate(pieces):
        found += reader.read(piece, count * gap)
        found += reader.read(b"", (count + 1) * gap)
    return found


def keys_of(*pieces, gap=PAUSE, in_a_field=False):
    keys = [event for event in events_of(*pieces, gap=gap) if isinstance(event, events.Key)]
    meant = (key.meaning(in_a_field) if isinstance(key, AltKey) else [key] for key in keys)
    return [key.key for keys in meant for key in keys]


def cut(data, places):
    edges = [0, *sorted(places), len(data)]
    return [data[edges[n] : edges[n + 1]] for n in range(len(edges) - 1)]


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize("gap", [PAUSE, 0.8])
def test_a_report_cut_anywhere_is_never_typed(report, gap):
    for at in range(1, len(report) + 1):
        expected = ["escape", "6"] if at == 1 else ["6"]
        assert keys_of(report[:at], report[at:] + b"6", gap=gap) == expected, at


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(st.sampled_from([*KEYS, *REPORTS]) | unknown_reports, min_size=1), st.data())
def test_keys_among_reports_arrive_however_the_stream_is_cut(parts, data):
    stream = b"".join(part.encode() if part in KEYS else part for part in parts)
    places = data.draw(st.sets(st.integers(1, len(stream))))
    expected = [KEYS[part] for part in parts if part in KEYS]
    assert keys_of(*cut(stream, places), gap=0) == expected
    # With pauses, a cut right after ESC is the one that may count as a key.
    pauses = [at for at in places if stream[at - 1] != 0x1B][:12]
    assert keys_of(*cut(stream, pauses), gap=0.07) == expected


fragments = st.sampled_from(
    [
        b"\x1b",
        *(b"\x1b" + start for start in b"[ [200~ [M [[ ] ]1 O P P> _ _G".split()),
        *b"; u M [ \xc3".split(),
    ]
)
noises = st.lists(fragments | st.binary(max_size=4) | st.integers(0).map(lambda n: b"%d" % n))


@pytest.mark.slow
@settings(max_examples=1000)
@given(noises.map(b"".join), st.sampled_from([*KEYS, "\x03", "[", "]"]), st.data())
def test_after_any_bytes_split_anywhere_and_a_pause_the_next_key_arrives(noise, key, data):
    reader, now = Reader(), 0.0
    for piece in cut(noise, data.draw(st.sets(st.integers(0, len(noise))))):
        now += data.draw(st.sampled_from([0, 0.01, 0.06, 0.5]))
        list(reader.read(piece, now))
    # As the driver does, it tells the reader of the silence as it goes.
    for step in range(1, 20):
        list(reader.read(b"", now + step * 0.0525))
    found = [*reader.read(key.encode(), now + 1), *reader.read(b"", now + 1.1)]
    assert [event.key for event in found][-1:] == keys_of(key.encode())


@pytest.mark.parametrize("begun", [b"\x1b]", b"\x1b]1", b"\x1bP>", b"\x1b[", b"\x1b[200~"])
def test_keys_that_keep_coming_do_not_keep_an_unfinished_report_alive(begun):
    assert keys_of(begun, *[b"7"] * 9, gap=0.2)[-5:] == ["7"] * 5


def test_alt_and_a_bracket_swallows_no_letter():
    assert keys_of(b"\x1b]", b"s", b" ") == keys_of(b"\x1b]", b"s ", gap=1) == ["s", "space"]


def test_a_paste_that_never_ends_is_still_a_paste():
    assert [event.text for event in events_of(b"\x1b[200~Bo", gap=1)] == ["Bo"]


@pytest.mark.parametrize(
    ("sent", "name"),
    [(b"\x7f", "backspace"), (b"q", "q"), (b"\x1b[D", "left"), ("ø".encode(), "ø")],
)
def test_alt_with_a_key_is_one_key_in_a_field_and_two_elsewhere(sent, name):
    assert keys_of(b"\x1b" + sent, in_a_field=True) == [f"alt+{name}"]
    assert keys_of(b"\x1b" + sent) == ["escape", name]


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        *(("1;3D", "left"), ("1;3C", "right"), ("1;3A", "up"), ("1;3B", "down"), ("1;9D", "left")),
        *(("3;3~", "delete"), ("1;3H", "home"), ("1;4D", "shift+left"), ("1;7C", "ctrl+right")),
    ],
)
@pytest.mark.parametrize("in_a_field", [True, False])
def test_a_sequence_that_says_alt_is_one_key_everywhere(sent, name, in_a_field):
    assert keys_of(f"\x1b[{sent}".encode(), in_a_field=in_a_field) == [f"alt+{name}"]


def test_no_sequence_that_textual_knows_is_taken_for_esc():
    whole = [s for s in ANSI_SEQUENCES_KEYS if s.startswith(("\x1b[1;", "\x1bO")) or s[-1] == "~"]
    assert [s for s in whole if "escape" in keys_of(s.encode())] == []


def test_no_sequence_that_textual_knows_disturbs_the_next_key():
    whole = [s for s in ANSI_SEQUENCES_KEYS if s.startswith(("\x1b[", "\x1bO")) and len(s) > 2]
    assert [s for s in whole if keys_of(s.encode(), b"6")[-1:] != ["6"]] == []


@pytest.mark.parametrize(("key", "name"), [(b" ", "space"), (b"\r", "enter"), (b"s", "s")])
def test_a_key_right_after_escape_loses_neither(key, name):
    assert keys_of(b"\x1b" + key) == keys_of(b"\x1b", key, gap=0.01) == ["escape", name]


@pytest.mark.parametrize("name", ["Ola", "Pia"])
def test_a_name_can_be_typed_after_escape(name):
    assert keys_of(b"\x1b", *(letter.encode() for letter in name)) == ["escape", *name]


def test_a_paste_in_pieces_is_one_paste():
    (paste,) = events_of(*cut("\x1b[200~Åse\rBo\x1b[201~".encode(), [3, 7, 14]), gap=0.2)
    assert paste.text == "Åse\rBo"


@pytest.mark.parametrize(
    "click",
    [b"\x1b[<0;100;5M\x1b[<0;100;5m", b"\x1b[32;100;5M\x1b[35;100;5M", b"\x1b[M \x84%\x1b[M#\x84%"],
)
def test_every_form_of_mouse_report_clicks(click):
    found = [(type(event), event.x, event.y, event.button) for event in events_of(click)]
    assert found == [(events.MouseDown, 99, 4, 1), (events.MouseUp, 99, 4, 1)]


@pytest.mark.parametrize(
    "press", [b"\x1b[<128;100;5M\x1b[<128;100;5m", b"\x1b[160;100;5M", b"\x1b[M\xa0\x84%"]
)
def test_the_back_button_of_a_mouse_is_not_the_left_one(press):
    assert events_of(press) == []


@pytest.mark.parametrize("in_a_field", [False, True])
def test_the_linux_consoles_shift_tab_is_not_esc(in_a_field):
    assert keys_of(b"\x1b\t", in_a_field=in_a_field) == ["shift+tab"]
    assert keys_of(b"\x1b", b"\t", in_a_field=in_a_field) == ["escape", "tab"]


BY_NUMBER = {"backspace": 127, "enter": 13, "tab": 9, "escape": 27, "space": 32}
BY_LETTER = dict(
    zip(["up", "down", "right", "left", "end", "home", "f1", "f2", "f4"], "ABCDFHPQS", strict=True)
)
BY_TILDE = {"delete": 3, "pageup": 5, "pagedown": 6, "f3": 13, "f6": 17, "f7": 18, "f8": 19}


def bound_keys():
    owners = ShipApp, SetupScreen, TableScreen, TurnScreen, PlayScreen, BaseScreen, TextField
    keys = {key for owner in owners for each in owner.BINDINGS for key in each.key.split(",")}
    return sorted(keys - {"question_mark"})


@pytest.mark.parametrize("locks", [0, 128])
def test_every_bound_key_works_when_it_is_sent_by_number(locks):
    assert {"ctrl+backspace", "alt+d", "shift+up", "f3"} < set(bound_keys())
    for key in bound_keys():
        *held, name = key.split("+")
        bits = 1 + locks + sum({"shift": 1, "alt": 2, "ctrl": 4}[each] for each in held)
        if name in BY_LETTER:
            forms = [f"\x1b[1;{bits}{BY_LETTER[name]}"]
        elif name in BY_TILDE:
            forms = [f"\x1b[{BY_TILDE[name]};{bits}~"]
        else:
            code = BY_NUMBER.get(name) or ord(name)
            forms = [f"\x1b[{code};{bits}u", f"\x1b[{code};{bits}:1u", f"\x1b[27;{bits};{code}~"]
        for form in forms:
            assert keys_of(form.encode(), in_a_field=True) == [key], form


def test_the_keypad_types_by_number_and_a_release_does_not():
    assert keys_of(b"\x1b[57405u\x1b[57405;1:3u\x1b[57414;129u") == ["6", "enter"]
