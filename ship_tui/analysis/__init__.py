"""Computes odds, win chances, computers' choices and the review."""
