"""A thread for slow work that cannot be cut into steps, such as decoding a photo."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")

STEP_SECONDS = 0.002

_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")


def in_background(work: Callable[[], T]) -> Generator[None, None, T]:
    """Call a function on the thread, and yield until it has returned, so that frames go on."""
    job = _worker.submit(work)
    try:
        while not wait([job], STEP_SECONDS).done:
            yield
        return job.result()
    finally:
        job.cancel()  # if the caller has lost interest before its turn came
