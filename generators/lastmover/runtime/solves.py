"""Keep the result of a long solve, under a key of its own."""

import mmap
import pickle
import shutil
import threading
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from lastmover.runtime.fingerprint import fingerprint
from lastmover.runtime.hashes import digest
from lastmover.runtime.memory import give_back_freed
from lastmover.runtime.paths import cache_dir, shown, source_file
from lastmover.runtime.progress import remark
from lastmover.runtime.storage import Sealed, cached_file

Value = TypeVar("Value")

#: The mapped files that `CachedArrays` handed out last, newest first. Work goes through them in turn.
_in_use: list[mmap.mmap] = []
_KEPT_IN_MEMORY = 4


def _identity(argument: object) -> str:
    if isinstance(argument, np.ndarray):
        return digest(f"{argument.dtype} {argument.shape}", argument.tobytes())
    return repr(argument)


@cache
def _begin(about: str) -> None:
    """Say once why there is a wait, and make room by dropping the solves of modules that have gone."""
    folder = cache_dir() / "solves"
    if about:
        remark(f"Solving {about}. This takes minutes, and is kept in {shown(folder)}")
    for orphan in [each for each in folder.glob("lastmover.*") if not source_file(each.name)]:
        shutil.rmtree(orphan, ignore_errors=True)


def _keep_in_memory(count: int) -> None:
    """Let go of all but the last few files in use. The rest are read again if work needs them."""
    for pages in _in_use[count:]:
        pages.madvise(mmap.MADV_DONTNEED)
    del _in_use[count:]


def cached_solve(
    name: str, solve: Callable[..., Value], *arguments: object, about: str = ""
) -> Value:
    """The result of `solve` for these `arguments`, from the cache unless one of them has changed.

    The key is the fingerprint of the module that defines `solve`, so that module should import only
    what the numbers need. An argument is an array, or a value whose `repr` says all that it is.
    `name` tells this result from others of that module. Solves that take minutes between them
    share one `about`, which a person who has to wait is told once.
    """

    def write(path: Path) -> None:
        _begin(about)
        path.write_bytes(pickle.dumps(solve(*arguments)))
        _keep_in_memory(0)
        give_back_freed()

    module = solve.__module__
    key = digest(fingerprint(module), solve.__qualname__, *map(_identity, arguments))
    with cached_file(f"solves/{module}/{name}.pickle", key, write).open("rb") as file:
        return cast(Value, pickle.load(file))


class CachedArrays:
    """A long solve too large to read whole. Each array has a file, which is checked when first used."""

    def __init__(
        self, solve: Callable[[], Iterable[tuple[str, NDArray[Any], type]]], about: str
    ) -> None:
        """For a `solve` that yields arrays, each between its name and the type to store it as.

        The key and `about` are as for `cached_solve`.
        """
        self._solve, self._about = solve, about
        self._key = digest(fingerprint(solve.__module__), solve.__qualname__)
        self._opened: dict[str, Any] = {}
        self._lock = threading.Lock()

    def _entry(self, name: str) -> Sealed:
        return Sealed(cache_dir() / "solves" / self._solve.__module__ / f"{name}.npy", self._key)

    def _write_all(self) -> None:
        _begin(self._about)
        for name, array, kind in self._solve():
            header = {"descr": np.dtype(kind).str, "fortran_order": False, "shape": array.shape}
            # NumPy's own writer would need a whole copy, and hides the cause of a failure.
            with self._entry(name).writing() as path, path.open("wb") as file:
                np.lib.format.write_array_header_1_0(file, header)
                for start in range(0, len(array), 2**20):
                    file.write(array[start : start + 2**20].astype(kind).tobytes())

    def __getitem__(self, name: str) -> NDArray[Any]:
        with self._lock:
            if name not in self._opened:
                if not self._entry(name).fresh():
                    self._write_all()
                self._opened[name] = np.load(self._entry(name).path, mmap_mode="r")
            array = self._opened[name]
            _in_use[:] = [array.base, *(pages for pages in _in_use if pages is not array.base)]
            _keep_in_memory(_KEPT_IN_MEMORY)
            return np.asarray(array)
