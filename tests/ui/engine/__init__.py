"""Tests of `tripeaks/ui/engine`."""
