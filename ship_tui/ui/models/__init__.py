"""View models: state that is shown but is not part of the game."""
