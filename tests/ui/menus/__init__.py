"""Tests of `tripeaks/ui/menus`."""
