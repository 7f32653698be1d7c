"""Tests of the scenes, through real events."""
