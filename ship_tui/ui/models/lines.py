"""Chooses the text under the dice."""

from typing import NamedTuple

from ship_tui.application.next_step import Step, next_step, rolls_next
from ship_tui.game import Game, Pass, Phase, Roll, Stand, State
from ship_tui.game.moves import TableChange
from ship_tui.game.turn import SCORES
from ship_tui.i18n import _
from ship_tui.text import advice, commentary
from ship_tui.text.commentary import names, sentences
from ship_tui.text.device import by_touch, with_keys
from ship_tui.text.refusals import faces_expected
from ship_tui.text.table_commands import change_news
from ship_tui.ui.models.game_view_model import GameViewModel

# How many of a player's turns, and of their cargoes, are explained.
_EXPLAINED = 2


class Lines(NamedTuple):
    happened: str
    needed: str = ""
    press: str = ""
    last_matters: bool = False
    """Whether the third line is more than what to press, and must stay when room is short."""


def roll_off_lines(model: GameViewModel) -> Lines:
    if model.rolling:
        return Lines(_("Rolling…"))
    state = model.state
    happened, needed = (
        model.session.news or _roll_off_news(model.game),
        _roll_off_situation(state),
    )
    if (player := rolls_next(state)) is not None:
        return Lines(happened, needed, commentary.who_is_next(state, player))
    if state.roll_off.settled:
        return Lines(happened, needed, with_keys(_("Press Enter to begin.")))
    if state.setup.real_dice:
        return Lines(happened, needed, _typing_prompt(model))
    return Lines(happened, needed, with_keys(_("Press Space to roll, or a to roll for everyone.")))


def turn_lines(model: GameViewModel) -> Lines:
    """A player's first turns are explained. After that, the lines say only what is news."""
    state, analysis = model.game.state, model.odds_worker.of(model.state)
    turn, explains = state.turn, state.round - state.joined_in[state.turn.player] < _EXPLAINED
    if model.rolling:
        return Lines(_("Rolling…") if explains else "")
    if model.hinting and analysis and analysis.advice:
        hint = advice.hint(analysis.advice, state, None if state.setup.real_dice else turn.held)
        return Lines(commentary.situation(state), *hint, True)
    happened, needed = _what_happened(model, explains), _what_is_needed(model, explains)
    if model.just_decided:
        happened, needed = needed if turn.over else happened, commentary.decided(state)
    if news := model.session.news:
        # It comes before all else when room is short.
        happened, needed = needed if turn.rolls else "", news
    if model.computer.waits:
        return Lines(happened, needed, commentary.computer_waits(), True)
    press = _what_to_press(model, explains)
    if (player := rolls_next(state)) is not None:
        # That player may never see a screen on which they have the cup and have not rolled.
        if coming := commentary.coming_up(state.after(Pass())):
            return Lines(happened, needed, coming, True)
        if explains and not model.computer.level:
            press = commentary.who_is_next(state, player)
    if needed:
        return Lines(happened, needed, press)
    return Lines(happened, press) if state.setup.real_dice else Lines("", happened, press)


def _what_happened(model: GameViewModel, explains: bool) -> str:
    state, move = model.game.state, model.game.moves[-1]
    if isinstance(move, TableChange):
        return change_news(model.game.states[-2], move, state)
    if state.turn.rolls:
        return (commentary.throw_news if explains else commentary.gain)(state.turn)
    return commentary.handover(state, stood=isinstance(move, Stand))


def _what_is_needed(model: GameViewModel, explains: bool) -> str:
    state, computer = model.game.state, model.computer.level
    if state.turn.sails or state.turn.over:
        decision = advice.decision(state, model.decision) if model.decision else ""
        return sentences(
            commentary.situation(state), decision if computer else commentary.warning(state)
        )
    if computer and state.setup.real_dice:
        return sentences(commentary.computer_needs(state), _("Someone must roll for it."))
    # On the sheet, the bar says whose turn it is, and the boats what they must beat.
    if not explains or model.by_the_sheet:
        return ""
    return (commentary.computer_needs if computer else commentary.situation)(state)


def _what_to_press(model: GameViewModel, explains: bool) -> str:
    state = model.game.state
    turn, real_dice = state.turn, state.setup.real_dice
    if model.computer.plays_by_itself:
        return with_keys(_("Press Space to skip ahead.")) if explains else ""
    match next_step(state, model.by_scores):
        case Step.CHOOSE if not real_dice:
            # Someone may come to their first cargo late in the game.
            sailed = sum(map(bool, state.scores[turn.player]))
            return commentary.what_to_press(turn, not sailed) if sailed < _EXPLAINED else ""
        case Step.CHOOSE if not model.entry.text:
            return advice.real_choice(state, model.decision)
        case Step.PASS | Step.RESULT | Step.ROLL if not explains:
            return ""
        case Step.PASS:
            return with_keys(_("Press Enter to pass the cup."))
        case Step.RESULT:
            return with_keys(_("Press Enter for the result."))
        case Step.ROLL:
            return commentary.what_to_press(turn)
    return _typing_prompt(model)


def _tapping_prompt(model: GameViewModel) -> str:
    if typed := commentary.digits(model.entry.faces):
        return _("So far: {faces}. OK confirms, and ← corrects.", faces=typed)
    if next_step(model.state, model.by_scores) is Step.SCORE:
        return _("Tap the turn's score.")
    return faces_expected(model.expected_faces)


def _typing_prompt(model: GameViewModel) -> str:
    state = model.state
    if by_touch():
        return _tapping_prompt(model)
    if (score := model.entry.score(state)) in SCORES:
        name = state.name(state.turn.player)
        return _("Enter scores {score} for {name}.", score=score, name=name)
    faces = model.entry.faces
    if state.phase is Phase.ROLL_OFF and len(faces) == 2:
        one, other = faces
        return _(
            "That is {one} + {other} = {sum}. Enter confirms.",
            one=one,
            other=other,
            sum=one + other,
        )
    if state.phase is Phase.ROLL_OFF:
        return _("Type both faces, not their sum, and press Enter.")
    if typed := commentary.digits(faces) or model.entry.text:
        return _("Typed {faces}. Enter confirms, Backspace corrects.", faces=typed)
    if next_step(state, model.by_scores) is Step.SCORE:
        return _("Type the score, and press Enter. Or type the 5 faces.")
    if not state.turn.rolls:
        return _("Type the 5 faces, or just the turn's score, and press Enter.")
    return faces_expected(model.expected_faces)


def _roll_off_news(game: Game) -> str:
    roll_off = game.state.roll_off
    played = zip(game.states, game.moves, strict=False)
    rollers = [state.roll_off.roller for state, move in played if isinstance(move, Roll)]
    if not rollers or (last := rollers[-1]) is None:
        return _("Everyone rolls two dice. The highest sum goes first.")
    (one, other), name = roll_off.throws[last][-1], game.state.name(last)
    return _(
        "{name} rolled {one} + {other} = {sum}.", name=name, one=one, other=other, sum=one + other
    )


def _roll_off_situation(state: State) -> str:
    roll_off = state.roll_off
    if roll_off.roller is None:
        first, second = (state.name(player) for player in roll_off.order[:2])
        return _("{first} goes first, then {second}.", first=first, second=second)
    to_roll = _("{name} to roll.", name=state.name(roll_off.roller))
    if roll_off.tied(roll_off.roller):
        tied = names(state, roll_off.contest)
        return sentences(_("{names} are tied, and roll again.", names=tied), to_roll)
    return to_roll
