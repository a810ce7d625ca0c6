"""Typed commands set the ante and the currency, and let a player sit out."""

from decimal import Decimal

import pytest

from ship_tui.game import Declare, SetAnte, SitOut
from tests.nights import debts, restarted, tab
from tests.plain.helpers import REAL, THREE
from tests.storage.helpers import latest

HALF = Decimal("0.50")
PUB = f"{THREE} --ante 10 --open-end"


@pytest.mark.parametrize(
    ("flags", "answers", "ante", "currency"),
    [
        ("", "ante 20|Ada|Bo|", 20, ""),
        ("", "Ada|Ante: 0,50|Bo|", HALF, ""),
        ("", "Ada|Bo|ante .50|", HALF, ""),
        ("", "ante €0.50|pub|Ada|Bo|", HALF, "€"),
        ("", "pub|ante 10 kr|ante 20|Ada|Bo|", 20, "kr"),
        ("", "currency kr|pub|Ada|Bo|", 1, "kr"),
        ("", "ante 20|home|Ada|Bo|", 0, ""),
        ("--target 50", "ante 20|Ada|Bo|", 20, ""),
        ("--ante 5 --currency kr", "ante -20|ante 0|ante lots|currency 7|Ada|Bo|", 5, "kr"),
        ("--lang nb", "innsats 0,50|valuta kr|Ada|Bo|", HALF, "kr"),
    ],
)
def test_among_the_names(play, flags, answers, ante, currency):
    play(flags, answers)
    state = latest().state
    assert (state.names, state.rules.ante, state.rules.currency) == (("Ada", "Bo"), ante, currency)


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("ante 20", SetAnte(20)),
        ("Ante: 20 KR", SetAnte(20)),
        ("ante|0.50", SetAnte(HALF)),
        ("ante ,50", SetAnte(HALF)),
        ("table|ante 0,50", SetAnte(HALF)),
        ("sit out Cy", SitOut(2)),
        ("Sit out cy.", SitOut(2)),
        ("sit out|C", SitOut(2)),
        ("table|sit out Bo", SitOut(1)),
    ],
)
def test_in_a_game(play, line, move):
    play(f"{PUB} --currency kr", f"9|{line}")
    assert latest().moves[-1] == move


def test_in_a_game_in_norwegian(play):
    text = play(f"{PUB} --lang nb", "innsats 0,50|valuta kr|stå over Cy|9|5")
    assert latest().moves[1:] == [SetAnte(HALF), SitOut(2), Declare(9), Declare(5)]
    assert ("Cy står over" in text, "Ada tar 1,00 kr" in text) == (True, True)


def test_a_night_with_a_new_ante_and_a_round_sat_out(play):
    text = play(PUB, "9|5|0|ante 20|7|7|3|sit out Ada|4|8|end now|settle")
    assert "The ante is 20 coins from this round." in text
    assert "Ada sits out this round." in text
    assert "Bo takes 100 coins with 8!" in text
    assert (latest().state.totals, debts()) == ((0, 50, -50), [("Cy", "Bo", 50)])


def test_after_a_score_the_ante_holds_from_the_next_round_and_in_a_rematch(play):
    text = play(PUB, "9|ante 20|5|0|end now|rematch|9")
    assert "The ante is 20 coins from the next round." in text
    assert ("Ada takes 30 coins" in text, latest().setup.rules.ante) == (True, 20)


def test_passing_the_cup_brings_a_player_back_in(play):
    assert "Ada takes 30 coins" in play(PUB, "9|sit out Cy|next Cy|5|3")


def test_hundredths_are_read_out_and_paid(play):
    play(f"{REAL} --ante 0.50 --currency € --rounds 1", "9|5|paid Bo Ada €0.20|settle")
    assert {"Bo paid Ada 0.20.", "Bo pays Ada 0.30.", "Bo owes 0.30."} < set(play.heard)
    assert debts() == [("Bo", "Ada", Decimal("0.30"))]


def test_a_currency_is_the_whole_nights_and_converts_nothing(play):
    text = play(PUB, "9|5|0|currency kr|9|5|0|end now")
    assert ("Nothing was converted." in text, "Bo takes 30 kr" in text) == (True, True)
    assert "Ante 5 kr." in play(f"{REAL} --ante 5", "9")
    assert tab(restarted()).currency == "kr"


@pytest.mark.parametrize(
    ("flags", "before", "line", "why"),
    [
        *(
            (PUB, "9", f"ante {bad}", "from 0.01 to 10,000")
            for bad in ("0", "-5", "0.005", "10001", "1 2", "lots")
        ),
        (PUB, "9", "ante 5 €", "A tab has one currency."),
        (PUB, "9", "currency 7", "no digits"),
        (PUB, "9", "currency", "type: currency kr."),
        (PUB, "9|11111", "ante 20", "Finish this turn first."),
        (PUB, "9|11111", "sit out Cy", "Finish this turn first."),
        (PUB, "9", "sit out Ada", "already played in this round"),
        (PUB, "sit out Cy", "sit out Bo", "At least two must play a round."),
        (THREE, "9", "ante 20", "no ante"),
        (THREE, "9", "currency kr", "In a game with an ante"),
    ],
)
def test_a_refusal_changes_nothing(play, flags, before, line, why):
    moves = []

    def answers():
        yield from before.split("|")
        moves.extend(latest().moves)
        play.heard.clear()
        yield line

    assert why in play(flags, answers())
    assert (latest().moves, tab(restarted()).currency) == (moves, "")


def test_the_pub_keeps_the_ante_of_the_last_game_or_of_the_flags(play):
    play(f"{REAL} --ante 10 --currency kr --rounds 1", "9|0|new game|home|pub|Ada|Bo||quit")
    assert (latest().setup.rules.ante, latest().setup.rules.currency) == (10, "kr")
    play("--ante 5", "pub|Ada|Bo||quit")
    assert latest().setup.rules.ante == 5


@pytest.mark.parametrize(
    ("answers", "antes"),
    [
        ("ante 20", "Ante 20."),
        ("9|ante 20", "Ante 2, 20 from the next round."),
        ("9|ante 20|0", "Ante 2, then 20."),
        ("9|0|ante 20|end now", "Ante 2."),
    ],
)
def test_the_rules_name_the_antes_that_were_taken(play, answers, antes):
    heard = play(f"{REAL} --ante 2", f"{answers}|rules")
    assert (
        f"Pub game. {antes} Real dice."
        in heard.partition("You have three rolls")[2].rpartition("Everyone pays 20")[2]
    )


def test_a_tied_pot_is_split_or_played_off_and_a_round_is_corrected_by_its_number(play):
    flags = "-p Ada -p Bo -p Cy --real-dice --order seated --ante 2 --winner-starts --tied-pot"
    assert "Ada and Bo split 6 coins, with 9 each!" in play(f"{flags} split", "9|9|3")
    heard = play(f"{flags} playoff", "9|9|3|7|5|6|0|0|correct Bo 8 round 2")
    told = [
        "Play-off! Ada and Bo are level",
        "Ada takes 6 coins with 7!",
        "Bo's 0 in round 2 is now 8",
    ]
    assert sorted(told, key=heard.index) == told


def test_a_correction_under_a_tied_pot_names_its_takers_and_takes_no_playoff_for_a_round(play):
    flags = "-p Ada -p Bo -p Cy --real-dice --order seated --ante 1 --tied-pot"
    assert "goes to Ada and Bo." in play(f"{flags} split", "9|8|3|correct Bo 9")
    assert "has not been played" in play(f"{flags} playoff", "9|9|3|7|correct Ada 4 round 2")
