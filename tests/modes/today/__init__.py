"""Tests of `tripeaks/modes/today`."""
