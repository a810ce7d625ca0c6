"""Words a finished game's result and records."""

from collections.abc import Iterable, Sequence

from ship_tui.game import Level, State
from ship_tui.i18n import _, amount
from ship_tui.ledger.nights import wins
from ship_tui.stats.records import BrokenRecord, broken_records, lasting_score, one_on_one
from ship_tui.summary import Entry, summary_of
from ship_tui.text.commentary import margin, sentence, sentences, verdict
from ship_tui.text.money import game_alone
from ship_tui.text.rules import level_name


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
        return _("A new record! {name} shipped {n}, and the best was {was}.", **figures)
    return _("A personal best for {name}: {n}, up from {was}.", **figures)


def against(games: Iterable[Entry], name: str, level: Level) -> str:
    own, theirs, run = lasting_score(games, name, level)
    if not (own or theirs):
        return ""
    score = f"{name} {own}, {level_name(level)} {theirs}"
    if run > 1:
        return _("{score}; {n} in a row", score=score, n=run)
    if run < -1:
        return _("{score}; {n} in a row for {level}", score=score, n=-run, level=level_name(level))
    return score


def for_a_chat(state: State) -> list[str]:
    def total(player: int) -> str:
        gone = " (" + _("left") + ")" if player in state.left else ""
        return f"{state.name(player)} {amount(state.totals[player])}{gone}"

    lines = [
        sentences(_("Ship, Captain and Crew."), f"{verdict(state)}, {margin(state)}."),
        ", ".join(map(total, state.places)),
        *game_alone(state),
    ]
    return [sentence(line).replace("\u00a0", " ") for line in lines]
