"""Tests of `tripeaks/modes/classic`."""
