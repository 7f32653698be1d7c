"""Tests of `tripeaks/modes/ascent`."""
