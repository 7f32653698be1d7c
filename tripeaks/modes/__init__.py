"""The rules of each way to play, with no screen."""
