"""Arcade: deal after deal against a countdown."""
