"""Asks for the details of a table change."""

import re
from collections.abc import Callable
from typing import Literal, TypeGuard, TypeVar, assert_never

from ship_tui.application.digits import new_ante
from ship_tui.application.history import History
from ship_tui.application.session import Session
from ship_tui.game import (
    EndNow,
    HandOver,
    Join,
    LastRound,
    Leave,
    Level,
    PassTo,
    Player,
    Rename,
    Reseat,
    SitOut,
    State,
)
from ship_tui.game.errors import BadName, NoAnte
from ship_tui.game.moves import TableChange
from ship_tui.game.names import clean_name, name_key
from ship_tui.game.table_changes import check_between_turns
from ship_tui.i18n import _
from ship_tui.plain import console, descriptions, prompts, questions, typed
from ship_tui.plain.answers import CHANGES, Answer, Change, how_to_seat, word
from ship_tui.text.commentary import sentences
from ship_tui.text.problems import setup_problem
from ship_tui.text.questions import renaming_a_seat
from ship_tui.text.table_news import about_renaming

Named = TypeVar("Named", Rename, Join)


def ask_change(
    session: Session, history: History, answer: Change | Literal[Answer.TABLE], name: str
) -> TableChange:
    """Ask for whatever the change needs. `name` is what was typed after the answer."""
    state = session.game.state
    if answer not in (Answer.TABLE, Answer.RENAME, Answer.LAST_ROUND):
        # A refusal must come before any question about who.
        check_between_turns(state.between_turns())
    match answer:
        case Answer.TABLE:
            return ask_change(session, history, *_ask_which(state))
        case Answer.RENAME:
            return _ask_rename(session, history, name)
        case Answer.LAST_ROUND:
            return LastRound()
        case Answer.END_NOW:
            return EndNow()
        case Answer.ADD:
            if name:
                return Join(_newcomer(state, name))
            return _until_valid(session, lambda: Join(_newcomer(state, "")))
        case Answer.LEAVE:
            return Leave(questions.which_player(_("Who leaves?"), state, state.at_table, name))
        case Answer.SIT_OUT:
            return SitOut(questions.which_player(_("Who sits out?"), state, state.at_table, name))
        case Answer.ANTE:
            if not state.rules.ante:
                raise NoAnte
            return new_ante(state, name or questions.ask(_("What is the new ante?")))
        case Answer.HAND_OVER:
            player = questions.which_player(_("Whose seat?"), state, state.at_table, name)
            question = _("Who plays for {name}?", name=state.name(player))
            return HandOver(player, questions.which_kind(question, None, *Level))
        case Answer.NEXT:
            ready = state.between_turns()
            to_play = ready.waiting or [ready.turn.player]
            return PassTo(questions.which_player(_("Who gets the cup?"), state, to_play, name))
        case Answer.SEAT:
            return _new_seat(state, name)
        case _:
            assert_never(answer)


def _ask_rename(session: Session, history: History, name: str) -> Rename:
    state = session.game.state
    player = questions.which_player(_("Who gets a new name?"), state, state.order, name)
    console.say(about_renaming(state.name(player), history.earlier(session)))
    question = _("Type a new name for {name}.", name=state.name(player))
    rename = _until_valid(session, lambda: Rename(player, clean_name(questions.ask_name(question))))
    merges = history.merges(session, rename)
    if new_debts := history.debts_from_renaming_a_seat(session, rename):
        questions.confirm(renaming_a_seat(state.name(player), rename.name, merges, new_debts))
    else:
        console.say(merges)
    return rename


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
    player = questions.which_player(_("Who changes seats?"), state, state.at_table, name)
    if split and split[1]:
        return Reseat(player, None)
    others = [other for other in state.at_table if other != player]
    question = _("Who does {name} sit after?", name=state.name(player))
    return Reseat(player, questions.which_player(question, state, others, neighbour))


def _ask_which(state: State) -> tuple[Change, str]:
    console.say(descriptions.company(state))
    while True:
        answer, name = typed.read(questions.ask(prompts.table_changes(state)))
        if is_change(answer, name):
            return answer, name
        console.say(prompts.not_known())


def is_change(answer: Answer | None, rest: str) -> TypeGuard[Change]:
    """Only a change that concerns one player takes a name after it."""
    return answer in CHANGES and not (rest and answer in (Answer.LAST_ROUND, Answer.END_NOW))


def _newcomer(state: State, name: str) -> Player:
    how = _("Type a name, or {computer}.", computer=word(Answer.COMPUTER))
    name = name or questions.ask_name(sentences(_("Who is joining?"), how), Answer.COMPUTER)
    return questions.computer(name, state.setup.players) or Player(clean_name(name))
