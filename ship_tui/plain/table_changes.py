"""Asks for the details of a table change."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeGuard, TypeVar

from ship_tui.application.digits import new_ante
from ship_tui.application.history import History
from ship_tui.application.session import Session
from ship_tui.game import HandOver, Join, Level, Player, Rename, Reseat, State
from ship_tui.game.errors import BadName, NoAnte
from ship_tui.game.moves import TableChange
from ship_tui.game.names import clean_name, name_key
from ship_tui.game.table_changes import check_between_turns
from ship_tui.i18n import _
from ship_tui.plain import console, descriptions, prompts, questions, typed
from ship_tui.plain.answers import Answer, Command, how_to_seat, word
from ship_tui.text import table_commands as table
from ship_tui.text.commentary import sentences
from ship_tui.text.problems import setup_problem
from ship_tui.text.table_commands import TableCommand

Named = TypeVar("Named", Rename, Join)


def make(session: Session, history: History, command: TableCommand, given: str) -> None:
    """Ask for what the change needs, and make it. `given` was typed after the command."""
    ready = session.game.state.between_turns()
    if command not in (table.RENAME, table.LAST_ROUND):
        # A refusal must come before any question about who.
        check_between_turns(ready)
    change = _ask_details(session, history, command, given)
    if error := session.why_not(change):
        raise error
    if isinstance(change, Rename) and (question := history.rename_question(session, change)):
        questions.confirm(question, told_anyway=True)
    elif command.question:
        questions.confirm(command.question(ready, change))
    session.change_table(change)


def _ask_details(
    session: Session, history: History, command: TableCommand, given: str
) -> TableChange:
    state = session.game.state

    def who() -> int:
        allowed = [p for p in state.order if not session.why_not(command.for_player(state, p))]
        return questions.which_player(_(command.who), state, allowed or state.at_table, given)

    match command:
        case table.RENAME:
            name = state.name(player := who())
            console.say(table.about_renaming(name, history.earlier(session)))
            ask = partial(questions.ask_name, _("Type a new name for {name}.", name=name))
            return _until_valid(session, lambda: Rename(player, clean_name(ask())))
        case table.ADD if given:
            return Join(_newcomer(state, given))
        case table.ADD:
            return _until_valid(session, lambda: Join(_newcomer(state, "")))
        case table.ANTE if not state.rules.ante:
            raise NoAnte
        case table.ANTE:
            return new_ante(state, given or questions.ask(_("What is the new ante?")))
        case table.HAND_OVER:
            question = _("Who plays for {name}?", name=state.name(player := who()))
            return HandOver(player, questions.which_kind(question, None, *Level))
        case table.SEAT:
            return _new_seat(state, given)
    return command.for_player(state, who() if command.who else state.turn.player)


def _until_valid(session: Session, ask: Callable[[], Named]) -> Named:
    """A bad name is asked for again, so that the next try is not taken for a move."""
    while isinstance(error := session.why_not(change := ask()), BadName):
        console.say(setup_problem(error))
    return change


def _new_seat(state: State, line: str) -> Reseat:
    """Parse "Di after Ada" or "Di first", and ask for what is missing."""
    after = "|".join(map(re.escape, ("after", *_("after, behind").split(", "))))
    first = "|".join(map(re.escape, ("first", _("first"))))
    found = list(re.finditer(rf"(?i)(?<![\s,])[\s,]+(?:(?:{after})\b|({first})[.!]?$)", line))
    # A name may itself hold one of those words.
    known = [each for each in found if name_key(line[: each.start()]) in map(name_key, state.names)]
    split = next(iter(known or found), None)
    name, neighbour = (line[: split.start()], line[split.end() :].strip()) if split else (line, "")
    if not split:
        console.say(how_to_seat(*(state.name(state.at_table[n]) for n in (-1, 0))))
    player = questions.which_player(_(table.SEAT.who), state, state.at_table, name)
    if split and split[1]:
        return Reseat(player, None)
    others = [other for other in state.at_table if other != player]
    question = _("Who does {name} sit after?", name=state.name(player))
    return Reseat(player, questions.which_player(question, state, others, neighbour))


def ask_which(state: State) -> tuple[TableCommand, str]:
    console.say(descriptions.company(state))
    line = questions.ask(question := prompts.table_changes(state))
    while True:
        answer, name = typed.read(line)
        if is_change(answer, name):
            return answer, name
        line = questions.ask_again(question, typed.meant(line, table.COMMANDS))


def is_change(answer: Command | None, rest: str) -> TypeGuard[TableCommand]:
    """Only a change that needs details takes anything after it."""
    return isinstance(answer, TableCommand) and bool(not rest or answer.who or answer.trial)


def _newcomer(state: State, name: str) -> Player:
    how = _("Type a name, or {computer}.", computer=word(Answer.COMPUTER))
    name = name or questions.ask_name(sentences(_("Who is joining?"), how), Answer.COMPUTER)
    return questions.computer(name, state.setup.players) or Player(clean_name(name))
