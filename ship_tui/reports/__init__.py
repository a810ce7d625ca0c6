"""What `ship-tui history` and `ship-tui odds` print."""
