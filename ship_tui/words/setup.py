"""The sentence that says what game will begin."""

from ship_tui.game import Setup
from ship_tui.i18n import _, listed, ngettext
from ship_tui.words.rules import coins, house_rules_of, level_name, total

_MOST_NAMES = 3


def what_begins(setup: Setup, most_letters: int = 40) -> str:
    rules = setup.rules
    names = [
        f"{name} ({level_name(level).lower()})" if level and level_name(level) != name else name
        for name, level in setup.players
    ]
    who = listed(names)
    if len(names) > _MOST_NAMES or len(who) > most_letters:
        who = ngettext("{n} player", "{n} players", len(names))
    if rules.open_end:
        length = _("until closing time") if rules.for_pot else _("until they stop")
    elif rules.target:
        length = _("first to {total}", total=total(rules, rules.target))
    else:
        length = ngettext("{n} round", "{n} rounds", rules.rounds or 0)
    details = [_("real dice")] * setup.real_dice
    if rules.for_pot:
        stake = _("{coins} each a round", coins=coins(rules.ante))
        details.append(stake if rules.ante else _("the house's coin"))
    details += [rule.name.lower() for rule in house_rules_of(rules) if rule.field != "scoring"]
    if not details:
        return _("{who} play {length}.", who=who, length=length)
    return _("{who} play {length}: {details}.", who=who, length=length, details=", ".join(details))
