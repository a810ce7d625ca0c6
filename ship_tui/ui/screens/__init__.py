"""Screens: each turns keys and clicks into moves."""
