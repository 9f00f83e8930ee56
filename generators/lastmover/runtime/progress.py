"""Tell a person, on standard error, why there is a pause and how far the work has got."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

PATIENCE = 2  # seconds
#: Short, and ending at the start of the line, so that another stage's news overwrites it cleanly.
STYLE = "{desc}: {percentage:3.0f}%\r"


def remark(line: str) -> None:
    """Print `line` in one write, so that it stays whole beside other processes' output."""
    print(f"{line}\n", end="", file=sys.stderr, flush=True)


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Yield `items`, of which there are `total`, and show `label` and a percentage if it is slow."""
    rest, slow = iter(items), time.monotonic() + PATIENCE
    for done, item in enumerate(rest, 1):
        yield item
        if done < total and time.monotonic() > slow:
            from tqdm import tqdm  # only now, so that quick work is spared the import

            yield from tqdm(
                rest,
                label,
                total,
                initial=done,
                mininterval=1,
                miniters=1,
                leave=False,
                bar_format=STYLE,
            )
