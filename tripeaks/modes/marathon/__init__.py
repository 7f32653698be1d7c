"""Marathon: deal after deal with no clock. docs/tutorial.md walks through it."""
