"""Tests of `tripeaks/ui/game`."""
