"""Makes up names for unnamed players."""

from collections.abc import Sequence
from itertools import count

from ship_tui.game import Player
from ship_tui.game.names import clean_name, name_key
from ship_tui.i18n import _
from ship_tui.text.rules import level_name, sailor_names


def sailor_name(taken: Sequence[Player]) -> str:
    keys, sailors = {name_key(player.name) for player in taken}, sailor_names()
    names = (f"{name} {n}".removesuffix(" 1") for n in count(1) for name in sailors)
    return next(name for name in names if name_key(name) not in keys)


def named(typed: Sequence[Player]) -> tuple[Player, ...]:
    """Clean the names, and give each blank one a unique name."""
    players = [Player(clean_name(name), level) for name, level in typed]
    taken = {name_key(player.name) for player in players}
    for seat, (name, level) in enumerate(players):
        if name:
            continue
        for n in count(1 if level else seat + 1):
            name = f"{level_name(level)} {n}".removesuffix(" 1") if level else _("Player {n}", n=n)
            if name_key(name) not in taken:
                break
        taken.add(name_key(name))
        players[seat] = Player(name, level)
    return tuple(players)


def as_typed(players: Sequence[Player]) -> list[Player]:
    """Blank the made-up names again, so that typing replaces them."""
    blanks = [Player("", player.level) for player in players]
    seats = zip(players, blanks, named(blanks), strict=True)
    return [blank if player == made_up else player for player, blank, made_up in seats]
