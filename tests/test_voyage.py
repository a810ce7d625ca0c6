"""Today's voyage: the same dice for everyone, one try that counts, and a streak."""

import re
import time
from collections import Counter
from datetime import date, datetime, timedelta
from itertools import chain

import pytest

from ship_tui import cli
from ship_tui.application.next_game import todays_voyage
from ship_tui.game import (
    Cargo,
    EndNow,
    HandOver,
    Join,
    Later,
    Level,
    Player,
    Rename,
    Reroll,
    Roll,
    Rules,
    Stand,
    Turn,
    voyage,
)
from ship_tui.game.dice import FACES
from ship_tui.game.errors import OnAVoyage
from ship_tui.ledger.nights import tonight, wins
from ship_tui.stats.players import (
    Fairness,
    careers,
    face_counts,
    fairness,
    lasting_score,
    rivalries,
    streak,
)
from ship_tui.storage import codec
from tests.games import faces, setup_of
from tests.plain.helpers import to_the_end
from tests.storage.helpers import latest
from tests.ui.person import launched

NIGHT = date(2027, 1, 8)


@pytest.fixture(autouse=True)
def evening(monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2027, 1, 8, 20).timestamp)


def sail(service, name="Ada", choose=lambda session: session.play(Stand()), rounds=10):
    service.start(todays_voyage(name))
    session = service.session
    while not (state := session.game.state).winners and state.round <= rounds:
        if session.computer.level:
            session.computer.play()
        elif state.turn.choosing:
            choose(session)
        else:
            (session.go_on if state.turn.over else session.roll)()
    return session.game


@pytest.mark.parametrize(
    ("night", "round", "turn", "thrown"),
    [
        (NIGHT, 1, Turn(0), "44636"),
        (NIGHT, 1, Turn(0, rolls=1), "54116"),
        (NIGHT, 1, Turn(1), "45566"),
        (NIGHT, 10, Turn(0), "23425"),
        (date(2030, 12, 31), 1, Turn(0), "12165"),
    ],
)
def test_the_faces_are_the_same_on_every_python(night, round, turn, thrown):
    assert voyage.throw(night, round, turn, range(5)) == faces(thrown)
    assert voyage.throw(night, round, turn, (1, 4)) == faces(thrown[1] + thrown[4])


def test_the_dice_are_fair():
    nights = (NIGHT + timedelta(days) for days in range(400))
    counts = Counter(face for night in nights for face in voyage.throw(night, 1, Turn(0), range(5)))
    assert fairness([counts[face] for face in FACES]) is Fairness.NORMAL


def test_a_choice_changes_no_other_die(service):
    def dice(game):
        thrown = (
            s
            for s, m in zip(game.states[1:], game.moves, strict=True)
            if isinstance(m, Roll | Reroll)
        )
        return {
            (s.round, s.turn.player, s.turn.rolls, place): s.turn.dice[place]
            for s in thrown
            for place in s.turn.thrown
        }

    standing = dice(sail(service))
    for name, held in ("Bo", None), ("Cy", 0), ("Di", 1):
        other = dice(sail(service, name, lambda session, held=held: session.reroll(held)))
        assert len(other) > len(standing) > len(shared := standing.keys() & other) / 2 > 50
        assert all(other[die] == standing[die] for die in shared)


def test_the_person_starts_ten_rounds_against_the_admiral_with_either_die(service):
    state = sail(service, "Admiral").state
    assert state.setup.players == (("Admiral", None), ("Admiral 2", Level.ADMIRAL))
    assert (state.order, state.round, state.rules.cargo) == ((0, 1), 10, Cargo.EITHER)


def test_a_try_that_was_left_is_continued(service, logbook):
    moves = sail(service, rounds=3).moves
    service.start(setup_of())
    service.start(todays_voyage("ADA"))
    assert (service.session.game.moves, len(logbook.entries())) == (moves, 2)


def test_a_later_try_counts_for_no_record_or_score(service):
    def figures():
        games = list(service.history.games())
        return (
            [(each.figure, list(each.holders)) for each in service.history.records(games)],
            careers(games),
            rivalries(games, "Ada"),
            lasting_score(games, "Ada", Level.ADMIRAL),
            face_counts(games),
            wins(games[0].summary, games),
        )

    sail(service, choose=lambda session: session.reroll(None))
    first = figures()
    assert sail(service).setup.practice
    assert figures() == first
    assert not sail(service, "Bo").setup.practice


def test_a_streak_is_each_names_finished_nights_in_a_row(service, wait):
    def days(name="Ada"):
        return streak(service.history.voyages(name), tonight())

    for expected in 1, 2, 3:
        sail(service)
        assert (days(), days("Bo")) == (expected, 0)
        wait(24)
    sail(service, rounds=2)
    assert days() == 3
    wait(24)
    assert days() == 0


@pytest.mark.parametrize("change", [Join(Player("Bo")), HandOver(1, None), Later(), EndNow()])
def test_only_a_name_can_change_at_its_table(service, change):
    game = sail(service, rounds=1)
    game.play(Rename(0, "Ida"))
    with pytest.raises(OnAVoyage):
        game.state.between_turns().after(change)


def test_its_rematch_has_fresh_dice_and_the_form_keeps_the_persons_own_computer(service):
    service.start(setup_of(["Ada", Player("Tar", Level.DECKHAND)]))
    end = sail(service).state
    assert service.last_setup.players[1] == ("Tar", Level.DECKHAND)
    service.rematch(end)
    assert (service.session.game.setup.voyage, service.session.game.setup.practice) == (None, False)
    assert service.last_setup.rules == Rules(cargo="either")


@pytest.mark.parametrize(
    ("flags", "answers"), [("--daily -p Ada", []), ("--daily", ["Ada"]), ("", ["Ada", "daily"])]
)
def test_in_lines_it_ends_with_the_streak_and_the_choices(play, flags, answers):
    text = play(flags, chain(answers, to_the_end(play), ["copy"]))
    state, choices = latest().state, latest().moves.count(Stand())
    assert state.setup.voyage == NIGHT
    ending = re.search(r"Voyage streak: 1 day\. Best choices: (\d+) of (\d+)\.", text)
    assert int(ending[1]) < int(ending[2]) <= choices
    totals = ", ".join(f"{state.name(p)} {state.totals[p]}" for p in state.places)
    title = "Ship, Captain and Crew. The voyage of 2027-01-08."
    assert play.heard[-4:-1] == [title, f"{totals}.", ending[0]]


@pytest.mark.parametrize(
    ("flags", "steps"),
    [
        (["--daily"], [*"Ada\n"]),
        ([], [*"Ada", "f4", "d"]),
        ([], [*"Ada", "f4", "Today's voyage"]),
        (["--daily", "-p", "Ada"], []),
    ],
)
async def test_on_the_screen_it_is_offered_under_alone(flags, steps):
    async with launched(*flags) as person:
        for step in steps:
            await (person.click(step) if " " in step else person.press(step))
        assert person.game.setup == todays_voyage("Ada")
        assert "On this voyage, everyone gets the same dice." in person.text


async def test_it_is_not_offered_to_a_family():
    async with launched() as person:
        await person.press("escape", "d")
        assert (person.screen, "voyage" in person.text) == ("Setup", False)


async def test_the_winners_screen_and_the_next_form_show_the_streak(service, wait):
    sail(service)
    wait(24)
    sail(service).undo()
    async with launched("--resume") as person:
        await person.press("enter")
        assert re.search(r"Voyage streak: 2 days\. Best choices: \d+ of \d+\.", person.words)
        await person.press("n")
        assert "Voyage streak: 2 days, with today's." in person.words
        await person.press("d")
        assert "this try does not count" in person.words


@pytest.mark.parametrize("flags", ["--rounds 3", "--seed 1", "--computer mate", "-p Ada -p Bo"])
def test_the_flag_refuses_what_would_make_it_another_game(flags, capsys):
    assert cli.main(["--plain", "--daily", *flags.split()]) == 2
    assert "--daily" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ('"first":1', (1, None, False)),
        ('"voyage":"2027-01-08","practice":true', (None, NIGHT, True)),
    ],
)
def test_a_setup_that_was_stored_with_a_starter_or_a_voyage_opens(extra, expected):
    setup = codec.decode_setup(
        '{"players":[{"name":"Ada","level":null},{"name":"Admiral","level":"admiral"}],'
        '"rounds":10,"target":null,"cargo":"either","finish_round":false,"ties":"share",'
        f'"scoring":"total","last_pot":"played","real_dice":false,"seed":null,{extra}}}'
    )
    assert (setup.first, setup.voyage, setup.practice) == expected
