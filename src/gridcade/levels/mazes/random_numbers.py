"""Random numbers in the two forms that maze algorithms need, both decided by an `Rng`.

`Rng` itself needs 128-bit products, which a compiled kernel lacks, and gives one number at a time.
"""

from itertools import accumulate
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, compiles, kernel, run

LOW_HALF = 2**32 - 1
MULTIPLIER = 2_131_995_753  # One less than this times 2³² is a safe prime, so the cycle is long.


def new_dice(rng: Rng) -> Numbers:
    """The state of a multiply-with-carry stream, for `roll`."""
    return np.array([rng.between(1, (MULTIPLIER << 32) - 1)], np.int64)


@kernel
def roll(dice: Numbers, sides: int) -> int:
    """A number from 0 up to, but not including, `sides`, which is at most 2³¹."""
    state: int = dice[0]
    state = dice[0] = MULTIPLIER * (state & LOW_HALF) + (state >> 32)
    return (state & LOW_HALF) * sides >> 32


def rolled_ahead(dice: Numbers, count: int, work: int) -> Numbers:
    """The stream's next numbers, of 32 bits each. `number * sides >> 32` is what `roll` gives.

    A step multiplies the state modulo a prime, so a jump of many steps is one multiplication too.
    NumPy makes them in lanes side by side, each of which starts where the last one will end.
    """
    if compiles(work):
        run(_roll_in_turn, dice[0], in_turn := np.empty(count, np.uint32), work=work)
        return in_turn
    steps, prime = isqrt(count) // 4 + 1, (MULTIPLIER << 32) - 1
    jump, lanes = pow(MULTIPLIER, steps, prime), count // steps + 1
    firsts = accumulate(range(lanes - 1), lambda last, _: last * jump % prime, initial=int(dice[0]))
    states, numbers = np.fromiter(firsts, np.int64, lanes), np.empty((steps, lanes), np.uint32)
    for step in range(steps):
        states = MULTIPLIER * (states & LOW_HALF) + (states >> 32)
        numbers[step] = states  # Their low halves.
    return numbers.T.ravel()[:count]


@kernel
def _roll_in_turn(state: int, numbers: Numbers) -> None:
    for place in range(len(numbers)):
        state = MULTIPLIER * (state & LOW_HALF) + (state >> 32)
        numbers[place] = state & LOW_HALF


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
