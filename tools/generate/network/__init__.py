"""Trains the coach's two networks by self-play.

layers     the network on batches of stops, forwards and backwards
selfplay   games that it plays against the deck, and what each stop should have been worth
optimiser  turns slopes into steps
playouts   many endings of one position, for `tools/measure/coach.py`
__main__   the course of training, which writes assets/coach

numba compiles the loops, which is why they work on bare arrays. It also compiles the game's own
`coach/model.py` and `coach/describe.py`, so the trainer has no second copy of either.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and threads slow them
