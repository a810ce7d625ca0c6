"""Makes the move that a typed answer asks for."""

from ship_tui.application import digits
from ship_tui.application.session import Session
from ship_tui.game import Begin, Pass, Phase, Reroll, Stand, errors
from ship_tui.i18n import _, one_of
from ship_tui.plain import console, prompts, questions, typed
from ship_tui.plain.answers import Answer, Command


class NotKnown(Exception):
    """The line is no answer to the prompt."""


def make(session: Session, answer: Command | None, rest: str) -> None:
    state, real = session.game.state, session.game.setup.real_dice
    match answer, rest:
        case None, "":
            _go_on(session)
        case Answer.BEGIN, "":
            session.play(Begin())
        case Answer.PASS, "":
            session.play(Pass())
        case Answer.STAND | Answer.KEEP, _ if not rest or digits.score(rest) == state.turn.score:
            session.play(Stand())
        case Answer.KEEP, _ if sorted(digits.faces(rest)) == sorted(state.turn.cargo) != []:
            session.play(Stand())
        case Answer.REROLL, _ if real or not rest:
            _reroll(session, rest)
        case Answer.HOLD | Answer.KEEP, _:
            _hold(session, rest)
        case Answer.ROLL, "":
            _roll(session)
        case Answer.ALL, "" if state.phase is Phase.ROLL_OFF and not real:
            session.roll_for_all()
        case None | Answer.ROLL, _ if real and digits.faces(rest):
            session.pass_for_an_entry()
            session.play_digits(rest)
        case _:
            raise NotKnown


def _go_on(session: Session) -> None:
    """An empty line rolls, begins or passes. It never decides a person's cargo."""
    if move := session.computer.forced_move():
        session.play(move)
    elif not session.computer.choice():
        _roll(session)


def _roll(session: Session) -> None:
    if not session.game.setup.real_dice:
        session.roll()
        return
    state = session.game.state
    state.dice_to_roll()
    if digits.by_scores(state) and digits.takes_a_score(state):
        raise errors.NotRolled
    console.say(_("This game is played with real dice."))


def _reroll(session: Session, text: str) -> None:
    if text and session.computer.choice():
        make(session, None, text)
        return
    session.check_reroll()
    name = session.game.state.name(session.game.state.turn.player)
    _throw_cargo(session, None, text, prompts.faces_for(name, 2))


def _hold(session: Session, text: str) -> None:
    """Keep one cargo die and roll the other. With real dice, its new face may follow."""
    session.check_reroll()
    state = session.game.state
    state.turn.hold(0)
    if not text:
        text = questions.ask(_("Type {answers}.", answers=one_of(prompts.holds(state))))
        answer, rest = typed.read(text)
        text = rest if answer in (Answer.HOLD, Answer.KEEP) else text
    faces = digits.faces(text)
    if not faces or (faces[1:] and not state.setup.real_dice):
        raise NotKnown
    if faces[0] not in state.turn.cargo:
        raise errors.NoSuchDie
    held, new = state.turn.cargo.index(faces[0]), "".join(map(str, faces[1:]))
    _throw_cargo(session, held, new, prompts.other_die(faces[0]))


def _throw_cargo(session: Session, held: int | None, text: str, question: str) -> None:
    if session.game.setup.real_dice:
        if not (faces := digits.faces(text or questions.ask(question))):
            raise NotKnown
        session.play(Reroll(faces, held))
    else:
        session.reroll(held)
