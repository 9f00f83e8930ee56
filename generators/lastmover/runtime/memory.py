"""Give memory back to the system, once it is done with."""

import ctypes
import mmap
from contextlib import suppress

import numpy as np


def give_back_freed() -> None:
    """glibc keeps what threads have freed, which after a long solve is hundreds of megabytes."""
    with suppress(AttributeError):  # no other C library has this, or needs it
        ctypes.CDLL(None).malloc_trim(0)


class Shrinking:
    """A large array whose memory can be given back from the front."""

    def __init__(self, length: int) -> None:
        """For so many doubles. Memory is taken only as they are written."""
        self._pages = mmap.mmap(-1, 8 * length, mmap.MAP_PRIVATE)
        if hasattr(mmap, "MADV_HUGEPAGE"):  # as NumPy asks for its own large arrays
            with suppress(OSError):
                self._pages.madvise(mmap.MADV_HUGEPAGE)
        self.values = np.frombuffer(self._pages)

    def drop_before(self, place: int) -> None:
        """Give up the values before `place`, which must not be read again."""
        if length := 8 * place // 2**21 * 2**21:
            self._pages.madvise(mmap.MADV_DONTNEED, 0, length)
