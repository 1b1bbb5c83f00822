"""From the options of `gridcade maze` to its mazes and their pages, for any front end."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from itertools import cycle
from typing import TYPE_CHECKING

from gridcade.core.errors import GridcadeError
from gridcade.core.options import Options
from gridcade.formats.masks import find_mask
from gridcade.formats.options import ExportOptions
from gridcade.levels.grids.grades import grade_for_age, rising
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.level import Grid, Level
from gridcade.levels.mazes.generate import plan_on_grid, require_one_of
from gridcade.levels.mazes.options import MAZE_OPTIONS
from gridcade.levels.mazes.plan import Plan

if TYPE_CHECKING:
    from gridcade.formats.worksheets import Workbook

NO_MASK = "none"

AnyPlan = Plan | GridPlan
MaskFinder = Callable[[str], Grid | str]


def maze_workbook(
    given: Options,
    seeds: range,
    find: MaskFinder = find_mask,
    progress: Callable[[float], None] = lambda share: None,
) -> "Workbook":
    """`given` has any of `MAZE_OPTIONS` and `ExportOptions`."""
    from gridcade.formats.worksheets import Workbook

    names = (each.name for each in fields(ExportOptions))
    export = ExportOptions(**{name: given[name] for name in names if given.get(name) is not None})
    plans = maze_plans(given, len(seeds), on_paper=True, find=find)

    def make(number: int) -> Level | GridMaze:
        progress(number / len(seeds))
        return plans[number].make(seeds[number])

    return Workbook(map(make, range(len(seeds))), len(seeds), export)


def maze_plans(
    given: Options, count: int, *, on_paper: bool, find: MaskFinder = find_mask
) -> list[AnyPlan]:
    """One for each maze. The grids, masks and words come up in turn, while the grades rise."""
    options = {name: given.get(name, option.default) for name, option in MAZE_OPTIONS.items()}
    grids, masks = grids_in(options["grid"]), _masks_in(options["mask"])
    for grid in grids:  # Also those that too few mazes would never come to.
        require_one_of(TILINGS, grid, "grid")
    found = {name: find(name) for name in masks if name is not None}

    @cache
    def plan_for(grid: str, mask: str | None, word: str | None, grade: int | None) -> AnyPlan:
        usual_ends = "border" if on_paper else "random"
        if grid == "circle" and given.get("story"):
            usual_ends = "centre"
        return plan_on_grid(
            grid,
            *(options["size"] or (None, None)),
            algorithm=options["algorithm"],
            ends=options["ends"] or usual_ends,
            braid=options["braid"],
            mask=None if mask is None else found[mask],
            difficulty=grade,
            word=word,
        )

    next_mask = cycle(masks).__next__
    words = words_in(options["word"])
    if len(words) > count:
        raise GridcadeError(f"{len(words)} words need --count {len(words)} or more")
    turns = zip(cycle(grids), cycle(words), _grades(options, count), strict=False)
    return [  # Among other grids, a circle keeps its own shape.
        plan_for(grid, None if grid == "circle" and grids[1:] else next_mask(), word, grade)
        for grid, word, grade in turns
    ]


def grids_in(text: str) -> list[str]:
    return [name.lower() for name in _listed(text)]


def words_in(text: str | None) -> list[str] | list[None]:
    return [None] if text is None else _listed(text)


def _masks_in(text: str | None) -> list[str | None]:
    if text is None or os.path.lexists(text):  # A file's name may have a comma in it.
        return [text]
    return [None if name.lower() == NO_MASK else name for name in _listed(text)]


def _listed(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、]", text) if name.strip()] or [text]


def _grades(options: Options, count: int) -> list[int] | list[None]:
    grades, age = options["difficulty"], options["age"]
    if grades and age is not None:
        raise GridcadeError("--age chooses the difficulty; give only one of the two")
    if grades and grades[1:] and count == 1:
        raise GridcadeError(f"a range of grades needs several mazes; try --count {len(grades)}")
    if (grades or age or options["word"]) and options["ends"] == "random":
        raise GridcadeError(
            "--difficulty, --age and --word take --ends centre, border, corners or farthest"
        )
    if age is not None:
        return [grade_for_age(age)] * count
    return rising(grades, count) if grades else [None] * count
