"""A slip costs one short line, and help always answers."""

import re

import pytest

from ship_tui.game import HandOver, Leave, Level, Player, Roll
from tests.games import setup_of
from tests.storage.helpers import latest
from tests.ui.person import stored

REAL = "-p Ada -p Bo -p Cy --order seated --real-dice"


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("stnad", "stand"),
        ("Stan", "stand"),
        ("rerol", "reroll"),
        ("hlep", "help"),
        ("udno", "undo"),
        ("end", "end now"),
        ("scors", "scores"),
        ("last rond", "last round"),
        ("leav Bo", "leave Bo"),
        ("corect Ada 12", "correct Ada 12"),
    ],
)
def test_a_near_miss_gets_one_line_and_changes_nothing(play, slip, meant):
    play(REAL, ["65412", slip])
    assert play.heard[-2:] == ["Ada, type stand, reroll or hint.", f"Did you mean {meant}?"]
    assert latest().state.turn.choosing


@pytest.mark.parametrize(
    ("then", "total"), [("yes", 3), ("y", 3), ("stand", 3), ("", 0), ("no", 0)]
)
def test_yes_does_what_was_meant_and_nothing_else_does(play, then, total):
    play(REAL, ["65412", "stnad", then])
    assert latest().state.totals[0] == total


def test_a_near_miss_in_norwegian_is_put_right_in_norwegian(play):
    assert "Mente du angre?" in play(f"{REAL} --lang nb", "7|angr")


@pytest.mark.parametrize("line", ["banana", "rematch"])
def test_any_other_line_gets_one_line_too(play, line):
    play(REAL, ["65412", line])
    assert play.heard[-3] == play.heard[-1]
    assert play.heard[-2] == "That is not an answer here. Type help to hear what is."


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ("hand over Bo|admirl|yes", "Did you mean admiral?"),
        ("table|leav Bo|yes", "Did you mean leave Bo?"),
        ("leave Adda|leave Bo", "There is no such player. The nearest name is Ada."),
    ],
)
def test_a_question_knows_its_own_near_misses(play, answers, said):
    assert said in play(REAL, answers)
    assert latest().moves[1:] in ([HandOver(1, Level.ADMIRAL)], [Leave(1)])


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("ant 10", "ante 10"),
        ("eithr die", "either die"),
        ("rounds three", "rounds"),
        ("open ended", "open end"),
        *((name, None) for name in ("Anne", "Player 1", "Hanne", "Paul", "Dan", "A", "At")),
    ],
)
def test_a_name_that_is_nearly_a_rule_is_pointed_out(play, name, meant):
    play("", [name])
    assert play.heard[-2] == f"{name} sits down." + f" If you meant {meant}, type undo." * bool(
        meant
    )


@pytest.mark.parametrize("cargo", ["both", "either"])
@pytest.mark.parametrize("line", ["keep", "Keep it!", "keep 9", "keep 6 3"])
def test_keep_stands(play, cargo, line):
    play(f"{REAL} --cargo {cargo}", ["65436", line])
    assert latest().state.totals == (9, 0, 0)


def test_keep_with_a_die_still_holds_it(play):
    play(f"{REAL} --cargo either", "65436|keep 6|5|keep")
    assert latest().state.totals == (11, 0, 0)


@pytest.mark.parametrize(
    ("flags", "answers", "now"),
    [
        ("", "Ada", "Type a name, or computer."),
        ("", "Ada|computer", "Which computer? Type deckhand, mate or admiral."),
        (f"{REAL} --brief", "65412", "Ada, type stand, reroll or hint."),
        (REAL, "65412|reroll", "Roll 2 dice for Ada"),
        (REAL, "leave", "Type Ada, Bo or Cy."),
        (REAL, "rename Bo", "Type a new name for Bo."),
        (REAL, "table", "end now"),
        (REAL, "7|correct Ada", "What should Ada's 7 in round 1 be?"),
    ],
)
def test_help_starts_with_what_can_be_typed_now_and_then_asks_again(play, flags, answers, now):
    def lines():
        yield from answers.split("|")
        asked.append(len(play.heard))
        yield "help"

    asked = []
    play(flags, lines())
    prompt, first, *_rest, again = play.heard[asked[0] - 1 :]
    assert now in first
    assert again == prompt


def test_each_name_is_read_back_and_a_near_miss_says_how_to_undo_it(play):
    text = play("", "Åse|Rolf, 李雷|computr|undo|")
    assert [line for line in text.splitlines() if re.search("sits down|not playing", line)] == [
        *("Åse sits down.", "Rolf sits down.", "李雷 sits down."),
        *("computr sits down. If you meant computer, type undo.", "computr is not playing."),
    ]
    assert latest().state.names == ("Åse", "Rolf", "李雷")


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("rounds 3", {"rounds": 3}),
        ("3 rounds", {"rounds": 3}),
        ("target 50|finish the round", {"target": 50, "finish_round": True}),
        ("finish round|first to 20", {"target": 20, "finish_round": True}),
        ("open end|Leader's rolls", {"open_end": True, "leader_rolls": True}),
        ("either die|order seated", {"cargo": "either", "order": "seated"}),
        ("no reroll|cargo both|--ties playoff", {"ties": "playoff"}),
        ("winner starts", {"scoring": "pot", "winner_starts": True}),
        ("ante 2|split pot", {"scoring": "pot", "ante": 2, "tied_pot": "split"}),
        ("ante 2|target 3", {"scoring": "pot", "ante": 2}),
        ("split pot|rounds 101|rounds|target 0", {}),
    ],
)
def test_rules_can_be_typed_among_the_names(play, lines, rules):
    play("", f"Carry|{lines}|Bo|")
    assert latest().setup == setup_of(["Carry", "Bo"], **rules)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_rule_that_the_help_names_can_be_typed(play, language):
    text = play(f"--lang {language}", "help")
    named = re.search("(?:rules, type|reglene, skriv) (.*)\\.", text)[1]
    answers = re.split(", | or | eller ", named)
    assert len(answers) > 15
    play(f"--lang {language}", [*answers, "Ada", "Bo", ""])
    assert latest().state.names == ("Ada", "Bo")


@pytest.mark.parametrize("seed", [5, 12])
def test_a_stand_before_a_computers_turn_is_final_and_undo_says_why(play, seed):
    stored(["Ada", Player("Mate", Level.MATE)], seed=seed).play(Roll((6, 5, 4, 1, 2)))
    text = play("--resume", "stand|undo")
    assert "Ada's stand on 3 is final, because Mate has rolled since." in text
    assert (latest().state.round, latest().state.totals[0]) == (2, 3)
