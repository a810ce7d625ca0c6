"""Counts what three people press and read in a game of ten rounds."""

import os
import re
from math import inf
from unittest import mock

from ship_tui.analysis.forecast import choose
from ship_tui.game import Level, Phase
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.widgets import round_sheet
from ship_tui.ui.widgets.commentary import Commentary
from tests.ui.person import launched


def _key(person):
    """They roll off together, choose as a Mate would, and otherwise follow the large button."""
    state = person.state
    if not state.roll_off.settled:
        return "a"
    if state.phase is Phase.TURN and state.turn.choosing:
        return "r" if choose(Level.MATE, state).reroll else "enter"
    return re.search(r"\((Space|Enter)\)", person.lines[-3])[1].lower()


def _lines_under_the_dice(person):
    region = person.app.screen.query_one(Commentary).region
    return person.lines[region.y : region.bottom]


async def presses_and_words(seed, data):
    """Return the presses to the result, those to the end of the last round, and the words.

    The words are all those under the dice and on banners, counted again after every press.
    """
    to_result = inf
    presses, words, flags = 0, 0, ["-p", "Ada", "-p", "Bo", "-p", "Cy", "--seed", str(seed)]
    with (
        mock.patch.dict(os.environ, XDG_DATA_HOME=str(data)),
        mock.patch.object(Canvas, "plaque", autospec=True, side_effect=Canvas.plaque) as plaque,
        mock.patch.object(round_sheet, "proclaim", side_effect=round_sheet.proclaim) as banner,
    ):
        async with launched(*flags, "--lang", "en") as person:
            while not person.state.winners:
                banners = {call.args[2] for call in plaque.call_args_list}
                banners.update(line for call in banner.call_args_list for line in call.args[2])
                shown = " ".join([*_lines_under_the_dice(person), *banners])
                words += sum(any(map(str.isalnum, word)) for word in shown.split())
                plaque.reset_mock()
                banner.reset_mock()
                if "See the result" in person.text:
                    to_result = min(to_result, presses + 1)
                await person.press(_key(person))
                presses += 1
    return min(to_result, presses), presses, words
