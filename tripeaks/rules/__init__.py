"""Cards, shapes, positions and deals. All else is built on these, and they import none of it."""
