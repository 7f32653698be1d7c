"""The downloads that need nothing installed: build each into dist/, and win a round in it."""
