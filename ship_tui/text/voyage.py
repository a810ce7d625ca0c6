"""Words today's voyage."""

from ship_tui.analysis.review import Verdict
from ship_tui.game import State
from ship_tui.i18n import _
from ship_tui.text.commentary import sentence, sentences
from ship_tui.text.result import voyage_streak
from ship_tui.text.rules import voyage_name


def ending(end: State, days: int, verdict: Verdict) -> list[str]:
    """Give the streak, and say how the person's choices compare with the best ones."""
    choices = _("Best choices: {some} of {all}.", some=verdict.best_choices, all=verdict.choices)
    counts = _("This was a later try.") if end.setup.practice else voyage_streak(days)
    return [counts, choices if verdict.choices else ""]


def for_a_chat(end: State, days: int, verdict: Verdict) -> list[str]:
    """Leave out the rounds, which would tell a friend where the good throws are."""
    totals = ", ".join(f"{end.name(player)} {end.totals[player]}" for player in end.places)
    title = sentences(_("Ship, Captain and Crew."), sentence(voyage_name(end.setup)))
    return [title, sentence(totals), sentences(*ending(end, days, verdict))]
