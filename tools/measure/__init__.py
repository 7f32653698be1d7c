"""Tools that measure the game, for the figures in the docs."""


def peak_memory() -> int:
    """Of this process, in MiB."""
    import resource  # Windows has none, and the tests import these tools there too

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
