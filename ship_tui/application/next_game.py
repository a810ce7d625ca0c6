"""Suggests who plays the next game, and who starts it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ship_tui.application.seating import as_typed, named
from ship_tui.game import Level, Player, Setup, State, voyage
from ship_tui.game.names import name_key
from ship_tui.game.setup import PLAYERS
from ship_tui.ledger.nights import tonight
from ship_tui.summary import Entry, Summary, company, one_on_one, summary_of

_NEXT_LEVEL = dict[Level | None, Level](pairwise(Level))


def next_level(state: State) -> Level | None:
    """Return the level to offer someone who has just beaten a computer, alone and unaided."""
    return _earned(summary_of(state)) if state.winners and len(state.totals) == 2 else None


def _earned(game: Summary) -> Level | None:
    pair = game.one_on_one
    return _NEXT_LEVEL.get(pair[1].level) if pair and pair[0].winner > pair[1].winner else None


def level_to_offer(last: Setup, recent: Sequence[Entry]) -> Level | None:
    """Return the next level, if the latest game was a win against the last setup's computer."""
    game = next((entry.summary for entry in recent if not entry.terms.voyage), None)
    if game and {(seat.name, seat.level) for seat in game.players} == set(last.players):
        return _earned(game)
    return None


def regulars(last: Setup, recent: Sequence[Entry]) -> tuple[Player, ...]:
    """Return the last game's players. On a later night, those who went home early are back."""
    players = list(last.players)
    if level := level_to_offer(last, recent):
        return named([p._replace(level=p.level and level) for p in as_typed(players)])
    night = recent[0].night if recent else None
    for game in (e.summary for e in recent if e.summary and e.night == night != tonight()):
        if len(company(game) & {name_key(player.name) for player in players}) < PLAYERS[0]:
            continue
        for seat in (seat for seat in game.people if seat.left or seat.level):
            seated = [name_key(player.name) for player in players]
            if (key := name_key(seat.name)) in seated:
                players[seated.index(key)] = Player(seat.name)
            elif len(players) < PLAYERS[-1]:
                players.insert(seat.player, Player(seat.name))
    return tuple(players)


def todays_voyage(name: str) -> Setup:
    """Raises `InvalidSetup` for a bad name."""
    return Setup(named([Player(name), Player("", Level.ADMIRAL)]), voyage.RULES, voyage=tonight())


def taking_turns(setup: Setup, last: Setup | None) -> Setup:
    """Alone, the person starts, unless they started the last game."""
    if setup.first is None or not (pair := one_on_one(setup.players)):
        return replace(setup, first=None)
    started_last = last and last.first is not None and not last.players[last.first].level
    return replace(setup, first=setup.players.index(pair[bool(started_last)]))
