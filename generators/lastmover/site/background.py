"""Fill the cache on every core, in processes of their own, since drawing holds Python's lock."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from lastmover.runtime.threads import cores

Item = TypeVar("Item")
#: Fewer jobs than this are done sooner than the processes could start.
WORTH_STARTING = 9


def start(job: Callable[[Item], object], items: Sequence[Item]) -> Callable[[], None]:
    """Start `job` on each of `items`, if that will save time, and return a way to wait for them.

    Whatever is left undone, or fails, is for the caller to do when it finds the cache empty.
    """
    if cores() == 1 or len(items) < WORTH_STARTING:
        return lambda: None
    pool = ProcessPoolExecutor(min(cores(), 4), get_context("spawn"))
    for item in items:
        pool.submit(job, item)
    return pool.shutdown
