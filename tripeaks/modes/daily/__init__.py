"""Today: a deal, a puzzle and a climb that are the same for everyone, and their calendar."""
