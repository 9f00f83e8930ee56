"""Tell a person, on standard error, why there is a pause and how far the work has got."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def remark(line: str) -> None:
    """Print `line` in one write, so that it stays whole beside other processes' output."""
    print(f"{line}\n", end="", file=sys.stderr, flush=True)


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Yield `items`, of which there are `total`, and show `label` and a percentage if it is slow."""
    if total == 1:  # there is nothing to show, and a quick command is spared the import
        yield from items
        return
    from tqdm import tqdm

    # Short, and ending at the start of the line, so that another stage's news overwrites it cleanly.
    style = "{desc}: {percentage:3.0f}%\r"
    yield from tqdm(
        items, label, total, delay=2, mininterval=1, miniters=1, leave=False, bar_format=style
    )
