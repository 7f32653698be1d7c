"""Tests of `tripeaks/modes/puzzles`."""
