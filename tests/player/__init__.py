"""Tests of what is kept for a player."""
