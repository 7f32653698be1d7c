"""The window, its pictures and its sounds: the only code that imports pygame."""
