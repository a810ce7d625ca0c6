"""Pictures that observe the game, and Textual's controls in our dress."""
