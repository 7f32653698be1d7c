"""The Arcade run on the table, and its high scores."""
