"""What is said of a turn that does not sail."""

from ship_tui.game import State
from ship_tui.i18n import _


def quip(state: State) -> str:
    """Pick a joke for the miss. None repeats until all of its kind are used."""
    found = state.turn.found
    lines = (_no_ship, _no_captain, _no_crew)[found]()
    results = (result for results in state.all_rounds for result in results)
    so_far = sum(not result.score and result.found == found for result in results)
    # The roll-off's dice make each game begin at another line.
    start = sum(sum(throw) for throws in state.roll_off.throws for throw in throws)
    return lines[(start + so_far) % len(lines)]


def _no_ship() -> list[str]:
    return [
        _("Only a duck came by."),
        _("The duck is not for hire."),
        _("That is no ship. Quack!"),
        _("The duck looks sorry."),
        _("A duck cannot carry cargo."),
        _("Ship ahoy! No, a duck."),
    ]


def _no_captain() -> list[str]:
    return [
        _("Nobody at the wheel. Glug!"),
        _("The captain overslept. Glug!"),
        _("The cat was steering. Glug!"),
        _("Who pulled out the plug?"),
        _("It is a submarine now."),
        _("The captain is at the dentist."),
        _("The fish have a new house."),
        _("The captain took the bus."),
        _("The parrot had the map. Glug!"),
        _("Down is not a way to sail."),
        _("The captain lost his hat, and went home."),
    ]


def _no_crew() -> list[str]:
    return [
        _("The crew went for ice cream."),
        _("The captain cannot row alone."),
        _("The crew is playing hide and seek."),
        _("The crew is on the wrong ship."),
        _("The crew got seasick on the pier."),
        _("The captain counts seagulls. Zzz."),
        _("The crew has the day off."),
        _("The crew is still tying its shoes."),
        _("All hands! Anyone? No?"),
        _("The crew ran off to the circus."),
        _("The crew is stuck in a knot."),
        _("The crew smelled pancakes."),
        _("The captain takes a nap instead."),
        _("The crew forgot what day it is."),
    ]
