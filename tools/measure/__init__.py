"""Tools that measure the game, for the figures in the docs."""
