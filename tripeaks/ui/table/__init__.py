"""Cards on screen: where they lie, how they look, and how they move."""
