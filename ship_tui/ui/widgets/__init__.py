"""Widgets: each draws what it observes, and holds no game state."""
