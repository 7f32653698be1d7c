"""Marathon on screen: its door and its table."""
