"""Checking the size that is asked of a grid."""

from numbers import Integral

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.cell_grid import MAX_CELLS, block, disc
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.grids.tilings.rings import sectors_in

DEFAULT_SIZES = {"hex": (16, 18), "triangle": (27, 16), "circle": (10, 10), "weave": (16, 16)}


def plan_grid_maze(
    grid: str,
    width: int | None = None,
    height: int | None = None,
    *,
    algorithm: str = "backtracker",
    ends: str = "random",
    braid: float = 0.0,
) -> GridPlan:
    if algorithm not in CARVERS:
        raise GridcadeError(
            f"{algorithm} needs square rows; on a {grid} grid, choose from {', '.join(CARVERS)}"
        )
    if width is None and height is None:
        width, height = DEFAULT_SIZES[grid]
    across = _checked_side(height if width is None else width)
    down = _checked_side(width if height is None else height)
    if grid != "circle":
        check_cell_count(across * down, f"a {grid} maze")
        cells = block(grid, across, down)
    elif across == down:
        check_cell_count(sum(map(sectors_in, range(across + 1))), "a circle maze")
        cells = disc(across)
    else:
        raise GridcadeError(f"a circle's size is one number, its rings, not {across}x{down}")
    return GridPlan(cells, {"width": across, "height": down}, algorithm, ends, braid)


def check_cell_count(count: int, kind: str) -> None:
    if count > MAX_CELLS:
        raise GridcadeError(
            f"{kind} has at most {MAX_CELLS:,} cells, and this would have {count:,}"
        )


def _checked_side(side: object) -> int:
    if not isinstance(side, Integral):
        raise GridcadeError(f"a maze's size is a whole number, not {side!r}")
    if not 2 <= int(side) <= MAX_CELLS:
        raise GridcadeError(
            f"a maze's size is from 2 up, to {MAX_CELLS:,} cells in all, not {side}"
        )
    return int(side)
