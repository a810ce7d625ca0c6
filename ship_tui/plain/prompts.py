"""The prompts, each of which names its answers."""

from ship_tui.analysis.turn_plan import Choice
from ship_tui.application import digits
from ship_tui.application.next_game import next_level
from ship_tui.application.next_step import Step, next_step
from ship_tui.game import Cargo, IllegalMove, Level, State, errors
from ship_tui.i18n import _, ngettext, one_of
from ship_tui.plain.answers import Answer, Command, either, word
from ship_tui.text import refusals
from ship_tui.text.commentary import next_player, sentences, warning
from ship_tui.text.rules import die_name, level_habit, level_name
from ship_tui.text.table_commands import ANTE, COMMANDS, LAST_ROUND


def prompt(state: State, choice: Choice | None, by_scores: bool) -> str:
    """Return the prompt. `choice` is a computer's, to be carried out with real dice."""
    turn, name = state.turn, state.name(state.turn.player)
    match next_step(state, by_scores):
        case Step.OVER:
            harder = [Answer.NEXT_LEVEL] if next_level(state) else []
            return _type(
                *harder, Answer.REMATCH, Answer.NEW, Answer.SCORES, Answer.COPY, Answer.QUIT
            )
        case Step.BEGIN | Step.ROLL_OFF:
            return _roll_off(state)
        case Step.PASS:
            return _("Press Enter to pass the cup to {name}.", name=next_player(state))
        case Step.RESULT:
            return _("Press Enter to get the result.")
        case Step.CHOOSE if choice and choice.reroll:
            return faces_for(name, 2 if choice.hold is None else 1)
        case Step.CHOOSE:
            return _("Press Enter to go on.") if choice else _cargo(state)
        case Step.SCORE:
            return _("What did {name} score? Type the score, or else the 5 faces.", name=name)
        case Step.FACES:
            alone = "" if turn.rolls else _("Or type just the turn's score.")
            return sentences(faces_for(name, len(turn.cup)), alone)
    return ngettext(
        "{name}, press Enter to roll {n} die.",
        "{name}, press Enter to roll {n} dice.",
        len(turn.cup),
        name=name,
    )


def faces_for(name: str, count: int) -> str:
    return ngettext(
        "Roll {n} die for {name}, and type the face.",
        "Roll {n} dice for {name}, and type the faces.",
        count,
        name=name,
    )


def _type(*answers: Command) -> str:
    return _("Type {answers}.", answers=either(*answers))


def _roll_off(state: State) -> str:
    if state.roll_off.roller is None:
        return _("Press Enter to begin the game.")
    name = state.name(state.roll_off.roller)
    if state.setup.real_dice:
        return _("Roll 2 dice for {name}, and type both faces, not their sum.", name=name)
    return _(
        "{name}, press Enter to roll, or type {word} to roll for everyone.",
        name=name,
        word=word(Answer.ALL),
    )


def _cargo(state: State) -> str:
    options = one_of([*cargo_answers(state), word(Answer.HINT)])
    question = _("{name}, type {answers}.", name=state.name(state.turn.player), answers=options)
    return sentences(warning(state), question)


def cargo_answers(state: State) -> list[str]:
    answers = [word(Answer.STAND), word(Answer.REROLL)]
    return answers + holds(state) if state.turn.rule is Cargo.EITHER else answers


def holds(state: State) -> list[str]:
    return [f"{word(Answer.HOLD)} {face}" for face in sorted(set(state.turn.cargo))]


def other_die(held: int) -> str:
    return _("Hold {die}, roll the other, and type its face.", die=die_name(held))


def or_back(question: str) -> str:
    return sentences(question, _("An empty line goes back."))


def not_known(meant: str = "") -> str:
    if meant:
        return _("Did you mean {answer}?", answer=meant)
    return _("That is not an answer here. Type {word} to hear what is.", word=word(Answer.HELP))


def no_name() -> str:
    return _("That is a command, and not a name.")


def always() -> str:
    others = Answer.SCORES, Answer.UNDO, Answer.TABLE, Answer.HELP, Answer.QUIT
    return _("At any time, you can type {answers}.", answers=either(*others))


def instead_of_ending(state: State) -> str:
    undo, last = word(Answer.UNDO), word(LAST_ROUND)
    if state.last_round:
        return _("To finish the round instead, type {undo}.", undo=undo)
    return _("To finish the round instead, type {undo}, and then {last}.", undo=undo, last=last)


def table_changes(state: State) -> str:
    return _type(*(each for each in COMMANDS if state.rules.ante or each is not ANTE))


def presets() -> str:
    words = Answer.HOME, Answer.PUB, Answer.ALONE, Answer.DAILY, Answer.QUICK
    return _(
        "Type {pub} for real dice and a pot, {quick} for a short game, {alone} to play a "
        "computer, or {daily} for today's voyage. Otherwise it is the game at {home}.",
        **{answer.name.lower(): word(answer) for answer in words},
    )


def next_name(seat: int, enough: bool) -> str:
    question = _(
        "Who is player {n}? Type a name, or {computer}.", n=seat, computer=word(Answer.COMPUTER)
    )
    return sentences(question, _("An empty line starts the game.") if enough else "")


def levels() -> str:
    return sentences(
        *(
            _("{level} {habit}.", level=level_name(level), habit=level_habit(level))
            for level in Level
        )
    )


def refusal(error: IllegalMove, state: State) -> str:
    """Word a refusal without naming the full screen's keys."""
    if isinstance(error, errors.WrongDiceCount):
        return ngettext("That is {n} die.", "That is {n} dice.", error.thrown)
    if isinstance(error, errors.NotRolled) and digits.by_scores(state):
        name = state.name(state.turn.player)
        return _("{name} has no score yet. For a turn that did not sail, type 0.", name=name)
    own = {
        errors.RollOffUnsettled: _("The order is not settled yet."),
        errors.NotBegun: _("The game has not begun."),
        errors.NotRolled: _("Roll the dice first."),
        errors.NotSailing: _("No cargo yet, and a roll is left."),
        errors.CargoChoice: _("You must choose what to do with the cargo."),
        errors.TurnOver: _("This turn is over."),
        errors.BadFace: _("A die shows 1 to 6."),
        errors.NoSuchDie: _("No cargo die shows that face."),
    }
    return own.get(type(error)) or refusals.refusal(error, state)
