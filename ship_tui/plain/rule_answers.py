"""The rules that can be typed among a new game's names."""

import re

from ship_tui.application.draft import Draft
from ship_tui.game import InvalidSetup, Scoring
from ship_tui.game.errors import AnteAndTarget, NeedsAnte
from ship_tui.game.house_rules import HOUSE_RULES, HouseRule, Need, Option
from ship_tui.game.rules import ROUNDS, TARGETS
from ship_tui.i18n import _, one_of
from ship_tui.plain import console, descriptions, typed
from ship_tui.plain.answers import Answer, word
from ship_tui.text import table_commands as table
from ship_tui.text.commentary import sentence
from ship_tui.text.numbers import read_ante, read_currency, read_number
from ship_tui.text.problems import setup_problem

_LENGTHS = {Answer.ROUNDS: ("rounds", ROUNDS), Answer.TARGET: ("target", TARGETS)}


def take(draft: Draft, line: str) -> bool:
    """If the line gives a rule, set it or say what is wrong, and read out the rules."""
    try:
        if not _set(draft, re.sub(r"^(\d+)\s+(\w+)$", r"\2 \1", line)):
            return False
    except InvalidSetup as error:
        console.say(setup_problem(error))
    else:
        console.say(descriptions.game_rules(draft))
    return True


def _set(draft: Draft, line: str) -> bool:
    if found := typed.house_rule(line):
        _set_house_rule(draft, *found)
        return True
    match typed.read(line):
        case (Answer.ROUNDS | Answer.TARGET) as answer, rest if not rest[:1].isalpha():
            length, limits = _LENGTHS[answer]
            number = read_number(rest, limits)
            if draft.has_ante and answer is Answer.TARGET:
                raise AnteAndTarget
            draft.set_length(length)
            draft.set_number(str(number))
        case Answer.OPEN_END, "":
            draft.set_length("open_end")
        case Answer.REAL_DICE, "":
            draft.set_real_dice(True)
        case Answer.CURRENCY, rest if rest:
            draft.set_currency(read_currency(rest))
        case table.ANTE, rest if rest:
            read_ante(rest)
            draft.set_ante(rest)
            draft.move_currency()
            draft.set_stake(for_pot=True, with_ante=True)
        case _:
            return False
    return True


def _set_house_rule(draft: Draft, rule: HouseRule, option: Option) -> None:
    if option.need is Need.ANTE and not draft.has_ante:
        raise NeedsAnte
    if option.need is Need.POT:
        draft.set_rule("scoring", Scoring.POT)
    draft.set_rule(rule.field, option.value)
    if draft.chosen(rule) != option:
        console.say(sentence(_(option.need)))


def _examples() -> list[str]:
    house = [_(option.name).lower() for rule in HOUSE_RULES for option in rule.options[1:]]
    lengths = f"{word(Answer.ROUNDS)} 3", f"{word(Answer.TARGET)} 50", word(Answer.OPEN_END)
    return [*lengths, f"{word(table.ANTE)} 10", word(Answer.REAL_DICE), *house]


def meant(name: str) -> str:
    """Return the rule that a name is a near miss of, or ""."""
    # Without an amount, Anne would be one.
    amounts = (Answer.ROUNDS, Answer.TARGET, table.ANTE) if re.search(r"\d", name) else ()
    answer = typed.read(name).answer
    begun = word(answer) if answer in (*_LENGTHS, Answer.OPEN_END, Answer.REAL_DICE) else ""
    return typed.meant(name, amounts) or begun or typed.nearest(name, _examples())


def help() -> str:
    return _("To change the rules, type {answers}.", answers=one_of(_examples()))
