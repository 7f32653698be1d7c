"""The main menu, and the pages that only it opens."""
