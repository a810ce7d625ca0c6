"""An evening at the table: all that the full screen and the lines of text both decide."""
