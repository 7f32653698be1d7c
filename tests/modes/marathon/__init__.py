"""Tests of `tripeaks/modes/marathon`."""
