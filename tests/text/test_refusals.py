"""Every refusal has a message."""

from ship_tui.game import IllegalMove, errors
from ship_tui.text.refusals import WordedRefusal, refusal
from tests.games import begun


def test_every_refusal_has_its_own_words():
    every = [*IllegalMove.__subclasses__(), *WordedRefusal.__subclasses__()]
    kinds = [kind for kind in every if kind not in (errors.BadTable, WordedRefusal)]
    data = {errors.WrongDiceCount: (5, 1), errors.InTheWay: (5, 1), errors.BadAnte: [range(1, 9)]}
    raised = (kind(*data.get(kind, ())) for kind in kinds)
    assert len({refusal(error, begun().state) for error in raised}) == len(kinds)
