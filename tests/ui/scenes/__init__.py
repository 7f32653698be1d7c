"""Tests of `tripeaks/ui/scenes`."""
