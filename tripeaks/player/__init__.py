"""All that is kept for a player. It changes only through `Profile`."""
