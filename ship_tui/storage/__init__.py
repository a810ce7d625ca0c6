"""Saved games and settings, in one SQLite file in the user's data folder."""
