"""Spread work over the cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")


def cores() -> int:
    """The cores that this process may use, which in a container can be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_threads(work: Callable[[Item], Done], items: Sequence[Item]) -> Iterator[Done]:
    """`work` on each of `items`, in order. An interrupt drops the items that have not begun."""
    if len(items) == 1:
        yield work(items[0])
        return
    from multiprocessing.pool import ThreadPool

    with ThreadPool(cores()) as pool:
        yield from pool.imap(work, items)
