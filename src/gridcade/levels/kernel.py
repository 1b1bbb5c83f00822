"""Kernels: inner loops that are written once, and run either interpreted or compiled.

A kernel is plain Python over whole numbers and flat arrays. As long as its numbers stay below 2⁶³,
numba (the `fast` extra) compiles it to something that gives the very same result. Starting numba
takes most of a second, so that happens only once there is enough work to pay for it.

When editing kernels: numba cannot compile `:=` in a condition, and its cache notices a change to a
kernel's own file only, so after changing one that others call, delete the `__pycache__` folders.
"""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Kernel = TypeVar("Kernel", bound=Callable[..., object])
Numbers = NDArray[Any]  # Flat, and of any integer type.

# Work is counted in rough microseconds of interpreted time.
SMALL_JOB = 40_000  # Never compiled, however often it comes, so a game never stalls for numba.
WORTH_COMPILING = 600_000

_work_so_far = 0
_unknown_to_numba: list[Callable[..., object]] = []


def kernel(function: Kernel) -> Kernel:
    """Mark a function as one that `run`, and other kernels, may call."""
    _unknown_to_numba.append(function)
    return function


def run(function: Callable[..., Any], *arguments: object, work: int) -> Any:
    """Call a kernel in whichever way is quicker for that much work."""
    if compiles(work):
        return _compiled(function)(*arguments)
    # Python reads a memoryview twice as fast as an array, and gets plain ints from it.
    return function(*(each.data if isinstance(each, np.ndarray) else each for each in arguments))


def compiles(work: int) -> bool:
    """Whether that much work is now better done by numba. It counts toward the time when it is."""
    return _pays_to_compile(work) and _has_numba()


def _pays_to_compile(work: int) -> bool:
    global _work_so_far
    if work < SMALL_JOB:
        return False
    _work_so_far += work
    return _work_so_far >= WORTH_COMPILING


@cache
def _has_numba() -> bool:
    return find_spec("numba") is not None


@cache
def _compiled(function: Callable[..., Any]) -> Any:
    from numba import njit
    from numba.extending import register_jitable

    while _unknown_to_numba:
        register_jitable(_unknown_to_numba.pop())
    return njit(cache=True, nogil=True)(function)
