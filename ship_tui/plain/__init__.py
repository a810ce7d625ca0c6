"""The game as lines of text: short sentences out, typed answers in."""
