"""Makes up names for unnamed players, and recognises those of known ones."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ship_tui.game import Join, Level, Player, Rename, State
from ship_tui.game.moves import TableChange
from ship_tui.game.names import clean_name, name_key
from ship_tui.i18n import _, in_every_language
from ship_tui.text.rules import level_name


def named(typed: Sequence[Player]) -> tuple[Player, ...]:
    """Clean the names, and give each blank one a unique name. A computer's is its level."""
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


def as_known(state: State, change: TableChange) -> TableChange:
    """Spell a name as the game has it, which would take O'Neil and O’Neil for two people."""

    def spelt(name: str, own_seat: int | None = None) -> str:
        others = [known for seat, known in enumerate(state.names) if seat != own_seat]
        same = (known for known in others if name_key(known) == name_key(name))
        return name if name in others else next(same, name)

    match change:
        case Join(Player(name, level)):
            return Join(Player(spelt(name), level))
        case Rename(player, name):
            return replace(change, name=spelt(name, player))
    return change


def new_computer(level: Level | None, seated: Sequence[Player]) -> Player:
    return named([*seated, Player("", level)])[-1]


def as_typed(players: Sequence[Player]) -> list[Player]:
    """Blank the made-up names again, so that typing replaces them."""
    blanks = [Player("", player.level) for player in players]
    seats = zip(players, blanks, named(blanks), strict=True)
    return [
        blank if player == made_up or _is_called_by_its_level(player) else player
        for player, blank, made_up in seats
    ]


def _is_called_by_its_level(player: Player) -> bool:
    """The language may have changed since it got its name."""
    return bool(player.level and player.name in in_every_language(player.level.title()))
