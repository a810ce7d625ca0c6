"""Asks for a new game's players and rules."""

import re
from collections.abc import Callable, Sequence

from ship_tui.application.draft import Draft, Preset
from ship_tui.application.next_game import level_to_offer, regulars, todays_voyage
from ship_tui.application.seating import named
from ship_tui.application.service import GameService
from ship_tui.game import InvalidSetup, Level, Player, Setup
from ship_tui.game.names import check_name, clean_name, name_key
from ship_tui.game.setup import PLAYERS, check_player_count
from ship_tui.i18n import _, listed
from ship_tui.plain import console, descriptions, prompts, questions, rule_answers, typed
from ship_tui.plain.answers import Answer, word
from ship_tui.plain.general_commands import GeneralCommands
from ship_tui.text import help
from ship_tui.text.commentary import sentences
from ship_tui.text.problems import setup_problem
from ship_tui.text.result import challenge

_PRESETS = {Answer[preset.name]: preset for preset in Preset}
_AMONG_THE_NAMES = (
    *(*_PRESETS, Answer.DAILY, Answer.REGULARS, Answer.COMPUTER, Answer.CONTINUE),
    *(Answer.UNDO, Answer.HELP, Answer.QUIT),
)


class NewGame:
    """People are seated before the `computers`. A preset replaces the rules."""

    def __init__(
        self,
        service: GameService,
        commands: GeneralCommands,
        draft: Draft,
        computers: Sequence[Player],
        daily: bool,
    ) -> None:
        self._service, self._commands, self._draft = service, commands, draft
        self._players: list[Player] = []
        self._computers = list(named(computers))
        self._rival: list[Player] = []
        self._daily, self._preset = daily, Preset.ALONE if daily else None
        self._recent = service.history.recent()

    @property
    def _seated(self) -> list[Player]:
        return self._players + self._computers

    def ask(self, resume: Callable[[], bool], interrupted: bool) -> Setup | None:
        """Return None if a saved game is resumed, as Enter alone does if it was `interrupted`."""
        if not self._daily:
            console.say(prompts.presets(), self._about_the_regulars())
        while not self._is_full():
            enough = len(self._seated) >= PLAYERS[0]
            line = console.ask(prompts.next_name(len(self._players) + 1, enough))
            answer, untouched = typed.only(line), not (line or self._players or self._preset)
            if answer is Answer.CONTINUE or (untouched and interrupted):
                if resume():
                    return None
            elif line and not (enough and answer is Answer.BEGIN):
                self._take(line)
            elif enough or not self._players:
                break
            else:
                console.say(_("It takes at least two players."))
        if self._daily:
            return todays_voyage(Preset.ALONE.seat(self._players)[0].name)
        # As on the screen, Enter alone starts a game for someone who only wants to try it.
        blanks = [Player("")] * (PLAYERS[0] - len(self._seated))
        seated, alone = self._players + blanks + self._computers, self._preset is Preset.ALONE
        return self._draft.setup_for(
            Preset.ALONE.seat(self._rival + seated) if alone else seated, alone
        )

    def _is_full(self) -> bool:
        alone = self._preset is Preset.ALONE and self._players
        return bool(alone) or len(self._seated) >= PLAYERS[-1]

    def _take(self, line: str) -> None:
        answer, rest = typed.read(line)
        if rule_answers.take(self._draft, line):
            console.say(_("That is not today's voyage any more.") if self._daily else "")
            self._daily = False
        elif answer is Answer.ALONE and (kind := typed.kind(rest, levels := typed.kinds(*Level))):
            self._rival = [Player("", levels[kind])]
            self._choose(Preset.ALONE)
        elif not self._commands.answer(answer, rest):
            self._take_word(line)

    def _take_word(self, line: str) -> None:
        match answer := typed.only(line):
            case Answer.QUIT:
                raise console.Quit
            case Answer.HELP:
                console.say(_help(), prompts.presets(), rule_answers.help())
                console.say(self._about_the_regulars())
            case Answer.RULES:
                console.say(*help.steps(self._draft.rules()))
            case Answer.UNDO | Answer.BACK:
                gone = self._players.pop().name if self._players else ""
                console.say(
                    _("{name} is not playing.", name=gone)
                    if gone
                    else _("There is no name to take back.")
                )
            case Answer.REGULARS if last := self._service.last_setup:
                seated = {name_key(player.name) for player in self._seated}
                new = [p for p in regulars(last, self._recent) if name_key(p.name) not in seated]
                self._players += (new := new[: PLAYERS[-1] - len(seated)])
                console.say(*map(_sits_down, new))
                self._preset = (
                    Preset.ALONE if last.first is not None and not seated else self._preset
                )
            case Answer.DAILY:
                self._daily, self._preset = True, Preset.ALONE
                console.say(_("One person sails today's voyage against the Admiral."))
            case Answer() if answer in _PRESETS:
                self._choose(_PRESETS[answer])
            case _:
                self._players += _newcomers(line, self._seated)

    def _choose(self, preset: Preset) -> None:
        self._draft.choose(preset)
        self._daily, self._preset = False, preset
        against = _("One person plays a computer.") if preset is Preset.ALONE else ""
        console.say(sentences(against, descriptions.game_rules(self._draft)))

    def _about_the_regulars(self) -> str:
        if not (last := self._service.last_setup):
            return ""
        names = listed(list(map(descriptions.seat, regulars(last, self._recent))))
        level = level_to_offer(last, self._recent)
        how = _("Type {word} to seat {names}.", word=word(Answer.REGULARS), names=names)
        return sentences(challenge(level) if level else "", how)


def _help() -> str:
    return _(
        "Type a name, or {computer}. An empty line starts the game. "
        "Type {undo} to remove the latest name, or {quit} to stop.",
        computer=word(Answer.COMPUTER),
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
    console.say(*map(_sits_down, new))
    return new


def _sits_down(player: Player) -> str:
    seated = _("{name} sits down.", name=descriptions.seat(player))
    if player.level or not (
        meant := typed.meant(player.name, _AMONG_THE_NAMES) or rule_answers.meant(player.name)
    ):
        return seated
    return sentences(
        seated, _("If you meant {answer}, type {undo}.", answer=meant, undo=word(Answer.UNDO))
    )
