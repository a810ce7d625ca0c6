"""Puts the model's data and errors into translated sentences."""
