"""Paints pictures on a canvas of terminal cells. It knows no rules."""
