"""The setup screen's words for a game that will begin, and for earlier groups of players."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len

from ship_tui.game import Setup
from ship_tui.game.house_rules import in_force
from ship_tui.i18n import _, listed, ngettext
from ship_tui.text.rules import level_name, total

_MOST_NAMES = 3


def what_begins(setup: Setup) -> list[str]:
    """Describe the game, in versions from longest to shortest."""
    rules = setup.rules
    if setup.voyage:
        return [_("{name} sails today's voyage against the Admiral.", name=setup.players[0].name)]
    if rules.open_end:
        length = _("until closing time") if rules.for_pot else _("until they stop")
    elif rules.target:
        length = _("first to {total}", total=total(rules, rules.target))
    else:
        length = ngettext("{n} round", "{n} rounds", rules.rounds or 0)
    stakes = [_("real dice")] if setup.real_dice else []
    if rules.for_pot:
        ante = _("{coins} each a round", coins=total(rules, rules.ante))
        stakes.append(ante if rules.ante else _("the house's coin"))

    def said(who: str, house: list[str]) -> str:
        if details := ", ".join(stakes + house):
            return _("{who} play {length}: {details}.", who=who, length=length, details=details)
        return _("{who} play {length}.", who=who, length=length)

    names = [
        f"{name} ({level_name(level).lower()})" if level and level_name(level) not in name else name
        for name, level in setup.players
    ]
    house = [_(each.name).lower() for field, each in in_force(rules).items() if field != "scoring"]
    counted = ngettext("{n} player", "{n} players", len(names))
    return [
        said(listed(names) if len(names) <= _MOST_NAMES else counted, house),
        said(counted, house),
        said(counted, [_("house rules")] if house else []),
    ]


def table_labels(tables: Sequence[Sequence[str]], width: int) -> list[str]:
    """Label each table with whole names, or with "" if it cannot be told from an earlier one."""
    tables_of = Counter(name for table in tables for name in table)
    found: list[str] = []
    for table in tables:
        # The names that the other tables lack say the most.
        names = sorted(table, key=tables_of.__getitem__)
        shorter = (f"{', '.join(names[:n])} +{len(names) - n}" for n in range(len(names))[:0:-1])
        label = next((each for each in (", ".join(table), *shorter) if cell_len(each) <= width), "")
        found.append("" if label in found else label)
    return found
