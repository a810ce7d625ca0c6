"""Which score to correct, from a line such as "Ada 12" or "Ada 12 round 3"."""

import re

from ship_tui.game import State
from ship_tui.game.correction import check_any, finished_turn, latest_round_of
from ship_tui.game.names import MAX_NAME, name_key
from ship_tui.i18n import _
from ship_tui.plain import console, questions, typed
from ship_tui.plain.answers import how_to_correct

# As it is typed, a name may have accents of their own and spaces to spare.
_LONGEST_NAME = 8 * MAX_NAME


def ask_correction(state: State, line: str) -> tuple[int, int, str]:
    """The round, the player and any new score as typed. With no name, it is the latest turn."""
    latest = check_any(state).player
    name, given_score, given_round = _parts(state, line)
    player = typed.named(state.names, name) if name else latest
    if player is None:
        console.say(_("There is no such player."), how_to_correct(state.name(latest)))
        raise questions.Back
    number = latest_round_of(state, player)
    if given_round is not None:
        # Play-offs for earlier pots take up no round number.
        number = given_round + sum(n < given_round for n, _results in state.pot_playoffs)
        number += len(state.playoffs) if state.pot_tied and given_round > state.round else 0
    finished_turn(state, number, player)
    to = "|".join(map(re.escape, ("to", _("to"))))
    return number, player, re.sub(rf"(?i)^(?:{to})\s+", "", given_score)


def _parts(state: State, line: str) -> tuple[str, str, int | None]:
    words = "|".join(map(re.escape, ("round", *_("round, in round").split(", "))))
    # Looking behind keeps a search from going through a run of spaces once for each of them.
    found = re.search(rf"(?i)(?<![\s,])[\s,]*\b(?:{words})\s*(\d{{1,9}})\b[.!]?", line)
    if found and not any(found[0].strip().casefold() in name.casefold() for name in state.names):
        line, number = (line[: found.start()] + line[found.end() :]).strip(), int(found[1])
    else:
        number = None
    # A name may itself end in a number, as "Player 2" does.
    for end in range(min(len(line), _LONGEST_NAME), 0, -1):
        whole_word = not line[end : end + 1].isalnum()
        if whole_word and name_key(line[:end]) in map(name_key, state.names):
            return line[:end], line[end:].strip(" ,:="), number
    name = re.split(r"(?<![\s,:=])[\s,:=]*[-+]?\d", line)[0]
    return name, line[len(name) :].strip(" ,:="), number
