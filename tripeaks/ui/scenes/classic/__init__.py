"""The classic round on the table, and the screens that end it."""
