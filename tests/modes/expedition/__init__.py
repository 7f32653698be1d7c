"""Tests of `tripeaks/modes/expedition`."""
