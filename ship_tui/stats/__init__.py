"""Works out records and lists of players from game summaries. It reads and stores nothing."""
