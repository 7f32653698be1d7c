"""Cards, shapes, positions and deals. All else is built on these, and they import none of it."""


def __getattr__(name: str) -> object:
    """`IllegalMove` was released under this name. Importing it at once would slow the start."""
    if name != "IllegalMove":
        raise AttributeError(f"module 'tripeaks.rules' has no attribute {name!r}")
    from tripeaks.rules.position import IllegalMove

    return IllegalMove
