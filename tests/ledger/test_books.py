"""Tabs are combined, separated and relabelled, and no debt appears unannounced."""

from dataclasses import replace
from datetime import date

import pytest

from ship_tui.game import Rename
from ship_tui.ledger import errors
from ship_tui.ledger.changes import Offer, joined_by_relabelling
from tests.nights import (
    combine,
    every_line,
    give,
    on,
    paid,
    pay,
    play,
    restarted,
    tab,
    two_nights,
    won,
)


def offers(service):
    groups = service.history.books().offers()
    return [[tab.nights[0].day for tab in group] for group in groups if group[1:]]


def test_two_nights_are_combined_paid_and_followed_by_a_third(service):
    last = two_nights(service)
    assert every_line() == [[("Berit", "Gro", 50)], [("Gro", "Berit", 60)]]
    assert len(service.history.earlier_open(tab(service))) == 1
    combine(service)
    for night in tab(service).nights:
        assert [each.debts for each in service.history.tabs_on(night)] == [[("Gro", "Berit", 10)]]
    pay(service)
    won(service, 22, "Gro", "Berit", 5)
    assert (every_line(), offers(service)) == ([[("Berit", "Gro", 5)]], [])
    assert len(service.history.tab(last.saved.tab_id).games) == 2


def test_debts_that_go_round_in_a_circle_come_to_nothing(service):
    for day, scores in enumerate([(9, 0, 0), (0, 9, 0), (0, 0, 9)], 1):
        with on(day):
            play(service, *scores)
    combine(service)
    assert every_line() == []


def test_only_tabs_of_one_currency_with_two_people_in_common_are_offered(service):
    for day, *game in (1, "Ada", "Bo", 50), (2, "Gran", "Kid", 30), (3, "Gran", "Ada", 10):
        won(service, day, *game)
    won(service, 4, "Ada", "Bo", 5, "kr")
    assert (offers(service), len(every_line())) == ([], 4)
    with on(5):
        play(service, 9, 0, 0, players=["Kid", "Gran", "Ada"])
    assert offers(service) == [[2, 3, 5]]
    books = service.history.books()
    with pytest.raises(errors.DifferentCurrencies):
        books.together([min(each.ids) for each in books.tabs])


def test_the_latest_nights_people_come_first(service):
    for day, players in (1, ["Ada", "Bo", "Cy"]), (2, ["Ada", "Cy", "Bo"]):
        with on(day):
            play(service, 9, 0, 0, players=players)
    combine(service)
    assert every_line() == [[("Cy", "Ada", 4), ("Bo", "Ada", 4)]]


def test_too_much_is_owed_back(service):
    won(service, 1, "Ada", "Bo", 47)
    give(service, "Bo", "Ada", 50)
    assert every_line() == [[("Ada", "Bo", 3)]]


def test_a_game_in_another_currency_starts_a_tab_and_changes_no_other(service):
    two_nights(service)
    combine(service)
    pay(service)
    before = tab(service)
    won(service, 15, "Ada", "Bo", 10, "kr")
    assert (service.history.tab(max(before.ids)), every_line()) == (before, [[("Bo", "Ada", 10)]])


def test_a_later_game_of_a_combined_night_is_on_the_combined_tab(service):
    two_nights(service, "kr")
    combine(service)
    won(service, 15, "Gro", "Berit", 4, "KR")
    assert every_line() == [[("Gro", "Berit", 6)]]


def test_separating_undoes_the_latest_combining_unless_a_payment_since_stands(service):
    two_nights(service)
    give(service, "Gro", "Berit", 1)
    combine(service)
    won(service, 22, "Gro", "Berit", 5)
    combine(service)
    (payment,) = give(service, "Gro", "Berit", 2)
    with pytest.raises(errors.PaidSinceCombining):
        service.payments.separate(tab(service))
    service.payments.untick(payment)
    service.payments.separate(tab(service))
    assert every_line() == [[("Gro", "Berit", 9)], [("Berit", "Gro", 5)]]
    service.payments.separate(service.history.books().tabs[0])
    assert len(every_line()) == 3
    with pytest.raises(errors.NotCombined):
        service.payments.separate(tab(service))


def test_an_undo_separates_only_the_latest_combining(service):
    two_nights(service)
    combine(service)
    won(service, 22, "Gro", "Berit", 5)
    combine(restarted())
    with pytest.raises(errors.TabChanged):
        service.payments.undo()


def test_tabs_that_another_window_has_combined_are_not_paid_on_as_they_were(service):
    two_nights(service)
    shown = tab(service)
    combine(restarted())
    with pytest.raises(errors.TabChanged):
        give(service, "Gro", "Berit", 60, shown)


def test_one_tick_for_two_nights_is_unticked_whole_on_a_later_day(service):
    for day in 8, 15:
        won(service, day, "Gro", "Berit", 50)
    (proposed,) = service.history.books().as_offered()
    service.payments.pay(Offer(proposed, proposed.debts))
    assert paid() == [("Berit", "Gro", 100)]
    (later := restarted()).payments.untick(*tab(later).payments)
    assert every_line() == [[("Berit", "Gro", 100)]]


def test_a_label_changes_no_debt(service):
    two_nights(service)
    combine(service)
    pay(service)
    service.payments.relabel(tab(service), "kr")
    now = tab(restarted())
    assert (now.debts, {each.currency for each in (*now.games, *now.payments)}) == ([], {"kr"})
    assert service.session.game.state.rules.currency == "kr"
    won(service, 15, "Kid", "Gran", 3)
    assert (tab(service).currency, len(tab(service).games)) == ("", 1)


def test_relabelling_into_the_nights_other_currency_is_a_combining(service):
    won(service, 8, "Ada", "Bo", 10, "kr")
    won(service, 8, "Bo", "Ada", 4)
    with pytest.raises(errors.TabChanged):
        service.payments.relabel(tab(service), "kr")
    joining = joined_by_relabelling(service.history.books(), tab(service), "kr")
    service.payments.relabel(tab(service), "kr", joining)
    assert every_line() == [[("Bo", "Ada", 6)]]
    service.payments.separate(tab(service))
    assert [each.currency for each in service.history.books().tabs] == ["kr", "kr"]


def test_an_undo_never_leaves_two_currencies_on_a_tab(service):
    two_nights(service)
    service.payments.relabel(service.history.books().tabs[0], "kr")
    other = restarted()
    other.payments.relabel(other.history.books().tabs[1], "kr")
    combine(other)
    with pytest.raises(errors.DifferentCurrencies):
        service.payments.undo()


@pytest.mark.parametrize("how", ["paid", "combined", "neither"])
def test_a_change_that_brings_a_debt_is_known_beforehand(service, how):
    won(service, 8, "Gro", "Berit", 50)
    session, history = (
        won(service, 15 if how == "combined" else 8, "Berit", "Gro", 60),
        service.history,
    )
    if how != "neither":
        (pay if how == "paid" else combine)(service)
    first, before = history.books().games[0], every_line()
    deleting = history.debts_from_deleting(first)
    renaming = history.debts_from_renaming_a_seat(session, Rename(1, "Siv"))
    assert [len(deleting), len(renaming)] == [how != "neither"] * 2
    assert (history.debts_from_merging("Gro", "Grete"), every_line()) == ([], before)
    service.delete(first.id)
    assert how == "neither" or every_line() == [deleting[0].debts]


def test_merging_two_who_owe_is_known_beforehand(service):
    for loser in "Bo", "Bob":
        won(service, 8, "Ada", loser, 5)
    give(service, "Bo", "Ada", 1)
    assert [each.debts for each in service.history.debts_from_merging("Bob", "Bo")] == [
        [("Bo", "Ada", 9)]
    ]


def test_payments_are_erased_only_with_their_tabs_last_game(service):
    two_nights(service)
    combine(service)
    pay(service)
    first, second = service.history.books().games
    service.delete(second.id)
    assert (every_line(), paid()) == ([[("Berit", "Gro", 60)]], [("Gro", "Berit", 10)])
    service.delete(first.id)
    books = service.history.books()
    assert (books.payments, books.combinings) == ([], [])


def test_a_payment_on_a_combined_tab_is_stored_with_its_latest_night(service):
    last = two_nights(service)
    combine(service)
    pay(service)
    assert [each.tab_id for each in tab(service).payments] == [last.saved.tab_id]


def test_relabelling_joins_only_that_nights_tab_in_the_new_currency(service):
    for currency in "", "kr", "€":
        won(service, 8, "Ada", "Bo", 5, currency)
    books = service.history.books()
    coins, kroner, euros = books.tabs
    assert joined_by_relabelling(books, coins, "KR") == [kroner]
    assert joined_by_relabelling(books, euros, "$") == []


def test_a_new_spelling_of_the_currency_combines_nothing(service):
    for currency in "", "kr":
        won(service, 8, "Ada", "Bo", 5, currency)
    # Two nights of an early format can share a date and a currency.
    books = service.history.books()
    books = books.with_games(game._replace(currency="kr") for game in books.games)
    assert joined_by_relabelling(books, books.tabs[0], "KR") == []


def test_an_undone_payment_is_told_of_by_its_present_names(service):
    won(service, 8, "Ada", "Bo", 5)
    pay(service)
    service.payments.undo()
    service.rename("Bo", "Bob")
    assert [each.debt for each in service.payments.redo().voided] == [("Bob", "Ada", 5)]


def test_a_redone_payment_follows_a_renamed_seat(service):
    won(service, 8, "Ada", "Bo", 5)
    pay(service)
    service.payments.undo()
    service.session.change_table(Rename(1, "Bob"))
    assert [each.debt for each in service.payments.redo().voided] == [("Bob", "Ada", 5)]


def test_only_earlier_tabs_are_mentioned_also_beside_a_settled_one(service):
    for day in 1, 8, 15:
        won(service, day, "Ada", "Bo", 5)
    service.payments.pay(Offer(middle := service.history.books().tabs[1], middle.debts))
    earlier = service.history.earlier_open(service.history.books().tabs[1])
    assert [each.nights[0].day for each in earlier] == [1]


def test_only_tabs_from_before_a_loss_of_data_warn_of_it(service):
    two_nights(service)
    books = replace(service.history.books(), lost_on=date(2027, 1, 8))
    assert [each.after_loss for each in books.tabs] == [True, False]


def test_a_line_that_was_shown_in_another_currency_is_not_recorded(service):
    won(service, 8, "Ada", "Bo", 5)
    shown = tab(service)
    restarted().payments.relabel(shown, "kr")
    with pytest.raises(errors.TabChanged):
        service.payments.pay(Offer(shown, shown.debts))


def test_a_game_with_no_score_has_no_column(service):
    play(service, 9, 5, 0)
    play(service)
    assert (len(tab(service).entries), len(tab(service).columns)) == (2, 1)
