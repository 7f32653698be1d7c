"""Free play: the classic round on any shape."""
