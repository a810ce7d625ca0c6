"""Describes the game in sentences that can be read aloud."""

from collections.abc import Mapping

from ship_tui.analysis.forecast import Advice
from ship_tui.analysis.review import reviewing
from ship_tui.application.draft import Draft
from ship_tui.game import Faces, Game, Player, State
from ship_tui.game.money import Money
from ship_tui.game.pot import so_far
from ship_tui.game.turn import Turn
from ship_tui.i18n import _, listed, ngettext, ordinal
from ship_tui.plain.answers import Answer, word
from ship_tui.summary import Entry
from ship_tui.text import advice as coach
from ship_tui.text import commentary, review, rules, table_commands
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.result import story
from ship_tui.text.rules import standing, up_or_down


def seat(player: Player) -> str:
    return _("{name} (computer)", name=player.name) if player.level else player.name


def game_rules(draft: Draft) -> str:
    return _read_out(rules.summary(draft.rules(), draft.real_dice))


def rules_now(state: State) -> str:
    return _read_out(rules.summary_as_played(state))


def _read_out(summary: str) -> str:
    return sentences(*map(sentence, summary.split(" · ")))


def company(state: State) -> str:
    players = [seat(state.setup.players[player]) for player in state.at_table]
    return _("At the table: {names}.", names=listed(players))


def unfinished(entry: Entry, interrupted: bool) -> str:
    names = listed([line.name for line in entry.summary.at_table] if entry.summary else [""])
    if interrupted:
        return _("{names} have an unfinished game. Press Enter to go on with it.", names=names)
    return _(
        "{names} have an unfinished game. Type {word} to go on with it.",
        names=names,
        word=word(Answer.CONTINUE),
    )


def roll_off_throw(name: str, faces: Faces) -> str:
    return _("{name} rolled {faces}, which is {n}.", name=name, faces=listed(faces), n=sum(faces))


def roll_off_news(state: State) -> str:
    roll_off = state.roll_off
    if roll_off.settled:
        order = listed([state.name(player) for player in roll_off.order])
        return _("The order of play is {names}.", names=order)
    if not any(roll_off.throws):
        return _("Everyone rolls two dice. The highest sum goes first.")
    if roll_off.rolled:
        return ""
    tied = commentary.names(state, roll_off.contest)
    return _("{names} are tied, and roll again.", names=tied)


def round_title(state: State) -> str:
    if state.playoffs and not state.this_round:
        return commentary.handover(state, stood=False)
    title = sentence(commentary.round_title(state).replace(" · ", ", "))
    is_last = state.round == state.rules.rounds and not state.playoffs
    return sentences(title, _("Last round!") if is_last else "")


def whose_turn(state: State) -> str:
    player = state.turn.player
    name, total = state.name(player), standing(state.rules, so_far(state).totals[player])
    turn = _("{name} has the cup. Total: {total}.", name=name, total=total)
    # Before anyone has played, there is no lead to speak of.
    worth_saying = state.rules.for_pot or any(state.rounds)
    return sentences(turn, *map(sentence, commentary.stakes(state) if worth_saying else ()))


def aboard(turn: Turn) -> str:
    return (
        _("Nothing is aboard."),
        _("The ship is aboard."),
        _("Ship and captain are aboard."),
        _("Ship, captain and crew are aboard."),
    )[turn.found]


def situation(state: State) -> str:
    turn = state.turn
    if turn.over:
        return commentary.situation(state)
    left = ngettext("{n} roll left.", "{n} rolls left.", turn.rolls_left)
    if not turn.sails:
        return sentences(commentary.computer_needs(state), left)
    cargo = _("The cargo is {faces}, which is {n}.", faces=listed(turn.cargo), n=turn.score)
    return sentences(cargo, left)


def scores(state: State) -> list[str]:
    lines, state = [], so_far(state)
    for player, place in state.places.items():
        name, total = state.name(player), standing(state.rules, state.totals[player])
        line = _("{place} place: {name}, {total}", place=ordinal(place), name=name, total=total)
        lines.append(
            sentence(", ".join(filter(None, (line, table_commands.standing(state, player)))))
        )
    return lines


def standing_tonight(state: State, night: Mapping[int, Money]) -> list[str]:
    """Each person's night, from its second game."""
    each = ", ".join(
        f"{state.name(player)} {up_or_down(night[player])}" for player in state.places if night
    )
    return [sentence(each and _("With the night's other games: {each}", each=each))]


def result(state: State) -> list[str]:
    verdict = f"{commentary.verdict(state)}, {commentary.margin(state)}."
    return [sentences(_("The game is over."), verdict), story(state), *scores(state)]


def review_of(game: Game) -> list[str]:
    end = game.state
    if why := review.why_none(end):
        return [why]
    *_steps, found = reviewing(game.states, game.moves)
    lines = [review.turning_roll(found.turning_roll, end)] if found.turning_roll else []
    for player in end.places:
        verdict = found.verdicts[player]
        parts = (
            (_("Luck"), review.luck(verdict, len(end.scores[player]))),
            (_("Good choices"), review.choices(verdict)),
        )
        if said := [f"{title}: {figure}." for title, figure in parts if figure]:
            lines.append(sentences(sentence(end.name(player)), *said))
        if verdict.costliest:
            lines.append(review.slip(verdict.costliest, end))
    return lines


def hint(advice: Advice, state: State) -> list[str]:
    lines = [coach.hint(advice, state)[0]]
    for choice, share in ({} if coach.settled(advice, state) else advice.wins or {}).items():
        figure = review.chance_in_words(share, 1, advice.exact)
        name = coach.choice_name(choice)
        if state.pot_at_stake:
            lines.append(_("{choice}: {chance} to take the pot.", choice=name, chance=figure))
        else:
            lines.append(_("{choice}: {chance} to win.", choice=name, chance=figure))
    return lines
