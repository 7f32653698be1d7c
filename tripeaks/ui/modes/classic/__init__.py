"""Classic on screen: its table and its statistics."""
