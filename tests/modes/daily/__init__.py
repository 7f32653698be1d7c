"""Tests of `tripeaks/modes/daily`."""
