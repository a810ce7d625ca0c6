"""These helpers bring a game to a position."""

from contextlib import suppress
from decimal import Decimal
from itertools import product

from ship_tui.game import (
    Begin,
    Cargo,
    Declare,
    EndNow,
    Game,
    HandOver,
    Hold,
    IllegalMove,
    InvalidSetup,
    Join,
    Keep,
    LastRound,
    Later,
    Leave,
    Level,
    Pass,
    PassTo,
    Phase,
    Player,
    Rename,
    Reroll,
    Reseat,
    Roll,
    Rules,
    SetAnte,
    Setup,
    SitOut,
    Stand,
)
from ship_tui.game.house_rules import HOUSE_RULES
from ship_tui.text.table_commands import COMMANDS

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", *(f"Sailor {n}" for n in range(7, 33))]


def _every_rule():
    """Yield each combination of the declared options in which all of them make sense."""
    options = [[(rule.field, each.value) for each in rule.options] for rule in HOUSE_RULES]
    stakes = {}, {"ante": 2}, {"last_pot": "lapses"}
    for *house, stake in product(*options, stakes):
        with suppress(InvalidSetup):
            if Rules(**dict(house), **stake).for_pot or not stake:
                yield dict(house) | stake


EVERY_RULE = list(_every_rule())
# These leave out the stake, and the rules that say only who starts.
EVERY_HOUSE_RULE = [
    {field: value for field, value in rules.items() if field not in ("order", "winner_starts")}
    for rules in EVERY_RULE
    if len(rules) == len(HOUSE_RULES) and rules["order"] == "rolled" and not rules["winner_starts"]
]


def faces(digits):
    return tuple(int(digit) for digit in digits if digit != " ")


def two_dice(total):
    return (total // 2, total - total // 2)


def setup_of(players=2, real_dice=False, seed=None, **rules):
    if isinstance(players, int):
        players = NAMES[:players]
    seats = tuple(Player(p) if isinstance(p, str) else p for p in players)
    return Setup(seats, Rules(**rules), real_dice, seed)


def settle_roll_off(game):
    """So that everyone plays in the order entered."""
    while not (roll_off := game.state.roll_off).settled:
        game.play(Roll(two_dice(max(12 - roll_off.rolled, 2))))


def begin(game):
    settle_roll_off(game)
    if game.state.phase is Phase.ROLL_OFF:
        game.play(Begin())
    return game


def begun(players=2, **options):
    return begin(Game(setup_of(players, **options)))


def roll(game, *throws):
    for throw in throws:
        game.play(Roll(faces(throw)))
    return game


def score(game, *cargoes):
    """Play one whole turn for each cargo."""
    for cargo in cargoes:
        if cargo:
            game.play(Roll((6, 5, 4, *two_dice(cargo))))
        else:
            roll(game, "11223", "11223", "11223")
        game.play(Pass() if game.state.turn.over else Stand())
    return game


def throw(rng, count):
    return tuple(rng.choices(range(1, 7), k=count))


def random_move(state, rng):
    """Any legal move."""
    turn = state.turn
    if state.phase is Phase.ROLL_OFF:
        return Begin() if state.roll_off.settled else Roll(throw(rng, 2))
    if turn.over:
        return Pass()
    if turn.due and rng.random() < 0.3:
        return Keep(turn.dice[rng.choice(turn.due)])
    if not turn.choosing:
        return Roll(throw(rng, len(turn.cup)))
    held = rng.choice((None, 0, 1)) if state.rules.cargo is Cargo.EITHER else None
    return rng.choice((Stand(), Hold(held), Reroll(throw(rng, 2 if held is None else 1), held)))


def random_change(state, rng):
    """A change to the table or a score alone, which may well be refused."""
    player, name = rng.randrange(len(state.totals)), rng.choice(NAMES[:9])
    changes = {
        Rename(player, name): 2,
        Join(Player(name, rng.choice((None, Level.MATE)))): 3,
        Join(state.setup.players[player]): 5,
        Leave(player): 4,
        Leave(state.turn.player): 2,
        HandOver(player, rng.choice((None, *Level))): 1,
        Declare(rng.choice((0, 0, 7, 7, 12))): 6,
        LastRound(): 0.5,
        EndNow(): 0.5,
        Later(): 3,
        SitOut(player): 3,
        SitOut(state.turn.player): 1,
        SetAnte(rng.choice((1, 5, Decimal("0.35")))): 1,
        PassTo(player): 4,
        Reseat(player, rng.choice((None, *state.order))): 3,
    }
    listed = set(map(type, changes))
    changes |= {each.for_player(state, player): 2 for each in COMMANDS if each.move not in listed}
    return rng.choices(list(changes), list(changes.values()))[0]


def play_changing(game, rng):
    """To the end, with the table changing all the while."""
    while game.state.phase is not Phase.OVER:
        state = game.state
        if rng.random() < (0.05 if state.turn.rolls else 0.5):
            with suppress(IllegalMove):
                game.play(random_change(state, rng))
        else:
            game.play(random_move(state, rng))
    return game


def play_out(game, rng):
    while game.state.phase is not Phase.OVER:
        game.play(random_move(game.state, rng))
    return game


PUB_PRESET = Rules(scoring="pot", ante=1, order="seated", winner_starts=True, open_end=True)


ADMIRAL = Player("Gull", Level.ADMIRAL)


def typed(*entries, players=3, **rules):
    game = begun(players, real_dice=True, order="seated", **rules)
    for entry in entries:
        game.play(Declare(entry) if isinstance(entry, int) else entry)
    return game


def play_moves(game, *moves):
    for move in moves:
        game.play(move)
    return game.state


def pot_game(players=3, **rules):
    return begun(players, scoring="pot", order="seated", real_dice=True, **rules)


def declare(game, *scores):
    for each in scores:
        game.play(Declare(each))
    return game.state
