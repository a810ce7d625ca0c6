"""Ship, Captain and Crew: a dice game for the terminal."""

__version__ = "4.0.0"
