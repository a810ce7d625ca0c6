"""`TurnPlan` reduced to one number, fast enough for the thousands of positions in a duel."""

from operator import itemgetter

from ship_tui.analysis.sailing import Cargoes, first_cargoes, sail_within
from ship_tui.analysis.turn_plan import BY_SCORE, Worth, dot
from ship_tui.game import Cargo
from ship_tui.game.dice import FACES
from ship_tui.game.turn import ROLLS

MISS = 1 - sail_within(ROLLS)

_PAIRS = [(low, high) for high in FACES for low in range(1, high + 1)]
_FAIR: Cargoes = {(low, high): (1 if low == high else 2) / 36 for low, high in _PAIRS}


def _by_score(cargoes: Cargoes) -> list[float]:
    return [sum(p for cargo, p in cargoes.items() if sum(cargo) == score) for score in BY_SCORE]


_TWO_DICE = _by_score(_FAIR)
# The first cargo, on the first, second and third roll.
_SCORES_ON = [_by_score(cargoes) for cargoes in first_cargoes(0, ROLLS)]
_PAIRS_ON = [[cargoes[pair] for pair in _PAIRS] for cargoes in first_cargoes(0, ROLLS)]
_SUMS_AND_HIGHS = [(low + high, high) for low, high in _PAIRS]
_WITH_FACE = [itemgetter(*(_PAIRS.index((min(a, b), max(a, b))) for b in FACES)) for a in FACES]


def sailing_worth(rule: Cargo, worth: Worth) -> float:
    """The worth of a best-played turn, less its misses: add `MISS * worth[0]` for the whole.

    It relies on more cargo never being worth less.
    """
    if rule is Cargo.NONE:
        return sum(dot(scores, worth) for scores in _SCORES_ON)
    both = dot(_TWO_DICE, worth)
    on_last_roll = dot(_SCORES_ON[2], worth)
    if rule is Cargo.BOTH:
        one_left = [w if w > both else both for w in worth]
        both = dot(_TWO_DICE, one_left)
        two_left = [w if w > both else both for w in worth]
        return dot(_SCORES_ON[0], two_left) + dot(_SCORES_ON[1], one_left) + on_last_roll

    one_left = _either(worth, both, [sum(worth[face + 1 : face + 7]) / 6 for face in FACES])
    holding = [sum(with_face(one_left)) / 6 for with_face in _WITH_FACE]
    two_left = _either(worth, sum(holding) / 6, holding)
    return dot(_PAIRS_ON[0], two_left) + dot(_PAIRS_ON[1], one_left) + on_last_roll


def _either(worth: Worth, both: float, holding: list[float]) -> list[float]:
    """Each pair's worth: the best of standing, throwing both, and holding the higher die."""
    throw = [0.0, *[held if held > both else both for held in holding]]
    return [worth[s] if worth[s] > throw[high] else throw[high] for s, high in _SUMS_AND_HIGHS]
