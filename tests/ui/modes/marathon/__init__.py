"""Tests of `tripeaks/ui/modes/marathon`."""
