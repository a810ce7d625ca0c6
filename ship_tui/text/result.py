"""Words a finished game's result and records."""

from collections.abc import Iterable, Sequence
from datetime import date

from ship_tui.game import Level, State
from ship_tui.game.names import name_key
from ship_tui.game.turn import BEST_CARGO
from ship_tui.i18n import _, amount, ngettext
from ship_tui.ledger.nights import wins
from ship_tui.stats.players import lasting_score, personal_bests, streak
from ship_tui.stats.records import records as all_records
from ship_tui.summary import Entry, Seated, summary_of
from ship_tui.text.commentary import margin, sentence, sentences, verdict
from ship_tui.text.money import game_alone
from ship_tui.text.records import announcement
from ship_tui.text.rules import level_habit, level_name, up_or_down

_A_COMEBACK = 8


def nights_wins(state: State, night: Iterable[Entry], tonight: bool) -> str:
    tally = ", ".join(f"{name}\u00a0{n}" for name, n in wins(summary_of(state), night).items())
    if not tally:
        return ""
    return (
        _("Wins tonight: {wins}", wins=tally)
        if tonight
        else _("Wins that night: {wins}", wins=tally)
    )


def records(game: Entry, games: Sequence[Entry]) -> list[str]:
    """Announce the records that the game has broken, and then the highest personal best."""
    broken = [record for record in all_records(games) if record.was_broken_in(game.id)]
    news = list(map(announcement, broken))
    holders = {key for record in broken if record.rounds for key in record.holders}
    bests = personal_bests(game, (entry for entry in games if entry.id != game.id))
    for name, n, was in [best for best in bests if name_key(best.name) not in holders][:1]:
        news.append(
            _("A personal best for {name}: {n} points, up from {was}.", name=name, n=n, was=was)
        )
    return news


def against(games: Iterable[Entry], person: Seated, computer: Seated) -> str:
    """Word the lasting score against that computer's level, and the present run of wins."""
    own, theirs, run = lasting_score(games, person.name, computer.level)
    if not (own or theirs):
        return ""
    wins = f"{person.name}\u00a0{own}, {computer.name}\u00a0{theirs}"
    score = _("Wins in all: {wins}.", wins=wins)
    if abs(run) < 2:
        return score
    name = (person if run > 0 else computer).name
    return sentences(score, _("{name} has won {n} in a row!", name=name, n=abs(run)))


def voyage_so_far(voyages: Sequence[Entry], night: date) -> str:
    """Say the streak, and whether it has that night's voyage."""
    days = streak(voyages, night)
    if any(entry.finished and entry.terms.voyage == night for entry in voyages):
        return ngettext("Today's voyage is done.", "Voyage streak: {n} days, with today's.", days)
    return voyage_streak(days)


def voyage_streak(days: int) -> str:
    return ngettext("Voyage streak: {n} day.", "Voyage streak: {n} days.", days) if days else ""


def challenge(level: Level) -> str:
    return _(
        "Are you ready for the {level}? It {habit}.",
        level=level_name(level),
        habit=level_habit(level),
    )


def for_a_chat(state: State) -> list[str]:
    def total(player: int) -> str:
        gone = " (" + _("left") + ")" if player in state.left else ""
        figure = (up_or_down if state.rules.ante else amount)(state.totals[player])
        return f"{state.name(player)} {figure}{gone}"

    lines = [
        sentences(_("Ship, Captain and Crew."), f"{verdict(state)}, {margin(state)}."),
        ", ".join(map(total, state.places)),
        *game_alone(state),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines]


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
