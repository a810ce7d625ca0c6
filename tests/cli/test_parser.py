"""Flags are read as people type them, and a bad one is refused."""

import re
from decimal import Decimal

import pytest

from ship_tui.application.options import Options
from ship_tui.cli.parser import parse, setup_from
from ship_tui.game import Level, Player


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--rounds 0", "1 to 100"),
        ("--rounds 2.5", "whole number"),
        ("--rounds " + "9" * 5000, "1 to 100"),
        ("--target 1001", "1 to 1,000"),
        ("--rounds 3 --target 9", "--rounds cannot be used with --target"),
        ("--rounds", "--rounds needs a value"),
        ("--rounds --", "--rounds needs a value"),
        ("-p -- -p Bo", "--player needs a value"),
        ("--seed x", "whole number"),
        ("--cargo some", "both, either, none"),
        ("--computer cook", "deckhand, mate, admiral"),
        ("--lang sv", "en, nb"),
        *((f"--ante {bad}", "0.01 to 10,000") for bad in ("0", "0.005", "10000.01", "-1", "1e3")),
        ("--currency kr2", "no digits"),
        ("--currency doubloons", "at most 8 characters"),
        ("--ante 5kr --currency €", "different currencies"),
        ("tab --json --csv", "--json cannot be used with --csv"),
        ("odds --csv", "--csv is not known"),
        ("--ante 2 --target 5", "--ante cannot be used with --target"),
        ("--ante 2 --scoring total", "--ante cannot be used with --scoring total"),
        ("--scoring total --winner-starts", "--winner-starts cannot be used with --scoring"),
        ("--order random", "rolled, clockwise, seated"),
        ("-p Ada,Bo", "Repeat it for each"),
        ("it's", "it's is not known"),
        ("--colour", "--colour is not known"),
        ("-p 3 --round 3", "--round is not known"),
        ("--finish-round=yes", "takes no value"),
        ("--rounds 0.010", "whole number"),
        ("histroy", "histroy is not known"),
        ("--resume -p Ada", "--resume cannot be used with --player"),
        ("-p Ada", "at least two"),
        ("-p Ada -p ADA", "Already taken"),
        ("-p Ada -p " + "x" * 25, "24 characters"),
        ("--computer mate " * 33, "at most 32"),
        ("-p Ada -p Bo", "terminal is needed"),
        ("-p Ada -p Bo", "add --plain"),
        ("--plain -p Ada", "at least two"),
        ("odds --seat 1", "needs --scores"),
        ("odds --scores 0,0 --seat 1", "needs --round"),
        ("odds --scores 0 --seat 1 --round 1", "at least two"),
        ("odds --scores 0,0 --seat 3 --round 1", "only 2 play"),
        ("odds --scores 0,0 --seat 1 --round 11", "past the last round"),
        ("odds --scores 5,0 --seat 1 --round 1", "cannot have 5 after 0 turns"),
        ("odds --scores 1,0 --seat 2 --round 1", "least cargo is 2"),
        ("odds --scores 50,0 --seat 2 --target 50", "game is over"),
        ("odds --scores 0,50 --seat 2 --target 50 --finish-round", "game is over"),
        ("odds --scores 0,0 --seat 1 --round 1 --holding 4,5", "needs --rolls-left"),
        ("odds --holding 4,7", "1 to 6"),
        ("odds --holding 4", "two dice"),
        ("odds --rolls-left 3", "0 to 2"),
        ("odds --scores 0,0 --seat 1 --round 1 --holding 4,5 --rolls-left 1 --cargo none", "never"),
        ("odds --scoring pot --scores 2,1 --seat 1 --round 3", "More coins"),
        ("odds --scoring pot --scores 9,1 --seat 1 --round 12", "More coins"),
        ("odds --scoring pot --scores 2,-2 --seat 1", "Only a game with --ante"),
        ("odds --scores -2,2 --seat 2 --round 2", "Only a game with --ante"),
        ("odds --ante 1 --scores 0,0 --seat 2 --cargoes -2", "0 to 12"),
        ("odds --scoring pot --scores 2,1 --seat 2 --cargoes 7,7", "Give --cargoes"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_flag_gets_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["", "history", "tab", "odds"])
def test_every_flag_refuses_two_dashes_as_its_value(run, capsys, command):
    with pytest.raises(SystemExit):
        run(f"{command} --help")
    flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", capsys.readouterr().out))
    assert "--lang" in flags
    for flag in flags:
        for given in [f"{flag}=--", *[f"{flag}--"] * (len(flag) == 2)]:
            assert run(f"{command} {given}") == (2, "", f'ship-tui: {flag}: "--" will not do.\n')


def test_flags_as_people_type_them():
    given = parse(
        ["--computer", "Mate", "-p", " A\x1bda ", "-p", "", "--computer=mate", "--target", "1,000"]
    )
    setup = setup_from(given)
    assert [player.name for player in setup.players] == ["Mate", "Ada", "Player 3", "Mate 2"]
    assert setup.players[0] == Player("Mate", Level.MATE)
    assert setup.rules.target == 1000


@pytest.mark.parametrize(
    ("line", "options"),
    [
        *((f"--lang {code}", Options(lang="nb")) for code in ("no", "nn", "nb_NO", "nb-NO.UTF-8")),
        ("--ties play-off", Options(given_rules={"ties": "playoff"})),
        ("--scoring pub", Options(given_rules={"scoring": "pot"})),
    ],
)
def test_values_as_people_spell_them(line, options):
    assert parse(line.split()) == options


@pytest.mark.parametrize("line", ["--winner-starts", "--ante 2"])
def test_a_rule_of_the_pub_game_implies_it(line):
    assert parse(line.split()).rules.for_pot


@pytest.mark.parametrize(
    ("flags", "ante", "currency"),
    [
        ("--ante|20", 20, ""),
        ("--ante|20.00", 20, ""),
        ("--ante|0.50", Decimal("0.50"), ""),
        ("--ante|0,50", Decimal("0.50"), ""),
        ("--ante|10 kr", 10, "kr"),
        ("--ante|€0.50", Decimal("0.50"), "€"),
        ("--ante|10|--currency|kr", 10, "kr"),
        ("--ante|10 KR|--currency|kr", 10, "kr"),
    ],
)
def test_an_ante_as_people_type_it(flags, ante, currency):
    rules = parse(flags.split("|")).rules
    assert (rules.ante, type(rules.ante), rules.currency) == (ante, type(ante), currency)
