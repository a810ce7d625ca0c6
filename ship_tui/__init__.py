"""Ship, Captain and Crew: a dice game for the terminal."""

__version__ = "2.0.0"
