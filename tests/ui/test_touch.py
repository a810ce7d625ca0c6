"""On a touch screen, the buttons suit a finger, and no words name a key."""

import re

import pytest

from ship_tui.analysis.forecast import advise
from ship_tui.game import IllegalMove, errors
from ship_tui.text.advice import choice_name
from ship_tui.text.device import use_touch
from ship_tui.text.refusals import refusal
from ship_tui.ui.widgets.buttons import in_lines
from tests.games import begun, roll
from tests.nights import debts
from tests.ui.helpers import at_the_pub
from tests.ui.person import launched, stored
from tests.ui.scenes import SCENES, scene
from tests.ui.targets import targets

KEYS = re.compile(
    r"\b(Enter|Space|[Mm]ellomrom|Esc|Tab|Ctrl|Shift|Backspace|PgDn|F\d|Press|[uhr])\b|\([a-z]\)"
)
# A phone upright, the same under a browser's bars, and on its side.
PHONES = (43, 33), (42, 28), (76, 18)


@pytest.fixture(autouse=True)
def touch_screen():
    use_touch(True)
    yield
    use_touch(False)


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("name", [name for name in SCENES if name != "pub-setup"])
async def test_every_target_is_whole_and_large_and_no_key_is_named(name, language):
    async with scene(name, PHONES[0], language) as person:
        for size in PHONES:
            await person.resize(*size)
            assert not KEYS.search(person.text), person.text
            screen = person.app.screen
            assert [each for each in targets(screen) if each[2] < 3] == [], person.text
            for button in screen.query("ButtonRow > MarkedButton"):
                if button.display:
                    x, y, width, height = button.region
                    assert (width >= 6, height) == (True, 3)
                    assert screen.get_widget_at(x + width - 1, y + height - 1)[0] is button
                    assert button.label.plain.strip() in person.lines[y + 1], person.text


@pytest.mark.parametrize("real_dice", [False, True])
def test_no_refusal_names_a_key(real_dice):
    state = begun(real_dice=real_dice).state
    with_details = errors.WrongDiceCount, errors.BadTable, errors.BadAnte, errors.InTheWay
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type)]
    plain = [k() for k in kinds if IllegalMove in k.__bases__ and not issubclass(k, with_details)]
    said = [refusal(error, state) for error in (*plain, errors.WrongDiceCount(5, 3))]
    assert len(said) > 30
    assert list(filter(KEYS.search, said)) == []


@pytest.mark.parametrize("size", PHONES)
async def test_a_first_launch_shows_where_the_names_go(size):
    async with launched(size=size) as person:
        assert re.findall(r"Player (\d) .*Person", person.text) == ["1", "2"], person.text


@pytest.mark.parametrize("size", PHONES)
async def test_each_name_that_is_added_comes_into_view(size):
    async with launched(size=size) as person:
        person.app.screen.query("TextField").first().focus()
        for name in "Ada", "Bo", "Cy", "Di", "Eva", "Gro":
            await person.press(*name)
            assert re.search(f"{name} .*Person", person.text), person.text
            await person.press("enter")
        await person.paste("\n".join(f"Nr{number}" for number in range(9)))
        assert re.search("Nr8 .*Person", person.text), person.text


@pytest.mark.parametrize("language", ["en", "nb"])
async def test_on_its_side_a_phone_has_room_between_the_bars_commands(language):
    at_the_pub(3, 9, 5)
    async with launched("--resume", "--lang", language, size=PHONES[2]) as person:
        labels = person.lines[-2].split("│")[1:]
        assert len(labels) == 6
        assert [label for label in labels if label[0] + label[-1] != "  "] == []


async def test_the_settings_are_on_the_table():
    stored()
    async with launched("--resume", size=PHONES[0]) as person:
        for label in "Table", "Settings":
            await person.click(label)
        assert person.screen == "Settings"


@pytest.mark.parametrize(
    ("least", "lines"),
    [
        ([9, 14], [[20, 20]]),
        ([6, 30], [[10, 30]]),
        ([15, 15, 15], [[20, 20], [40]]),
        ([50], [[40]]),
    ],
)
def test_buttons_fill_their_lines(least, lines):
    assert in_lines(least, 40) == lines


@pytest.mark.parametrize("language", ["en", "nb"])
async def test_the_logbooks_five_tabs_are_apart_and_large(language):
    async with scene("money", PHONES[0], language) as person:
        tabs = person.app.screen.query("Tab")
        assert person.lines[2].split() == [tab.label_text for tab in tabs]
        assert all(tab.region.width >= 5 and tab.region.height == 3 for tab in tabs)


async def test_two_quick_taps_on_undo_take_back_two_moves_and_two_on_redo_put_them_back():
    at_the_pub(3, 9, 5)
    async with launched("--resume", "--lang", "nb", size=PHONES[0]) as person:
        for label, scores in ("Angre", 0), ("Gjør om", 2):
            spot = person.find(label)
            await person.click(spot, gap=0.2, times=2)
            assert (len(person.state.this_round), person.find(label)) == (scores, spot)


async def test_anyone_can_sit_out_by_touch():
    stored(3)
    async with launched("--resume", size=PHONES[0]) as person:
        for label in "Table", "Bo", "Sit out":
            await person.click(label)
        assert person.state.sitting_out == {1}


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("throw", ["65461", "65412", "65434"])
async def test_a_hint_is_whole_and_gives_the_best_choice_first(language, throw):
    roll(stored(cargo="either"), throw)
    async with launched("--resume", "--lang", language, size=PHONES[0]) as person:
        await person.press("h")
        advice = advise(person.state)
        shown = re.findall(r"(\S+(?: \d)?) \(\d", person.words)
        assert len(shown) == len(advice.wins)
        assert choice_name(advice.best).endswith(shown[0])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "label"),
    [
        *(("setup", each) for each in ("At the pub", "Alone", "Quick", "Add player", "Person")),
        *(("setup", each) for each in ("Open end", "House rules")),
        *(("house-rules", each) for each in ("Real dice", "As seated", "close")),
        *(("settings", "Light"), ("table", "Ola"), ("logbook", "Players"), ("ante", "+")),
    ],
)
async def test_no_control_moves_because_it_was_tapped(name, label):
    async with scene(name, PHONES[0]) as person:
        spot = person.find(label)
        before = person.app.screen.get_widget_at(*spot)[0].region
        await person.click(spot)
        assert person.app.screen.get_widget_at(*spot)[0].region.y == before.y


@pytest.mark.parametrize("label", ["At the pub", "Add player", "Add computer"])
async def test_nor_does_one_move_on_a_form_that_is_not_scrolled_to_its_end(label):
    async with launched(size=PHONES[1]) as person:
        scroller, spot = person.app.screen.query_one("#scroller"), person.find(label)
        assert scroller.scroll_y < scroller.max_scroll_y
        await person.click(spot)
        assert person.find(label)[1] == spot[1], person.text


async def test_a_line_to_pay_tells_its_payee_from_a_namesake_who_is_in_no_line():
    names = ["Anne-Margrethe Hansen", "Kristoffer Andreas", "Kristoffer Andersen"]
    at_the_pub(names, 2, 9, 2, 9, 2, 2, 9, 2, 2)
    async with launched("--resume", size=PHONES[0]) as person:
        await person.press("t", "b")
        assert debts() == [("Anne-Margrethe Hansen", "Kristoffer Andreas", 3)]
        assert "pays Kristoffer And…" not in person.text
