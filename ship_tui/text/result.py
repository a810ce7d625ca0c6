"""Words a finished game's result and records."""

from collections.abc import Iterable, Sequence

from ship_tui.game import Level, Player, State
from ship_tui.i18n import _, amount
from ship_tui.ledger.nights import wins
from ship_tui.stats.records import BrokenRecord, broken_records, lasting_score, one_on_one
from ship_tui.summary import Entry, summary_of
from ship_tui.text.amounts import up_or_down
from ship_tui.text.commentary import margin, sentence, sentences, verdict
from ship_tui.text.money import game_alone
from ship_tui.text.rules import level_habit, level_name


def nights_wins(state: State, night: Iterable[Entry], tonight: bool) -> str:
    tally = ", ".join(f"{name}\u00a0{n}" for name, n in wins(summary_of(state), night).items())
    if not tally:
        return ""
    return (
        _("Wins tonight: {wins}", wins=tally)
        if tonight
        else _("Wins that night: {wins}", wins=tally)
    )


def records(state: State, game_id: str, games: Sequence[Entry]) -> list[str]:
    """Word the running score against a computer, and up to two broken records."""
    pair = None if state.handed_over else one_on_one(state.setup.players)
    alone = [against(games, *pair)] if pair else []
    broken = broken_records(summary_of(state), (entry for entry in games if entry.id != game_id))
    return [*alone, *map(_record_news, broken[:2])]


def _record_news(record: BrokenRecord) -> str:
    figures = {"name": record.name, "n": record.cargo, "was": record.was}
    if record.everyones:
        return _("A new record! {name} scored {n} points, and the best was {was}.", **figures)
    return _("A personal best for {name}: {n} points, up from {was}.", **figures)


def against(games: Iterable[Entry], person: Player, computer: Player) -> str:
    """Word the lasting score against that computer's level, and the present run of wins."""
    own, theirs, run = lasting_score(games, person.name, computer.level)
    if not (own or theirs):
        return ""
    wins = f"{person.name}\u00a0{own}, {computer.name}\u00a0{theirs}"
    score = _("Wins in all: {wins}.", wins=wins)
    if abs(run) < 2:
        return score
    name = (person if run > 0 else computer).name
    return sentences(score, _("{name} has won {n} in a row!", name=name, n=abs(run)))


def challenge(level: Level) -> str:
    return _(
        "Are you ready for the {level}? It {habit}.",
        level=level_name(level),
        habit=level_habit(level),
    )


def for_a_chat(state: State) -> list[str]:
    def total(player: int) -> str:
        gone = " (" + _("left") + ")" if player in state.left else ""
        figure = (up_or_down if state.rules.ante else amount)(state.totals[player])
        return f"{state.name(player)} {figure}{gone}"

    lines = [
        sentences(_("Ship, Captain and Crew."), f"{verdict(state)}, {margin(state)}."),
        ", ".join(map(total, state.places)),
        *game_alone(state),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines]
