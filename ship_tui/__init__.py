"""Ship, Captain and Crew: a dice game for the terminal."""

__version__ = "1.0.0"
