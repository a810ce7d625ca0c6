"""Odds, win chances, computer players and the review, all counted from the rules."""
