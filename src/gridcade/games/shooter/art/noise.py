"""Smooth randomness, for clouds and fire: random heights at a few points, and slopes between."""

import numpy as np

from gridcade.core.rng import Rng
from gridcade.games.shapes import Floats


def clouds(width: int, height: int, *, lumps: int, seed: int, layers: int = 2) -> Floats:
    """Values from 0 to 1, with about `lumps` lumps across. The bottom joins up with the top."""
    rng = Rng(seed)
    total = np.zeros((height, width))
    for layer in range(layers):  # Each is twice as fine as the last, and half as strong.
        columns = lumps << layer
        rows = max(1, columns * height // width)
        heights = np.array([rng.below(256) / 255 for _ in range(rows * columns)])
        wide = _stretched(heights.reshape(rows, columns).T, width).T
        total += _stretched(wide, height) / (1 << layer)
    return total / (2 - 2 / (1 << layers))


def _stretched(rows: Floats, count: int) -> Floats:
    whole, part = np.divmod(np.arange(count) * len(rows), count)
    share = (part / count)[:, None]
    eased = share * share * (3 - 2 * share)
    blended: Floats = rows[whole] * (1 - eased) + rows[(whole + 1) % len(rows)] * eased
    return blended
