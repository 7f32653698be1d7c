"""Tests of `tripeaks/modes/arcade`."""
