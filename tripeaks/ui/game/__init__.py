"""What every scene shares: the `Game`, its language, its narrator and the player's own files."""
