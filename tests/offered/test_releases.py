"""Whatever a release offered is still there, and takes the same arguments."""

import json
from pathlib import Path

import pytest

from ship_tui.game import Declare, State
from tests.games import begun
from tests.offered.names import offered

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def bare(arguments):
    return [argument.rstrip("=") for argument in arguments]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_a_release_keeps_its_names_and_arguments(release):
    then, now = json.loads(release.read_text()), offered()
    assert then.keys() - now.keys() == set()
    for name, old in then.items():
        new = now[name]
        assert set(bare(old)) <= set(bare(new)), name
        assert {a for a in new if not a.endswith("=")} <= set(old), f"{name} needs more"
        if (name, old[-1:]) == ("State", ["declared="]):
            # The next release gave this last place to `split`, which keeps it.
            old = old[:-1]
        assert bare(new)[: len(old)] == bare(old), f"{name} has another order"


def test_a_state_takes_the_turns_that_were_declared_and_the_split():
    game = begun(real_dice=True)
    game.play(Declare(7))
    state = game.state
    made = State(state.setup, state.roll_off, (0, 0), declared=frozenset({(0, 1)}), split=3)
    assert (made.declared, made.split) == ({(0, 1)}, 3)
    assert State(**state._asdict()).declared == state.declared == {(0, 0)}
    assert state._replace(declared=made.declared).declared == {(0, 0), (0, 1)}
