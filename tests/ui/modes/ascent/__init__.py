"""Tests of `tripeaks/ui/modes/ascent`."""
