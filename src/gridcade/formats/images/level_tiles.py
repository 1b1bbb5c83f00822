"""A level in a tileset, as sprites for a game on the kit."""

import numpy as np
from numpy.typing import NDArray

from gridcade.core.errors import GridcadeError
from gridcade.drawing.sprite import Sprite
from gridcade.formats.files import FilePath
from gridcade.formats.images.sprites import beside_caller, check_detail, read_png, sprite_of
from gridcade.levels.level import Level

MAX_PIXELS = 4096**2


def level_tiles(
    level: Level,
    tileset: FilePath | None = None,
    *,
    detail: int = 4,
    tileset_solid: str | None = None,
    terrain: str | None = None,
) -> tuple[NDArray[np.intp], list[Sprite]]:
    """A grid and its sprites for `canvas.tiles`, which then shows what `--tileset` would paint.

    A level from Tiled, or with rooms from there, needs no `tileset`. That path and `detail` are as
    in `load_sprite`.
    """
    # Imported here, since every game loads the kit and few need these.
    from gridcade.formats.options import export_options
    from gridcade.formats.painter import paint_level
    from gridcade.formats.tileset_files import stamps
    from gridcade.tilesets.raster import render

    path, stamp = None if tileset is None else beside_caller(tileset), stamps(read_png)
    options = export_options(tileset=path, tileset_solid=tileset_solid, terrain=terrain)
    if (painting := paint_level(level, options, stamp=stamp)[1]) is None:
        raise GridcadeError("this level has no art of its own; give level_tiles a tileset")
    width, height = painting.tile_size
    check_detail(next(iter(painting.tilesets.values())).path, width, height, detail)
    if level.walls.size * width * height > MAX_PIXELS:
        raise GridcadeError(f"a level in these tiles would pass the limit of {MAX_PIXELS:,} pixels")
    picture = render(painting, level, painting.tile_size, stamp)
    grid = np.zeros(level.walls.shape, np.intp)
    sprites: list[Sprite] = []
    numbers: dict[object, int] = {}
    for y, x in np.ndindex(grid.shape):
        rgba = picture[y * height : (y + 1) * height, x * width : (x + 1) * width]
        glyph = "#" if level.walls[y, x] else " "
        grid[y, x] = numbers.setdefault((glyph, rgba.tobytes()), len(numbers))
        if len(numbers) > len(sprites):
            sprites.append(sprite_of(Sprite(rgba).pixels, detail, glyph))
    return grid, sprites
