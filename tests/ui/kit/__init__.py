"""Tests of `tripeaks/ui/kit`."""
