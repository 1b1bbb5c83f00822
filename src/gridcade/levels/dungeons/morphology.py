"""Whole-number operations on grids of tiles, for caves and drawn rooms."""

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.levels.level import Grid
from gridcade.levels.pathfinding.zones import label_regions

Field = NDArray[np.int32]


def noise(shape: tuple[int, ...], grain: int, rng: Rng) -> Field:
    """Smooth hills and hollows about `grain` tiles across, from -128 to 127."""
    rows, columns = shape[0] // grain + 2, shape[1] // grain + 2
    data = b"".join(rng.bits().to_bytes(8) for _ in range(rows * columns // 8 + 1))
    field = np.frombuffer(data, np.int8, rows * columns).reshape(rows, columns).astype(np.int32)
    for length in shape:
        before, share = np.divmod(np.arange(length, dtype=np.int32), grain)
        field = field[before].T * (grain - share) + field[before + 1].T * share
    return field // grain**2


def crowding(grid: Grid) -> NDArray[np.uint8]:
    """How many of the nine tiles at and around each tile are set."""
    padded = np.zeros((grid.shape[0] + 2, grid.shape[1] + 2), np.uint8)
    padded[1:-1, 1:-1] = grid
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    counts: NDArray[np.uint8] = across[:-2] + across[1:-1] + across[2:]
    return counts


def corner_contacts(floor: Grid) -> Grid:
    """The top left tile of each 2×2 square in which floor touches only at a corner."""
    a, b, c, d = floor[:-1, :-1], floor[:-1, 1:], floor[1:, :-1], floor[1:, 1:]
    contacts: Grid = (a == d) & (b == c) & (a != b)
    return contacts


def spread(seeds: Grid, within: Grid) -> Grid:
    """All that four-way steps inside `within` reach from the seeds."""
    regions = label_regions(within)
    return np.isin(regions, regions[seeds & within])


def tiles_of(grid: Grid) -> list[Pos]:
    rows, columns = np.nonzero(grid)
    return list(map(Pos, columns.tolist(), rows.tolist()))


def where(rows: tuple[str, ...], characters: str) -> Grid:
    """The tiles of a drawing that show one of these characters."""
    table = bytes(chr(code) in characters for code in range(256))
    return np.frombuffer("".join(rows).encode().translate(table), np.bool_).reshape(len(rows), -1)


def rows_of(floor: Grid) -> tuple[str, ...]:
    """A drawing of it, in `#` and `.`."""
    text, width = floor.tobytes().translate(b"#.".ljust(256)).decode(), floor.shape[1]
    return tuple(text[start : start + width] for start in range(0, len(text), width))
