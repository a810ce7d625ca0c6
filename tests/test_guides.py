"""Each test does what a guide says, and quotes it, so that neither can change alone."""

from pathlib import Path

import pytest

from ship_tui.game import Level, Phase
from ship_tui.text import device
from tests.nights import debts, paid, restarted, won
from tests.storage.helpers import latest
from tests.ui.person import launched

DOCS = Path(__file__).parent.parent / "docs"
FIVE = ["Ada", "Bo", "Cy", "Di", "Ed"]


def guide(page, person=None):
    """Return a function that checks a quotation, and then presses keys or clicks **labels**."""
    text = " ".join((DOCS / page).read_text(encoding="utf-8").split())

    async def follow(quotation, *steps):
        assert quotation in text
        for step in steps:
            await (person.click(step.strip("*")) if "**" in step else person.press(step))

    return follow


async def test_playing_at_home():
    async with launched() as person:
        follow = guide("playing-at-home.md", person)
        await follow("Type the first player's name, and press Enter. Do the same", *"Ada\nBo\n")
        await follow("Press Enter once more, in the empty row, to start a game of ten", "enter")
        assert (person.state.names, person.state.rules.rounds) == (("Ada", "Bo"), 10)
        person.load_dice("66", "11", "62211", "5412", "63", "65433", *["11223"] * 3)
        await follow("Press Space to roll for one player, or `a` to roll for everyone.", " ", "a")
        await follow("Press Space to roll.", " ")
        await follow("If you still lack any of the three, press Space again.", " ")
        await follow("you can press `r` to roll both again", "r")
        await follow("The next player presses Space to take the cup and roll.", " ")
        await follow("Press Enter to *stand*", "enter")
        await follow("press `u` before the next player rolls.", "u")
        assert person.state.totals == (9, 0)
        await follow("Press `y` if you want the move back again.", "y")
        await follow("press `t` to open the **Table** screen.", "t")
        await follow("Choose **Add player**", "**Add player**", *"Cy\n")
        await follow("press `w`, and they will play last in this round.", "w")
        assert person.state.waiting == (2, 0)
        await follow("Press `q` to quit", "q")
    async with launched() as person:
        follow = guide("playing-at-home.md", person)
        await follow("choose **Continue**.", "**Continue**")
        await follow("press `t` and choose **Last round** or **End now**.", "t", "**End now**")
        await person.say_yes()
        assert person.state.totals == (9, 6, 6)
        await follow("Press `r` for a rematch", "r")
        assert person.state.phase is Phase.ROLL_OFF


async def test_playing_alone():
    async with launched() as person:
        follow = guide("playing-at-home.md", person)
        await follow("type your name and press F4 (**Alone**).", *"Ada", "f4", "enter")
        assert person.state.setup.players == (("Ada", None), ("Mate", Level.MATE))
        await follow("Choose **Alone**, and then **Today's voyage**.", *"sn", "**Today's voyage**")
        assert person.state.setup.voyage


@pytest.mark.parametrize("currency", ["kr", ""])
async def test_keeping_a_pub_night(currency):
    async with launched() as person:
        follow = guide("pub-night.md", person)
        await follow("in which people sit, with Enter after each.", *"\n".join(FIVE), "enter")
        await follow("Press F3 (**At the pub**).", "f3")
        await follow("Type the ante that you play for, such as `20`", *"20")
        await follow("type its currency after it, as in `20 kr`.", *f" {currency}".rstrip())
        await follow("Choose **Start**.", "**Start**")
        rules = person.state.rules
        assert (list(person.state.names), rules.ante, rules.currency) == (FIVE, 20, currency)
        await follow("type their cargo and press Enter, or click the number.", *"9\n", "**4**")
        await follow("Press `u` to undo it, and type it again.", "u", *"5\n")
        await follow("Press `w`, and they will play last in this round.", "w", *"0\n0\n7\n")
        assert person.state.scores == ((9,), (5,), (7,), (0,), (0,))
        await follow("Press `c`, choose the score with the arrow keys", "c", *"11\n")
        await follow("To stop at once, choose **End now**", "t", "**End now**")
        await person.say_yes()
        await follow("Press `b` on the scoreboard", "b")
        await follow("select it and press Space to tick it.", " ")
        assert (paid(), len(debts())) == ([("Ada", "Cy", 20)], 3)
        await follow("If you tick the wrong line, press `u`.", "u")
        assert paid() == []


async def test_following_a_season():
    service = restarted()
    for day in 1, 8, 15:
        won(service, day, "Gro", "Berit", 50)
    async with launched() as person:
        follow = guide("pub-night.md", person)
        await follow("Press `l` on the setup screen to open the logbook, and then `m`", "l", "m")
        await follow("To leave a night out, or to add one, select it and press Space.", " ")
        await follow("Choose **Combine**. **Settle up** opens on the combined tab", "**Combine**")
        assert [len(tab.nights) for tab in service.history.books().tabs] == [2, 1]
        await follow("combined the wrong nights, choose **Take back**", "**Take back**")
        assert len(service.history.books().tabs) == 3


async def test_playing_on_a_phone(monkeypatch):
    monkeypatch.setattr(device, "_touch", True)
    async with launched("--rounds", "1", "--order", "seated", size=(42, 36)) as person:
        follow = guide("phone.md", person)
        await person.click("Start")
        await follow("**Settings** is on the **Table** screen.", "**Table**", "**Settings**")
        await person.click("Done")
        await person.click("Back")
        await follow("The large button at the bottom always does the next thing.")
        for _ in range(8):
            if not person.state.winners:
                await person.click((8, 31))
        assert person.state.winners


async def test_playing_in_lines_of_text(play):
    follow = guide("plain.md")
    await follow("Type one name on each line, or `computer` for a computer player, and finish with")
    await follow("Type `undo` to remove the latest name.")
    await follow("type the faces of each roll, as `65431` or `6 5 4 3 1`.")
    await follow("To correct Ada's latest turn to 12, type `correct Ada 12`")
    names = "pub|ante 10 kr|Ada|Typo|undo|Bo|computer|mate|"
    play("", f"{names}|65431|stand|6 5 4 3 1|stand|0|correct Ada 12|quit")
    state = latest().state
    assert (state.names, state.scores) == (("Ada", "Bo", "Mate"), ((12,), (4,), (0,)))
    assert (state.rules.ante, state.rules.currency) == (10, "kr")
