"""What is shown but is no part of the game. Each changes only through its own methods."""
