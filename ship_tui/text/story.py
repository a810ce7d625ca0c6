"""One true line about a finished game."""

from ship_tui.game import State
from ship_tui.game.turn import BEST_CARGO
from ship_tui.i18n import _, ngettext

_A_COMEBACK = 8


def story(state: State) -> str:
    """The most remarkable thing about the winner's game."""
    if len(state.winners) > 1:
        return _("Nothing could part them.")
    if state.playoffs:
        return _("It took a play-off to settle it.")
    winner = state.winners[0]
    scores = state.scores[winner]
    behind = [] if state.rules.for_pot else _behind_after_each_round(state, winner)
    if max(behind, default=0) >= _A_COMEBACK:
        return _("A comeback from {n} points behind!", n=max(behind))
    if twelves := scores.count(BEST_CARGO):
        return ngettext("With {n} full hold of 12.", "With {n} full holds of 12.", twelves)
    if pots := sum(winner in takers for takers in state.takers):
        return ngettext("Took {n} pot.", "Took {n} pots.", pots)
    if len(behind) > 1 and behind[-2] > 0:
        return _("Snatched in the very last round!")
    if len(behind) > 2 and max(behind) < 0:
        return _("In the lead after every round.")
    sailed = len(scores) - scores.count(0)
    return _("Turns that sailed: {sailed} of {turns}.", sailed=sailed, turns=len(scores))


def _behind_after_each_round(state: State, winner: int) -> list[int]:
    """From the winner's first round on. A lead counts as less than 0."""
    totals, behind = dict[int, int](), []
    for results in state.rounds:
        for player, score, _found in results:
            totals[player] = totals.get(player, state.head_starts[player]) + score
        rivals = [total for p, total in totals.items() if p != winner]
        if winner in totals and rivals:
            behind.append(max(rivals) - totals[winner])
    return behind
