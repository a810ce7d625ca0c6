"""What games add up to: a night's tab, and the records. It reads and stores nothing."""
