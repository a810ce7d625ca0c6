"""The commands that can be typed, and their help."""

from enum import StrEnum
from typing import Literal, get_args

from ship_tui.game import Setup
from ship_tui.i18n import _, one_of
from ship_tui.ledger.tab import Debt


class Answer(StrEnum):
    """A command. Its value is the English word, which works in every language."""

    ROLL = "roll"
    ALL = "all"
    BEGIN = "begin"
    PASS = "pass"
    STAND = "stand"
    REROLL = "reroll"
    HOLD = "hold"
    HINT = "hint"
    SCORES = "scores"
    WHERE = "where"
    UNDO = "undo"
    REDO = "redo"
    CORRECT = "correct"
    LATER = "later"
    NEXT = "next"
    SEAT = "seat"
    SETTLE = "settle"
    DEBTS = "debts"
    COMBINE = "combine"
    SEPARATE = "separate"
    SEASON = "season"
    CURRENCY = "currency"
    ANTE = "ante"
    SIT_OUT = "sit out"
    PAID = "paid"
    UNPAID = "unpaid"
    COPY = "copy"
    TABLE = "table"
    RENAME = "rename"
    ADD = "add"
    LEAVE = "leave"
    HAND_OVER = "hand over"
    LAST_ROUND = "last round"
    END_NOW = "end now"
    BACK = "back"
    COMPUTER = "computer"
    HOME = "home"
    PUB = "pub"
    ALONE = "alone"
    CONTINUE = "continue"
    REMATCH = "rematch"
    NEXT_LEVEL = "next level"
    NEW = "new game"
    REVIEW = "review"
    RECORDS = "records"
    BRIEF = "brief"
    BRIEF_OFF = "brief off"
    RULES = "rules"
    HELP = "help"
    QUIT = "quit"


Change = Literal[
    Answer.RENAME,
    Answer.ADD,
    Answer.LEAVE,
    Answer.SIT_OUT,
    Answer.ANTE,
    Answer.HAND_OVER,
    Answer.NEXT,
    Answer.SEAT,
    Answer.LAST_ROUND,
    Answer.END_NOW,
]
CHANGES: tuple[Answer, ...] = get_args(Change)


def spellings(answer: Answer) -> list[str]:
    """List an answer's spellings in this language. Prompts use the first."""
    return {
        Answer.ROLL: _("roll, throw"),
        Answer.ALL: _("all, roll all, a"),
        Answer.BEGIN: _("begin, start"),
        Answer.PASS: _("pass, pass the cup"),
        Answer.STAND: _("stand, stand on, stay, s"),
        Answer.REROLL: _("reroll, roll again, r"),
        Answer.HOLD: _("hold, keep"),
        Answer.HINT: _("hint, h"),
        Answer.SCORES: _("scores, score, scoreboard"),
        Answer.WHERE: _("where, repeat"),
        Answer.UNDO: _("undo, u"),
        Answer.REDO: _("redo, y"),
        Answer.CORRECT: _("correct, fix, c"),
        Answer.LATER: _("later, w"),
        Answer.NEXT: _("next, pass to, cup to"),
        Answer.SEAT: _("seat, move"),
        Answer.SETTLE: _("settle, settle up, tab"),
        Answer.DEBTS: _("debts, who owes"),
        Answer.COMBINE: _("combine"),
        Answer.SEPARATE: _("separate"),
        Answer.SEASON: _("season"),
        Answer.CURRENCY: _("currency"),
        Answer.ANTE: _("ante"),
        Answer.SIT_OUT: _("sit out, sits out"),
        Answer.PAID: _("paid, all paid"),
        Answer.UNPAID: _("unpaid, not paid"),
        Answer.COPY: _("copy, result"),
        Answer.TABLE: _("table, t"),
        Answer.RENAME: _("rename, new name"),
        Answer.ADD: _("add, add player, join"),
        Answer.LEAVE: _("leave, remove"),
        Answer.HAND_OVER: _("hand over, give"),
        Answer.LAST_ROUND: _("last round, last"),
        Answer.END_NOW: _("end now, end the game"),
        Answer.BACK: _("back, cancel"),
        Answer.COMPUTER: _("computer, a computer"),
        Answer.HOME: _("home, at home"),
        Answer.PUB: _("pub, at the pub, the pub"),
        Answer.ALONE: _("alone, play alone"),
        Answer.CONTINUE: _("continue, resume"),
        Answer.REMATCH: _("rematch, play again"),
        Answer.NEXT_LEVEL: _("next level"),
        Answer.NEW: _("new game, new"),
        Answer.REVIEW: _("review, v"),
        Answer.RECORDS: _("records"),
        Answer.BRIEF: _("brief, brief on"),
        Answer.BRIEF_OFF: _("brief off"),
        Answer.RULES: _("rules, how to play"),
        Answer.HELP: _("help, ?"),
        Answer.QUIT: _("quit, exit, q"),
    }[answer].split(", ")


def word(answer: Answer) -> str:
    return spellings(answer)[0]


def either(*answers: Answer) -> str:
    return one_of(map(word, answers))


def how_to_correct(name: str) -> str:
    return _(
        "To correct a score, type: {word} {name} 12. Or: {word} {name} 12 round 1.",
        word=word(Answer.CORRECT),
        name=name,
    )


def how_to_seat(name: str, other: str) -> str:
    return _(
        "To change seats, type: {word} {name} after {other}. Or: {word} {name} first.",
        word=word(Answer.SEAT),
        name=name,
        other=other,
    )


def how_to_pay(debt: Debt | None) -> str:
    payer, payee, _coins = debt or Debt("Ada", "Bo", 1)
    return _(
        "For one person, type: {word} {payer}. For any amount: {word} {payer} {payee} 1.",
        word=word(Answer.PAID),
        payer=payer,
        payee=payee,
    )


def meanings(setup: Setup) -> list[str]:
    """What the answers that work at any time do."""
    money = [
        _("Type {word} for the night's tab.", word=word(Answer.SETTLE)),
        _("Type {word} and a date for an earlier night's.", word=word(Answer.SETTLE)),
        _("Type {word} for who owes whom from all nights.", word=word(Answer.DEBTS)),
        _(
            "Type {word} to make one tab of several nights, and {other} to undo that.",
            word=word(Answer.COMBINE),
            other=word(Answer.SEPARATE),
        ),
        _("Type {word} for everyone's result this year.", word=word(Answer.SEASON)),
        _("Type {word} and an amount to change the ante.", word=word(Answer.ANTE)),
    ]
    return [
        _("Type {word} for everyone's total.", word=word(Answer.SCORES)),
        _("Type {word} to repeat where the game is.", word=word(Answer.WHERE)),
        _("Type {word} to take back a move.", word=word(Answer.UNDO)),
        _("Type {word} to put it back.", word=word(Answer.REDO)),
        *([how_to_correct(setup.players[0].name)] if setup.real_dice else []),
        _("Type {word} to play last in this round.", word=word(Answer.LATER)),
        _("Type {word} and a name to pass the cup to that player.", word=word(Answer.NEXT)),
        how_to_seat(setup.players[-1].name, setup.players[0].name),
        _("Type {word} and a name to let them skip this round.", word=word(Answer.SIT_OUT)),
        *(money if setup.rules.ante else []),
        _("Type {word} to change the players, or to end the game early.", word=word(Answer.TABLE)),
        _(
            "Type {word} after a game for who was lucky and who chose well.",
            word=word(Answer.REVIEW),
        ),
        _("Type {word} for the best that anyone has done.", word=word(Answer.RECORDS)),
        _(
            "Type {word} to hear less, and {off} to hear everything.",
            word=word(Answer.BRIEF),
            off=word(Answer.BRIEF_OFF),
        ),
        _("Type {word} for how to play.", word=word(Answer.RULES)),
        _("Type {word} to stop. The game is saved after every move.", word=word(Answer.QUIT)),
    ]
