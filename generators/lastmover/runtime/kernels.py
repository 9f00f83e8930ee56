"""Compile hot loops with numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from lastmover.runtime import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile `function` on first use. It releases the GIL, so threads can run it side by side."""
    can_keep = kernel_cache.folder(function.__module__) is not None
    return cast(Function, numba.njit(cache=can_keep, nogil=True, error_model="numpy")(function))


def helper(function: Function) -> Function:
    """Compile a `function` that only kernels call. It is cached inside them."""
    options = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**options)(function))
