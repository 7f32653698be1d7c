"""Puzzles: every card is face up, there is no stock, and all must go in one chain."""
