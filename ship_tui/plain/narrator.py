"""Prints each move, or the current position."""

from collections.abc import Iterator

from ship_tui.analysis.turn_plan import STAND, Choice
from ship_tui.application.game_end import GameEnd
from ship_tui.application.leaving import Leaving
from ship_tui.application.next_game import next_level
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.game import Declare, EndNow, Leave, Move, Phase, Reroll, Reseat, Roll, Stand, State
from ship_tui.game.moves import TableChange
from ship_tui.ledger.changes import Offer
from ship_tui.plain import brief, console, descriptions, prompts
from ship_tui.plain.payment_commands import PaymentCommands
from ship_tui.text import commentary, round_end, table_commands
from ship_tui.text.advice import decision
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.result import challenge


class Narrator:
    def __init__(self, session: Session, service: GameService, payments: PaymentCommands) -> None:
        self._session = session
        self._game = session.game
        self._service, self._history = service, service.history
        self._payments = payments
        self._told = len(self._game.moves)
        self._title: tuple[int, int, str] | None = None

    @property
    def _brief(self) -> bool:
        return self._service.options.brief

    def tell_position(self) -> None:
        state, self._told, self._title = self._game.state, len(self._game.moves), None
        if state.phase is Phase.ROLL_OFF:
            console.say(descriptions.roll_off_news(state))
            return
        console.say(*self._handover(state))
        if state.phase is Phase.TURN and state.turn.rolls:
            console.say(sentences(descriptions.aboard(state.turn), descriptions.situation(state)))
            self._tell_what_to_carry_out()

    def tell_news(self) -> None:
        """Print the moves made since the last call."""
        moves, states = self._game.moves, self._game.states
        untold, self._told = range(self._told, len(moves)), len(moves)
        for index in untold:
            console.say(*self._news(states[index], moves[index], states[index + 1]))
        if untold:
            self._tell_what_to_carry_out()

    def _tell_what_to_carry_out(self) -> None:
        if self._game.setup.real_dice and (choice := self._session.computer.choice()):
            console.say(decision(self._game.state, choice))

    def _news(self, before: State, move: Move, after: State) -> Iterator[str]:
        player = before.turn.player
        # With real dice, a computer's choice was told before someone carried it out.
        level = before.setup.players[player].level
        if isinstance(move, TableChange):
            yield table_commands.change_news(before, move, after)
            if isinstance(move, EndNow) and (uneven := table_commands.uneven_turns(before)):
                yield sentences(uneven, prompts.instead_of_ending(before))
            if isinstance(move, Reseat):
                yield descriptions.company(after)
            if isinstance(move, Leave):
                leaving = Leaving(self._service, self._session, after, move.player)
                yield from leaving.words
                yield self._payments.offer(leaving.offer) if leaving.offer else ""
        elif isinstance(move, Roll) and (roller := before.roll_off.roller) is not None:
            yield descriptions.roll_off_throw(before.name(roller), move.faces)
            yield descriptions.roll_off_news(after)
        elif self._brief:
            yield from brief.turn_news(before, move, after)
        elif isinstance(move, Roll | Reroll):
            if isinstance(move, Reroll) and level and not before.setup.real_dice:
                yield _reroll_news(before, move)
            yield commentary.throw_news(after.turn)
            yield descriptions.situation(after)
        elif isinstance(move, Stand) and not (level and before.setup.real_dice):
            yield decision(before, STAND)
        elif isinstance(move, Declare):
            yield commentary.finished_turn(before.name(player), move.score)
        if after.finished_rounds > before.finished_rounds:
            yield (
                brief.round_news(after) if self._brief else sentences(*round_end.round_news(after))
            )
        elif after.split > before.split:
            yield sentences(*round_end.closing_news(after))
        if before.sure_winner is None:
            yield commentary.decided(after)
        if after.cup_at != before.cup_at:
            yield from self._handover(after, self._brief)

    def _handover(self, state: State, briefly: bool = False) -> Iterator[str]:
        if state.phase is Phase.OVER:
            yield from self._result(state)
            return
        title = state.round, len(state.playoffs), commentary.round_title(state)
        if title != self._title:
            self._title = title
            # What is at stake changes in a last round or a play-off, so even `brief` says so.
            if not briefly or state.last_round or state.playoffs:
                yield descriptions.round_title(state)
        if not briefly:
            yield descriptions.whose_turn(state)
        yield commentary.limit(state.turn)

    def _result(self, state: State) -> Iterator[str]:
        end = GameEnd(self._history, self._session)
        yield from descriptions.result(state)
        yield round_end.most_rounds(state)
        yield from map(sentence, end.settling_up())
        if end.tab:
            yield self._payments.offer(Offer(end.tab, end.tab.debts))
        yield sentence(end.earlier_nights())
        yield sentence(end.wins(end.games_of_the_night()))
        yield from map(sentence, end.records(list(end.every_game())))
        yield end.about_the_voyage(end.streak())
        if level := next_level(state):
            yield challenge(level)


def _reroll_news(before: State, move: Reroll) -> str:
    held = None if move.held is None else before.turn.cargo[move.held]
    return decision(before, Choice(reroll=True, hold=held))
