"""Random numbers in the two forms that maze algorithms need, both decided by an `Rng`.

`Rng` itself needs 128-bit products, which a compiled kernel lacks, and gives one number at a time.
"""

import numpy as np
from numpy.typing import NDArray

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel

_LOW_HALF = 2**32 - 1
_MULTIPLIER = 2_131_995_753  # One less than this times 2³² is a safe prime, so the cycle is long.


def new_dice(rng: Rng) -> Numbers:
    """The state of a multiply-with-carry stream, for `roll`."""
    return np.array([rng.between(1, (_MULTIPLIER << 32) - 1)], np.int64)


@kernel
def roll(dice: Numbers, sides: int) -> int:
    """A number from 0 up to, but not including, `sides`, which is at most 2³¹."""
    state: int = dice[0]
    state = dice[0] = _MULTIPLIER * (state & _LOW_HALF) + (state >> 32)
    return (state & _LOW_HALF) * sides >> 32


@kernel
def shuffle(dice: Numbers, items: Numbers) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = roll(dice, last + 1)
        items[last], items[other] = items[other], items[last]


def toss_coins(rng: Rng, rows: int, columns: int) -> NDArray[np.bool_]:
    """A whole grid of heads and tails at once."""
    octets = np.frombuffer(_noise(rng, rows * columns // 8 + 1), np.uint8)
    return np.unpackbits(octets, count=rows * columns).view(np.bool_).reshape(rows, columns)


def roll_each(rng: Rng, sides: Numbers) -> Numbers:
    """One roll for each of many small dice at once."""
    rolls: Numbers = np.frombuffer(_noise(rng, 2 * len(sides)), "<u2") * sides >> 16
    return rolls


def _noise(rng: Rng, length: int) -> bytes:
    from hashlib import shake_128  # It loads OpenSSL, which most mazes do without.

    return shake_128(rng.bits().to_bytes(8, "little")).digest(length)
