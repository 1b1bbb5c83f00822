"""The true shape of a maze that fills a named mask, a picture or a word, found from its recipe."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.fitting import MOST_FITTED, Stencil
from gridcade.levels.grids.grades import EFFORTS
from gridcade.levels.grids.masks import Mask, is_picture, stencil_of
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.mazes import sizes
from gridcade.levels.mazes.words.layout import word_for


def stencil_for(recipe: Mapping[str, object]) -> Stencil | None:
    """None where the cells' steps are meant or would not show, or the recipe makes no sense."""
    keys = "word", "mask", "difficulty", "width", "height"
    with suppress(GridcadeError, KeyError, TypeError, ValueError):  # It may come from any file.
        stencil = _stencil(recipe.get("grid", "square"), *map(recipe.get, keys))
        return stencil if stencil and 1 < stencil.area <= MOST_FITTED else None
    return None


@lru_cache(maxsize=16)
def _stencil(
    grid: str, word: str | None, text: str | None, grade: int, width: int | None, height: int
) -> Stencil | None:
    if word:
        return word_for(word, grade).stencil
    mask: Mask = SILHOUETTES.get(str(text)) or np.char.equal([*map(list, str(text).split())], "#")
    if grid == "circle" or (isinstance(mask, np.ndarray) and not is_picture(mask)):
        return None
    size = (width, height) if width else sizes.size_for_effort(EFFORTS[grade], grid, mask)
    columns, rows = sizes.in_cells(grid, size)
    is_its_cells = isinstance(mask, np.ndarray) and mask.shape == (rows, columns)
    return None if is_its_cells else stencil_of(mask, grid, columns, rows)
