"""Threads for slow work that cannot be cut into steps, such as decoding a photo."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")

STEP_SECONDS = 0.002

_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")
_forerunner = ThreadPoolExecutor(max_workers=1, thread_name_prefix="forerunner")


def work_ahead(work: Callable[[], object]) -> None:
    """Call a function that caches its answer, so that the answer is ready when it is needed.

    Nothing waits for it, and whatever it raises is raised again by the call that needs it.
    """
    _forerunner.submit(work)


def in_background(work: Callable[[], T]) -> Generator[None, None, T]:
    """Call a function on the thread, and yield until it has returned, so that frames go on."""
    job = _worker.submit(work)
    try:
        while not wait([job], STEP_SECONDS).done:
            yield
        return job.result()
    finally:
        job.cancel()  # if the caller has lost interest before its turn came
