"""Asks for a new game's players and preset."""

import re
from collections.abc import Callable, Sequence

from ship_tui.application.draft import Draft, Preset
from ship_tui.application.seating import named
from ship_tui.game import InvalidSetup, Level, Player, Setup
from ship_tui.game.names import check_name, clean_name
from ship_tui.game.setup import PLAYERS, check_player_count
from ship_tui.i18n import _
from ship_tui.plain import console, descriptions, prompts, questions, typed
from ship_tui.plain.answers import Answer, Command, word
from ship_tui.plain.general_commands import GeneralCommands
from ship_tui.text import help
from ship_tui.text.commentary import sentences
from ship_tui.text.numbers import read_ante, read_currency
from ship_tui.text.problems import setup_problem
from ship_tui.text.table_commands import ANTE

_PRESETS = {Answer.HOME: Preset.HOME, Answer.PUB: Preset.PUB, Answer.ALONE: Preset.ALONE}


def ask_setup(
    draft: Draft,
    computers: Sequence[Player],
    resume: Callable[[], bool],
    commands: GeneralCommands,
    interrupted: bool,
) -> Setup | None:
    """Ask for players to seat before the `computers`. A preset replaces the rules.

    Returns None if a saved game is resumed, which Enter alone does if it was `interrupted`.
    """
    players: list[Player] = []
    rival: list[Player] = []
    last, preset = list(named(computers)), None
    console.say(prompts.presets())
    while len(players + last) < PLAYERS[-1] and not (preset is Preset.ALONE and players):
        enough = len(players + last) >= PLAYERS[0]
        line = console.ask(prompts.next_name(len(players) + 1, enough))
        answer, rest = typed.read(line)
        if answer in (ANTE, Answer.CURRENCY) and rest:
            _set_stake(draft, answer, rest)
            console.say(descriptions.game_rules(draft))
            continue
        if commands.answer(answer, rest):
            continue
        if answer is Answer.ALONE and (kind := typed.kind(rest, levels := typed.kinds(*Level))):
            rival = [Player("", levels[kind])]
        else:
            answer = typed.only(line)
        if answer is Answer.QUIT:
            raise console.Quit
        if not (line or players or preset) and interrupted:
            answer = Answer.CONTINUE
        elif not line or (enough and answer is Answer.BEGIN):
            if len(players) != 1 or enough:
                break
            console.say(_("It takes at least two players."))
            continue
        if answer is Answer.CONTINUE:
            if resume():
                return None
        elif isinstance(answer, Answer) and answer in _PRESETS:
            draft.choose(preset := _PRESETS[answer])
            against = _("One person plays a computer.") if preset is Preset.ALONE else ""
            console.say(sentences(against, descriptions.game_rules(draft)))
        elif answer is Answer.HELP:
            console.say(_help(), prompts.presets())
        elif answer is Answer.RULES:
            console.say(*help.steps(draft.rules()))
        elif answer in (Answer.UNDO, Answer.BACK):
            del players[-1:]
        else:
            players += _newcomers(line, players + last)
    # As on the screen, Enter alone starts a game for someone who only wants to try it.
    blanks = [Player("")] * (PLAYERS[0] - len(players + last))
    seated = players + blanks + last
    if preset is Preset.ALONE:
        seated = preset.seat(rival + seated)
    return Setup(named(seated), draft.rules(), draft.real_dice)


def _set_stake(draft: Draft, answer: Command | None, text: str) -> None:
    """Act on "ante 10 kr" or "currency kr", or say what is wrong with it."""
    try:
        if answer is Answer.CURRENCY:
            draft.set_currency(read_currency(text))
        else:
            read_ante(text)
            draft.set_ante(text)
            draft.move_currency()
            draft.set_stake(for_pot=True, with_ante=True)
    except InvalidSetup as error:
        console.say(setup_problem(error))


def _help() -> str:
    return _(
        "Type one name on each line. Type {undo} to remove the latest, or {quit} to stop.",
        undo=word(Answer.UNDO),
        quit=word(Answer.QUIT),
    )


def _newcomers(line: str, seated: list[Player]) -> list[Player]:
    """Return the players on the line, or none if any name is bad."""
    new: list[Player] = []
    try:
        for name in filter(None, map(str.strip, re.split("[,;]", line))):
            player = questions.computer(name, seated + new) or Player(clean_name(name))
            if not player.level and typed.is_command(name):
                console.say(prompts.no_name())
                return []
            check_name(player.name, (other.name for other in seated + new))
            new.append(player)
            check_player_count(max(len(seated + new), PLAYERS[0]))
    except questions.Back:
        return []
    except InvalidSetup as error:
        console.say(setup_problem(error))
        return []
    console.say(*(_("{name} sits down.", name=descriptions.seat(p)) for p in new if p.level))
    return new
