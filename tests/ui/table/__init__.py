"""Tests of `tripeaks/ui/table`."""
