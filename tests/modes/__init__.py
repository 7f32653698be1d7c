"""Tests of each way to play."""
