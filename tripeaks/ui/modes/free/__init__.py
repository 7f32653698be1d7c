"""Free play on screen: its gallery of shapes, and its table."""
