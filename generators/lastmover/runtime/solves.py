"""Keep the result of a long solve, under a key of its own."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

import numpy as np

from lastmover.runtime.fingerprint import digest, fingerprint
from lastmover.runtime.progress import remark
from lastmover.runtime.storage import cached_file

Value = TypeVar("Value")


def _identity(argument: object) -> str:
    if isinstance(argument, np.ndarray):
        return digest(f"{argument.dtype} {argument.shape}", argument.tobytes())
    return repr(argument)


def kept(name: str, solve: Callable[..., Value], *arguments: object, about: str) -> Value:
    """The result of `solve` for these `arguments`, from the cache unless one of them has changed.

    The key is the fingerprint of the module that defines `solve`, so that module should import only
    what the numbers need. An argument is an array, or a value whose `repr` says all that it is.
    `name` tells this result from others of that module, and `about` is what a person who has to
    wait is told.
    """

    def write(path: Path) -> None:
        remark(f"Solving {about}; the result is kept")
        path.write_bytes(pickle.dumps(solve(*arguments)))

    module = solve.__module__
    key = digest(fingerprint(module), solve.__qualname__, *map(_identity, arguments))
    with cached_file(f"solves/{module}/{name}.pickle", key, write).open("rb") as file:
        return cast(Value, pickle.load(file))
