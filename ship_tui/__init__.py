"""Ship, Captain and Crew: a dice game for the terminal."""

__version__ = "3.0.0"
