"""Asking how the table is to change."""

from ship_tui.evening.session import Session
from ship_tui.game import EndNow, HandOver, Join, LastRound, Leave, Level, Player, Rename, State
from ship_tui.game.moves import TableChange
from ship_tui.game.names import clean_name
from ship_tui.i18n import _
from ship_tui.plain import console, questions, typed
from ship_tui.words import prompts, spoken
from ship_tui.words.answers import CHANGES, Answer, word
from ship_tui.words.commentary import sentences


def ask_change(session: Session, answer: Answer, name: str) -> TableChange:
    """`answer` is the table or one of its changes, and `name` is whatever was typed after it."""
    state = session.game.state
    if answer is Answer.TABLE:
        answer, name = _ask_which(state)
    if answer is Answer.RENAME:
        player = questions.which_player(_("Who gets a new name?"), state, state.order, name)
        new = questions.ask(_("Type a new name for {name}.", name=state.name(player)))
        return Rename(player, clean_name(new))
    if answer is Answer.LAST_ROUND:
        return LastRound()
    session.check_table_can_change()
    match answer:
        case Answer.ADD:
            return Join(_newcomer(state, name))
        case Answer.LEAVE:
            return Leave(questions.which_player(_("Who leaves?"), state, state.at_table, name))
        case Answer.HAND_OVER:
            player = questions.which_player(_("Whose seat?"), state, state.at_table, name)
            question = _("Who plays for {name}?", name=state.name(player))
            return HandOver(player, questions.which_kind(question, None, *Level))
    return EndNow(split=True)


def _ask_which(state: State) -> tuple[Answer, str]:
    console.say(spoken.company(state))
    while True:
        answer, name = typed.read(questions.ask(prompts.table_changes()))
        if answer and is_change(answer, name):
            return answer, name
        console.say(prompts.not_known())


def is_change(answer: Answer | None, rest: str) -> bool:
    """Only a change that concerns one player takes a name after it."""
    return answer in CHANGES and not (rest and answer in (Answer.LAST_ROUND, Answer.END_NOW))


def _newcomer(state: State, name: str) -> Player:
    how = _("Type a name, or {computer}.", computer=word(Answer.COMPUTER))
    name = name or questions.ask(sentences(_("Who is joining?"), how))
    return questions.computer(name, state.setup.players) or Player(clean_name(name))
