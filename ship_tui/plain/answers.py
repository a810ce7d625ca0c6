"""The commands that can be typed, and their help."""

from enum import Enum

from ship_tui.game import Setup
from ship_tui.i18n import N_, _, one_of
from ship_tui.ledger.tab import Debt
from ship_tui.text import table_commands as table
from ship_tui.text.table_commands import TableCommand


class Answer(Enum):
    """A command other than a change to the table. Its value lists its spellings."""

    ROLL = N_("roll, throw")
    ALL = N_("all, roll all, a")
    BEGIN = N_("begin, start")
    PASS = N_("pass, pass the cup")
    STAND = N_("stand, stand on, stay, s")
    REROLL = N_("reroll, roll again, r")
    HOLD = N_("hold")
    KEEP = N_("keep, keep it, keep both")
    HINT = N_("hint, h")
    SCORES = N_("scores, score, scoreboard")
    WHERE = N_("where, repeat")
    UNDO = N_("undo, u")
    REDO = N_("redo, y")
    CORRECT = N_("correct, fix, c")
    SETTLE = N_("settle, settle up, tab")
    DEBTS = N_("debts, who owes")
    COMBINE = N_("combine")
    SEPARATE = N_("separate")
    SEASON = N_("season")
    CURRENCY = N_("currency")
    PAID = N_("paid, all paid")
    UNPAID = N_("unpaid, not paid")
    COPY = N_("copy, result")
    TABLE = N_("table, t")
    BACK = N_("back, cancel")
    COMPUTER = N_("computer, a computer")
    HOME = N_("home, at home")
    PUB = N_("pub, at the pub, the pub")
    ALONE = N_("alone, play alone")
    DAILY = N_("daily, voyage, today's voyage")
    QUICK = N_("quick, quick game")
    ROUNDS = N_("rounds")
    TARGET = N_("target, first to")
    OPEN_END = N_("open end")
    REAL_DICE = N_("real dice")
    REGULARS = N_("regulars")
    CONTINUE = N_("continue, resume")
    REMATCH = N_("rematch, play again")
    NEXT_LEVEL = N_("next level")
    NEW = N_("new game, new")
    REVIEW = N_("review, v")
    RECORDS = N_("records")
    BRIEF = N_("brief, brief on")
    BRIEF_OFF = N_("brief off")
    RULES = N_("rules, how to play")
    HELP = N_("help, ?")
    QUIT = N_("quit, exit, q")


Command = Answer | TableCommand


def spellings(command: Command) -> list[str]:
    """List those of this language, and then the English word. Prompts use the first."""
    english = command.value if isinstance(command, Answer) else command.spellings
    return [*_(english).split(", "), english.split(", ")[0]]


def word(answer: Command) -> str:
    return spellings(answer)[0]


def either(*answers: Command) -> str:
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
        word=word(table.SEAT),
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
    money: dict[Command, str] = {
        Answer.SETTLE: N_(
            "Type {word} for the night's tab, or {word} and a date for an earlier one."
        ),
        Answer.DEBTS: N_("Type {word} for who owes whom from all nights."),
        Answer.COMBINE: N_("Type {word} to make one tab of several nights."),
        Answer.SEPARATE: N_("Type {word} to undo a combining."),
        Answer.SEASON: N_("Type {word} for everyone's result this year."),
        table.ANTE: N_("Type {word} and an amount to change the ante."),
    }
    in_play: dict[Command, str] = {
        Answer.SCORES: N_("Type {word} for everyone's total."),
        Answer.WHERE: N_("Type {word} to repeat where the game is."),
        Answer.UNDO: N_("Type {word} to take back a move."),
        Answer.REDO: N_("Type {word} to put it back."),
        **{each: each.help for each in table.COMMANDS if each.help},
    }
    others: dict[Command, str] = {
        Answer.TABLE: N_("Type {word} to change the players, or to end the game early."),
        Answer.REVIEW: N_("Type {word} after a game for who was lucky and who chose well."),
        Answer.RECORDS: N_("Type {word} for the best that anyone has done."),
        Answer.BRIEF: N_("Type {word} to hear less, and {off} to hear everything."),
        Answer.RULES: N_("Type {word} for how to play."),
        Answer.QUIT: N_("Type {word} to stop. The game is saved after every move."),
    }

    def said(lines: dict[Command, str]) -> list[str]:
        return [
            _(line, word=word(each), off=word(Answer.BRIEF_OFF)) for each, line in lines.items()
        ]

    first, last = setup.players[0].name, setup.players[-1].name
    examples = how_to_seat(last, first), how_to_correct(first) if setup.real_dice else ""
    return [*said(in_play), *examples, *said(money if setup.rules.ante else {}), *said(others)]
