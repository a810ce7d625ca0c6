"""Pictures that observe the game, and restyled Textual controls."""
