"""The Ascent on screen: base camp, the fork, a table, a camp and the end."""
