"""Follow-up questions that the player can back out of."""

import sys
from collections.abc import Sequence

from ship_tui.application import digits
from ship_tui.application.seating import new_computer
from ship_tui.game import Level, Player, State
from ship_tui.game.names import name_key
from ship_tui.i18n import _, one_of
from ship_tui.plain import console, prompts, typed
from ship_tui.plain.answers import Answer, word
from ship_tui.text.commentary import sentences
from ship_tui.text.questions import Question


class Back(Exception):
    """The question was left unanswered, and nothing changes."""


def ask(question: str, about: str = "") -> str:
    return _unless_leaving(line_for(prompts.or_back(question), about=about))


def ask_again(question: str, meant: str, about: str = "") -> str:
    """Follow up an answer that was not known. Yes to a near miss gives what was `meant`."""
    if not meant:
        console.say(prompts.not_known())
        return ask(question, about)
    line = _unless_leaving(line_for(prompts.not_known(meant), about=question))
    return meant if typed.is_yes(line) else line


def line_for(question: str, names: Sequence[str] = (), about: str = "") -> str:
    """Ask, and answer `help` and `quit` meanwhile, unless that is one of the `names`."""
    while name_key(line := console.ask(question)) not in map(name_key, names):
        if typed.only(line) is Answer.QUIT:
            raise console.Quit
        if typed.read(line).answer is not Answer.HELP:
            break
        console.say(sentences(question, about, _("Type {word} to stop.", word=word(Answer.QUIT))))
    return line


def confirm(question: Question, told_anyway: bool = False) -> None:
    """Raise `Back` unless the answer is yes. A script is asked only about money."""
    if not (sys.stdin.isatty() or question.is_about_money):
        console.say(question.detail if told_anyway else "")
        return
    console.say(question.text, *question.detail.splitlines())
    line = ask(_("Type {answers}.", answers=_("yes")))
    if not typed.is_yes(line):
        console.say(_("Nothing was changed."))
        raise Back


def ask_name(question: str, *also: Answer) -> str:
    """Ask until the line is neither a score nor a command, other than those in `also`."""
    while True:
        if digits.score(line := ask(question)) is not None:
            console.say(_("That is a score, and not a name."))
        elif typed.is_command(line) and typed.only(line) not in also:
            console.say(prompts.no_name())
        else:
            return line


def _unless_leaving(line: str) -> str:
    if typed.only(line) in (Answer.BACK, Answer.UNDO) or not line:
        raise Back
    return line


def which_player(question: str, state: State, players: Sequence[int], given: str) -> int:
    """Ask for one of `players`. Any other is returned too, for the game to refuse."""
    names = [state.name(player) for player in players]
    question = sentences(question, _("Type {answers}.", answers=one_of(names)))
    while True:
        line = given or line_for(prompts.or_back(question), state.names)
        # A name comes before a word, as someone may be called Back.
        if name_key(line) not in map(name_key, state.names) and typed.is_command(
            _unless_leaving(line)
        ):
            console.say(prompts.no_name())
        elif (player := typed.named(state.names, line, players)) is not None:
            return player
        else:
            near = typed.nearest(line, names)
            nearest = near and _("The nearest name is {name}.", name=near)
            console.say(sentences(_("There is no such player."), nearest))
        if given:
            # The next line may well be a score, and must not be taken for a name.
            raise Back


def which_kind(question: str, *levels: Level | None, given: str = "") -> Level | None:
    options = typed.kinds(*levels)
    question = sentences(question, _("Type {answers}.", answers=one_of(options)))
    if not given:
        console.say(prompts.levels())
    line = given or ask(question, prompts.levels())
    while not (name := typed.kind(line, options)):
        line = ask_again(question, typed.nearest(line, options), prompts.levels())
    return options[name]


def computer(line: str, seated: Sequence[Player]) -> Player | None:
    """Parse "computer" or "computer mate". Any other line gives None."""
    answer, level = typed.read(line)
    if answer is not Answer.COMPUTER or (level and not typed.kind(level, typed.kinds(*Level))):
        return None
    return new_computer(which_kind(_("Which computer?"), *Level, given=level), seated)
