"""One-chain puzzles: their list, their table and their end."""
