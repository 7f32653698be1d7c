"""The Expedition: its map, a level on the table, and the stars."""
