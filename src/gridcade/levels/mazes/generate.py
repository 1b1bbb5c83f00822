"""From options to a finished maze: check them, carve, braid, and choose the ends."""

import operator
from collections.abc import Collection
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng, fresh_seed
from gridcade.levels.level import MAX_SIDE, Grid, Level, checked_grid
from gridcade.levels.mazes.algorithms import ALGORITHMS
from gridcade.levels.mazes.braid import remove_dead_ends
from gridcade.levels.mazes.ends import ENDS
from gridcade.levels.mazes.shape import drawing_of, natural_size, shape_of
from gridcade.levels.mazes.site import FLOOR, Site

MIN_SIDE = 5
DEFAULT_SIDE = 25


def generate_maze(
    width: int | None = None,
    height: int | None = None,
    *,
    algorithm: str = "backtracker",
    ends: str = "random",
    braid: float = 0.0,
    mask: ArrayLike | None = None,
    seed: int | None = None,
) -> Level:
    """A maze. The same options and seed always give the same one.

    Sizes count tiles, walls included, and are odd. The default is 25, or what suits the mask.
    `ends` is "random", "corners", "farthest" or "border". `braid` is the share of dead ends to
    remove. `mask` is indexed [y, x] and true where the maze is; it is scaled to fit the size.
    """
    plan = plan_maze(width, height, algorithm=algorithm, ends=ends, braid=braid, mask=mask)
    return plan.build(Site(plan.shape), fresh_seed() if seed is None else seed)


@dataclass(frozen=True, eq=False)
class Plan:
    """Options that have been checked. With a seed, they decide a maze."""

    shape: Grid
    algorithm: str
    ends: str
    braid: float

    def build(self, site: Site, seed: int) -> Level:
        rng = Rng(seed)
        ALGORITHMS[self.algorithm].carve(site, rng.fork("carve"))
        if self.braid:
            remove_dead_ends(site, self.braid, rng.fork("braid"))
        start, exit_ = ENDS[self.ends](site, rng.fork("ends"))
        height, width = site.grid.shape
        recipe = {
            "generator": "maze",
            "seed": operator.index(seed),
            "width": width,
            "height": height,
            "algorithm": self.algorithm,
            "ends": self.ends,
            "braid": self.braid,
            "mask": None if self.shape.all() else drawing_of(self.shape),
        }
        return Level(site.grid != FLOOR, start=start, exits=(exit_,), recipe=recipe)


def plan_maze(
    width: int | None,
    height: int | None,
    *,
    algorithm: str,
    ends: str,
    braid: float,
    mask: ArrayLike | None,
) -> Plan:
    _require_one_of(ALGORITHMS, algorithm, "algorithm")
    _require_one_of(ENDS, ends, "ends")
    if not isinstance(braid, Real) or not 0 <= float(braid) <= 1:
        raise GridcadeError(f"braid is a share from 0 to 1, not {braid!r}")
    drawn = None if mask is None else _checked_mask(mask, algorithm)
    if width is None and height is None:
        width, height = (DEFAULT_SIDE, DEFAULT_SIDE) if drawn is None else natural_size(drawn)
    columns = _cells_along(height if width is None else width)
    rows = _cells_along(width if height is None else height)
    shape = np.ones((rows, columns), np.bool_) if drawn is None else shape_of(drawn, rows, columns)
    return Plan(shape, algorithm, ends, float(braid))


def _require_one_of(names: Collection[str], name: str, option: str) -> None:
    if name not in names:
        raise GridcadeError(f"unknown {option} {name!r}; choose from {', '.join(names)}")


def _cells_along(side: object) -> int:
    if not isinstance(side, int | np.integer):
        raise GridcadeError(f"a maze's size is a whole number, not {side!r}")
    if side < MIN_SIDE:
        raise GridcadeError(f"a maze's size is odd and at least {MIN_SIDE}, not {side}; try 5 or 7")
    if side > MAX_SIDE:
        raise GridcadeError(f"a maze has at most {MAX_SIDE:,} tiles a side, not {side}")
    if side % 2 == 0:
        raise GridcadeError(f"a maze's size is odd, not {side}; try {side - 1} or {side + 1}")
    return int(side) // 2


def _checked_mask(mask: ArrayLike, algorithm: str) -> Grid:
    if not ALGORITHMS[algorithm].follows_masks:
        able = ", ".join(name for name, each in ALGORITHMS.items() if each.follows_masks)
        raise GridcadeError(f"{algorithm} cannot follow a mask; these can: {able}")
    advice = "a mask is rows of true and false; load_mask reads one from a file"
    return checked_grid(mask, "a mask's", advice)
