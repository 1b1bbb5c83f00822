"""Checking a maze's options, and turning them into a plan."""

from collections.abc import Collection
from math import prod
from numbers import Real
from typing import Any, Literal, TypedDict, Unpack, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import fresh_seed
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.fitting import MOST_FITTED
from gridcade.levels.grids.grades import EFFORTS, MAX_GRADED_CELLS, Grade, effort_within
from gridcade.levels.grids.masks import Mask, is_picture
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
from gridcade.levels.mazes.words.layout import word_for

WALKERS = ("wilson", "aldous-broder")
LONGEST_WALKED_SIDE = 2_000  # A random walk takes n² steps to go n cells along a strip.
FINEST_MASK = 500  # Pixels a side, where the recipe holds the whole mask.
ENOUGH = 0.9  # Of the cells that a grade needs. Fitting them to an outline may lose a few.
COARSE_GRADES = (1, 2, 3)  # A cell is then so large that a passage may cut off a part of a shape.


class _Options(TypedDict, total=False):
    algorithm: str
    ends: str
    braid: float
    mask: ArrayLike | str | None
    seed: int | None
    difficulty: int | None
    word: str | None


@overload
def generate_maze(
    width: int | None = ...,
    height: int | None = ...,
    *,
    grid: Literal["square"] = ...,
    **options: Unpack[_Options],
) -> Level: ...
@overload
def generate_maze(
    width: int | None = ..., height: int | None = ..., *, grid: str, **options: Unpack[_Options]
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
    word: str | None = None,
) -> Level | GridMaze:
    """A maze. The same options and seed always give the same one.

    Sizes count tiles, walls included, and are odd. The default is 25, or what suits the mask.
    `ends` is "random", "corners", "farthest", "border" or "centre". `braid` is the share of dead
    ends to remove. `mask` is a name such as "heart", or is indexed [y, x] and true where the maze
    is; it is scaled to fit the size. A `word` makes a maze through its letters.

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
        word=word,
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
    word: str | None = None,
) -> Plan | GridPlan:
    require_one_of(TILINGS, grid, "grid")
    require_one_of(ENDS, ends, "ends")
    _check_algorithm(algorithm, grid)
    if not isinstance(braid, Real) or not 0 <= float(braid) <= 1:
        raise GridcadeError(f"braid is a share from 0 to 1, not {braid!r}")
    outline = None if mask is None else _checked_mask(mask, algorithm, grid)
    size = None if width is None and height is None else sizes.checked_size(width, height)
    if grid != "square" and algorithm in WALKERS and size and max(size) > LONGEST_WALKED_SIDE:
        raise GridcadeError(
            f"{algorithm} takes too long past {LONGEST_WALKED_SIDE:,} cells a side; try kruskal"
        )
    number = None if difficulty is None else _checked_grade(difficulty)
    if ends == "random" and (number or word is not None):
        ends = "border"
    options = {
        **({} if grid == "square" else {"grid": grid}),
        **({"difficulty": number} if number else {}),
        "width": None,
        "height": None,
        "algorithm": algorithm,
        "ends": ends,
        "braid": float(braid),
        "mask": None,
    }
    if word is not None:
        if grid != "square" or size or mask is not None:
            raise GridcadeError("a word has its own shape and size, and is made of squares")
        _check_follows_masks(algorithm)
        text, letters, gates, _ = word_for(word, number)
        grade = Grade(number, len(letters.places) - 1) if number else None
        shape = _shape(letters, *np.max(letters.places, axis=0) + 1)
        options["word"] = text
        return Plan(shape, options, algorithm, ends, float(braid), grade, letters, gates)

    kept = shrunk_to(outline, FINEST_MASK) if isinstance(outline, np.ndarray) else outline
    is_coarse = isinstance(outline, Silhouette) and not size and number in COARSE_GRADES
    if number and not size:
        extent = sizes.size_for_effort(EFFORTS[number], grid, kept)
    else:
        extent = size = size or sizes.default_size(grid, outline)
    cells = _cells(grid, extent, outline, kept, ends, is_coarse=is_coarse)
    if limit := ALGORITHMS[algorithm].max_cells:
        sizes.check_cell_count(sizes.cell_count(cells), limit, f"a {algorithm} maze")
    grade = _grade(number, sizes.cell_count(cells), is_sized=bool(size)) if number else None
    options |= {"width": size and size[0], "height": size and size[1], "mask": _text(kept, cells)}
    if isinstance(cells, np.ndarray):
        return Plan(cells, options, algorithm, ends, float(braid), grade)
    if grid != "square":
        return GridPlan(cells, options, algorithm, ends, float(braid), grade)
    shape = _shape(cells, *sizes.in_cells(grid, extent))
    return Plan(shape, options, algorithm, ends, float(braid), grade, cells)


def _cells(
    grid: str, size: sizes.Size, mask: Mask | None, kept: Mask | None, ends: str, *, is_coarse: bool
) -> Grid | CellGrid:
    """Those that the mask covers or, where that will not do, those fitted to its true outline."""
    can_fit = is_picture(mask) and prod(sizes.in_cells(grid, size)) <= MOST_FITTED
    if not (is_coarse or (can_fit and ends in ("border", "centre"))):
        try:
            return sizes.lay_out(grid, size, mask if grid == "square" else kept)
        except GridcadeError:
            if not can_fit:
                raise
    return sizes.fit(grid, size, cast(Mask, kept))


def _shape(cells: CellGrid, columns: int, rows: int) -> Grid:
    shape = np.zeros((rows, columns), np.bool_)
    xs, ys = np.array(cells.places).T
    shape[ys, xs] = True
    return shape


def _checked_grade(difficulty: object) -> int:
    if not isinstance(difficulty, int | np.integer) or int(difficulty) not in EFFORTS:
        raise GridcadeError(f"difficulty is a whole number from 1 to 10, not {difficulty!r}")
    return int(difficulty)


def _grade(number: int, cell_count: int, *, is_sized: bool) -> Grade:
    if is_sized:
        sizes.check_cell_count(cell_count, MAX_GRADED_CELLS, "a maze with a difficulty")
        return Grade(number, effort_within(cell_count, number))
    if cell_count <= ENOUGH * EFFORTS[number]:
        raise GridcadeError(
            f"the mask is too thin for difficulty {number}; crop its margins, or give a size"
        )
    return Grade(number, EFFORTS[number])


def require_one_of(names: Collection[str], name: str, option: str) -> None:
    if name not in names:
        raise GridcadeError(f"unknown {option} {name!r}; choose from {', '.join(names)}")


def _check_algorithm(algorithm: str, grid: str) -> None:
    require_one_of(ALGORITHMS, algorithm, "algorithm")
    if grid != "square" and algorithm not in CARVERS:
        raise GridcadeError(
            f"{algorithm} needs plain square rows; for a {grid} maze, choose from"
            f" {', '.join(CARVERS)}"
        )


def _check_follows_masks(algorithm: str) -> None:
    if not ALGORITHMS[algorithm].follows_masks:
        able = ", ".join(name for name, each in ALGORITHMS.items() if each.follows_masks)
        raise GridcadeError(f"{algorithm} cannot follow a mask; these can: {able}")


def _checked_mask(mask: ArrayLike | str, algorithm: str, grid: str) -> Mask:
    if grid == "circle":
        raise GridcadeError("a circle maze has its own shape; a mask fits any other grid")
    _check_follows_masks(algorithm)
    if isinstance(mask, str) and mask.lower() in SILHOUETTES:
        return SILHOUETTES[mask.lower()]
    advice = (
        f"a mask is rows of true and false, or one of {', '.join(SILHOUETTES)};"
        " load_mask reads one from a file"
    )
    return checked_grid(mask, "a mask's", advice)


def _text(mask: Mask | None, cells: Grid | CellGrid) -> str | None:
    """The mask as the recipe holds it. On squares, that is a drawing of the very cells."""
    if not isinstance(mask, np.ndarray):
        return mask.name if mask else None
    if isinstance(cells, CellGrid):
        return drawing_of(mask)
    return None if cells.all() else drawing_of(cells)
