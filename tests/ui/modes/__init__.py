"""Tests of `tripeaks/ui/modes`."""
