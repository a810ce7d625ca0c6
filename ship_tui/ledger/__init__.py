"""Works out nights, tabs and who pays whom. It reads and stores nothing."""
