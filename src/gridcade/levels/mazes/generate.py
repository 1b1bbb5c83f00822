"""Checking a maze's options, and turning them into a plan."""

from collections.abc import Collection
from numbers import Real
from typing import Any, Literal, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import fresh_seed
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.grades import EFFORTS, MAX_GRADED_CELLS, Grade, effort_within
from gridcade.levels.grids.masks import Mask
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.grids.silhouettes import SILHOUETTES, Silhouette
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.level import Grid, Level, checked_grid
from gridcade.levels.mazes import sizes
from gridcade.levels.mazes.algorithms import ALGORITHMS
from gridcade.levels.mazes.ends import ENDS
from gridcade.levels.mazes.plan import Plan
from gridcade.levels.mazes.shape import drawing_of, shrunk_to

WALKERS = ("wilson", "aldous-broder")
LONGEST_WALKED_SIDE = 2_000  # A random walk takes n² steps to go n cells along a strip.
FINEST_MASK = 500  # Pixels a side, on the other grids, where the recipe holds the whole mask.


@overload
def generate_maze(
    width: int | None = ...,
    height: int | None = ...,
    *,
    algorithm: str = ...,
    ends: str = ...,
    braid: float = ...,
    mask: ArrayLike | str | None = ...,
    seed: int | None = ...,
    grid: Literal["square"] = ...,
    difficulty: int | None = ...,
) -> Level: ...
@overload
def generate_maze(
    width: int | None = ...,
    height: int | None = ...,
    *,
    algorithm: str = ...,
    ends: str = ...,
    braid: float = ...,
    mask: ArrayLike | str | None = ...,
    seed: int | None = ...,
    grid: str,
    difficulty: int | None = ...,
) -> GridMaze | Any: ...  # Or a `Level`, if a variable holds "square".
def generate_maze(
    width: int | None = None,
    height: int | None = None,
    *,
    algorithm: str = "backtracker",
    ends: str = "random",
    braid: float = 0.0,
    mask: ArrayLike | str | None = None,
    seed: int | None = None,
    grid: str = "square",
    difficulty: int | None = None,
) -> Level | GridMaze:
    """A maze. The same options and seed always give the same one.

    Sizes count tiles, walls included, and are odd. The default is 25, or what suits the mask.
    `ends` is "random", "corners", "farthest" or "border". `braid` is the share of dead ends to
    remove. `mask` is a name such as "heart", or is indexed [y, x] and true where the maze is; it
    is scaled to fit the size.

    A `grid` of "hex", "triangle", "circle" or "weave" gives cells and links, not a `Level`, and
    its size counts cells, or rings. `difficulty`, from 1 to 10, chooses the maze by the effort that
    it takes, and the size unless one is given; its random ends are on the border.
    """
    plan = plan_on_grid(
        grid,
        width,
        height,
        algorithm=algorithm,
        ends=ends,
        braid=braid,
        mask=mask,
        difficulty=difficulty,
    )
    return plan.make(fresh_seed() if seed is None else seed)


def plan_maze(width: int | None, height: int | None, **options: Any) -> Plan:
    """The plan of a square maze."""
    return cast(Plan, plan_on_grid("square", width, height, **options))


def plan_on_grid(
    grid: str,
    width: int | None,
    height: int | None,
    *,
    algorithm: str,
    ends: str,
    braid: float,
    mask: ArrayLike | str | None,
    difficulty: int | None = None,
) -> Plan | GridPlan:
    _require_one_of(TILINGS, grid, "grid")
    _require_one_of(ENDS, ends, "ends")
    _check_algorithm(algorithm, grid)
    if not isinstance(braid, Real) or not 0 <= float(braid) <= 1:
        raise GridcadeError(f"braid is a share from 0 to 1, not {braid!r}")
    outline = None if mask is None else _checked_mask(mask, algorithm, grid)
    size = None if width is None and height is None else sizes.checked_size(width, height)
    if grid != "square" and algorithm in WALKERS and size and max(size) > LONGEST_WALKED_SIDE:
        raise GridcadeError(
            f"{algorithm} takes too long past {LONGEST_WALKED_SIDE:,} cells a side; try kruskal"
        )
    if isinstance(outline, np.ndarray) and grid != "square":
        outline = shrunk_to(outline, FINEST_MASK)

    if difficulty is None:
        size = size or sizes.default_size(grid, outline)
        cells, grade = sizes.lay_out(grid, size, outline), None
    else:
        cells, grade = _graded(difficulty, grid, size, outline)
        ends = "border" if ends == "random" else ends
    if limit := ALGORITHMS[algorithm].max_cells:
        sizes.check_cell_count(sizes.cell_count(cells), limit, f"a {algorithm} maze")
    if isinstance(cells, np.ndarray) and isinstance(outline, np.ndarray):
        outline = None if cells.all() else cells  # On squares, the recipe draws the very cells.

    options = {
        **({} if grid == "square" else {"grid": grid}),
        **({"difficulty": grade.number} if grade else {}),
        "width": size and size[0],
        "height": size and size[1],
        "algorithm": algorithm,
        "ends": ends,
        "braid": float(braid),
        "mask": _as_text(outline),
    }
    if isinstance(cells, CellGrid):
        return GridPlan(cells, options, algorithm, ends, float(braid), grade)
    return Plan(cells, options, algorithm, ends, float(braid), grade)


def _graded(
    difficulty: object, grid: str, size: sizes.Size | None, mask: Mask | None
) -> tuple[Grid | CellGrid, Grade]:
    if not isinstance(difficulty, int | np.integer) or int(difficulty) not in EFFORTS:
        raise GridcadeError(f"difficulty is a whole number from 1 to 10, not {difficulty!r}")
    number = int(difficulty)
    if size is None:
        cells = sizes.lay_out(grid, sizes.size_for_effort(EFFORTS[number], grid, mask), mask)
        if sizes.cell_count(cells) <= EFFORTS[number]:
            raise GridcadeError(
                f"the mask is too thin for difficulty {number}; crop its margins, or give a size"
            )
        return cells, Grade(number, EFFORTS[number])
    cells = sizes.lay_out(grid, size, mask)
    count = sizes.cell_count(cells)
    sizes.check_cell_count(count, MAX_GRADED_CELLS, "a maze with a difficulty")
    return cells, Grade(number, effort_within(count, number))


def _require_one_of(names: Collection[str], name: str, option: str) -> None:
    if name not in names:
        raise GridcadeError(f"unknown {option} {name!r}; choose from {', '.join(names)}")


def _check_algorithm(algorithm: str, grid: str) -> None:
    _require_one_of(ALGORITHMS, algorithm, "algorithm")
    if grid != "square" and algorithm not in CARVERS:
        raise GridcadeError(
            f"{algorithm} needs plain square rows; for a {grid} maze, choose from"
            f" {', '.join(CARVERS)}"
        )


def _checked_mask(mask: ArrayLike | str, algorithm: str, grid: str) -> Mask:
    if grid == "circle":
        raise GridcadeError("a circle maze has its own shape; a mask fits any other grid")
    if not ALGORITHMS[algorithm].follows_masks:
        able = ", ".join(name for name, each in ALGORITHMS.items() if each.follows_masks)
        raise GridcadeError(f"{algorithm} cannot follow a mask; these can: {able}")
    if isinstance(mask, str) and mask.lower() in SILHOUETTES:
        return SILHOUETTES[mask.lower()]
    advice = (
        f"a mask is rows of true and false, or one of {', '.join(SILHOUETTES)};"
        " load_mask reads one from a file"
    )
    return checked_grid(mask, "a mask's", advice)


def _as_text(mask: Mask | None) -> str | None:
    if mask is None:
        return None
    return mask.name if isinstance(mask, Silhouette) else drawing_of(mask)
