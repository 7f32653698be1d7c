"""Tests of `tripeaks/modes/free`."""
