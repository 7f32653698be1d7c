"""What drives the real game, for the tests and the tools."""
