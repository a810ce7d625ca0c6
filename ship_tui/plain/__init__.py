"""The `--plain` view: the game as lines of text."""
