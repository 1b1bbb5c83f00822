"""Reading a picture, in which dark is wall, a green mark the start and a red one an exit.

One of ours notes where its tiles lie. A crisp one with square tiles is a pixel map. In any other
we look for the lattice of a maze.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridcade.core.errors import FileError
from gridcade.formats.bitmaps import in_eight_bits, open_bitmap
from gridcade.formats.files import FilePath, record_input
from gridcade.formats.hints import Hints, remark
from gridcade.formats.images.lattice import LEAST_TILES, Box, Lattice, find_lattice, frame
from gridcade.formats.images.marks import erase_solution, with_marks
from gridcade.formats.images.pixel_map import DARK, LIGHT, read_noted, tile_size
from gridcade.formats.images.shades import Shading, shading_of
from gridcade.formats.pictures.inks import GRID_NOTE, SPACING_NOTE
from gridcade.formats.tile_codes import TileCode, Tiles, border_gaps, level_of
from gridcade.levels.level import Grid, Level

SOFT_INK = 170  # Light enough for a line of one pixel that is spread over two.
SMALL_MAP = 64  # Tiles a side. So few edges may fit a coarser lattice by chance.
MOST_ROCK = 0.7  # With a greater share of wall, a shape is a boulder and no maze.
MOST_GAPS = 4  # In an outer wall.
NO_GRID = "found no grid of walls in it; give a square-on picture of a maze, dark on light"


def read_picture(data: bytes, path: FilePath, hints: Hints) -> Level:
    hints.refuse_map(path)
    solid = (hints.solid or "dark").lower()
    if solid not in ("dark", "light"):
        raise FileError(path, "in a picture, give --solid dark or --solid light")
    image, notes, is_clear = _open(data, "white" if solid == "dark" else "black", path)
    if GRID_NOTE in notes:
        raise FileError(path, "this maze is not drawn as square tiles, so only its JSON reads back")
    note = notes.get(SPACING_NOTE, "")
    record_input(path, "picture" if note else "pixel map")  # Only the first is what we write.
    if solid == "dark" and (noted := read_noted(image, note, path)) is not None:
        return level_of(noted, path)
    shading = shading_of(image, light_walls=solid == "light")
    if not hints.solid and (_has_light_lines(shading) or (is_clear and shading.shades.all())):
        raise FileError(path, "its walls look lighter than its floor; give --solid light")
    return level_of(_tiles(shading, image, path), path)


def _open(data: bytes, paper: str, path: FilePath) -> tuple[Image.Image, dict[str, str], bool]:
    """The picture as it looks on paper, the notes in it, and whether only a part is see-through."""
    with open_bitmap(data, path) as image:
        image.load()
        notes = {str(key): text for key, text in image.info.items() if isinstance(text, str)}
        image = in_eight_bits(image)
        if not image.has_transparency_data:
            return image.convert("L") if image.mode == "1" else image, notes, False
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        sheet = Image.new("RGB", image.size, paper)
        sheet.paste(image, mask=image)
        is_blank = sheet.convert("L").getextrema() == (255, 255)
        return sheet, notes, is_blank and image.getchannel("A").getextrema() == (0, 255)


def _has_light_lines(shading: Shading) -> bool:
    light = shading.shades > 255 - SOFT_INK
    if 2 * np.count_nonzero(light) > light.size or not (box := frame(light)):
        return False
    lattice = find_lattice(light[box], is_crisp=False)
    # Light passages are thin lines too, but make no outer wall.
    return bool(lattice and lattice.is_thin and len(border_gaps(lattice.walls)) <= MOST_GAPS)


def _tiles(shading: Shading, image: Image.Image, path: FilePath) -> Tiles:
    shades = shading.shades
    grey = (shades >= DARK) & (shades < LIGHT)
    ink = shades < SOFT_INK * _paper(shades) // 255
    box = frame(ink) or _whole(ink)
    if has_no_grey := not grey[box].any():
        ink = shades < DARK
    size = tile_size(ink[box])
    lattice = find_lattice(ink[box], is_crisp=has_no_grey and _is_pure(shades[box]))
    if lattice and not (has_no_grey and _is_pixel_map(lattice, shading.marks, size)):
        height, width = lattice.walls.shape
        remark(path, f"found a grid of {width}x{height} tiles in it")
        return with_marks(lattice, shading.marks, box)
    ink = shades < DARK
    if _is_bare_margin(ink, shading.marks, box):
        remark(path, "left out the blank margin round its outer wall")
    else:
        box = _whole(ink)
    size = tile_size(ink[box])
    middles = tuple(slice(span.start + size // 2, span.stop, size) for span in box)
    if (unsure := grey[middles]).any():
        row, column = divmod(int(unsure.argmax()), unsure.shape[1])
        x, y = middles[1].start + column * size, middles[0].start + row * size
        color = image.crop((x, y, x + 1, y + 1)).convert("RGB").tobytes().hex()
        raise FileError(path, f"{NO_GRID} (pixel {x},{y} is #{color}, neither wall nor floor)")
    if size == 1 and _has_no_narrow_floor(ink[box]):
        if not _is_pure(shades[box]):
            raise FileError(path, NO_GRID)
        remark(path, "found no grid of walls in it, so each pixel is a tile")
    tiles: Tiles = np.where(ink[middles], np.uint8(TileCode.WALL), shading.marks[middles])
    if erase_solution(tiles):
        remark(path, "took its coloured line for a solution, and left it out")
    if box != _whole(ink) and shading.marks.any():
        _add_margin_marks(tiles, shading.marks, box, size)
    return tiles


def _is_pixel_map(lattice: Lattice, marks: Tiles, size: int) -> bool:
    """Whether squares of this size are the tiles: the start is one, or the lattice is no better."""
    if np.count_nonzero(marks == TileCode.START.value) == size * size:
        return True
    if max(lattice.xs[-1], lattice.ys[-1]) <= SMALL_MAP * size and not _is_maze(lattice.walls):
        return True
    return not lattice.is_thin and np.diff(lattice.xs).min() <= max(size, 2)


def _is_maze(walls: Grid) -> bool:
    """Whether it is all passages and walls, with no 2×2 of open ground or of rock."""
    corner = walls[1:, 1:]
    alike = (corner == walls[:-1, 1:]) & (corner == walls[1:, :-1]) & (corner == walls[:-1, :-1])
    return not alike.any()


def _add_margin_marks(tiles: Tiles, marks: Tiles, box: Box, size: int) -> None:
    xs, ys = (np.arange(count + 1, dtype=float) * size for count in tiles.shape[::-1])
    marked = with_marks(Lattice(xs, ys, tiles == TileCode.WALL.value), marks, box)
    for end in TileCode.START.value, TileCode.EXIT.value:
        if end not in tiles:
            tiles[marked == end] = end


def _whole(pixels: Grid | Tiles) -> Box:
    return slice(0, pixels.shape[0]), slice(0, pixels.shape[1])


def _paper(shades: NDArray[np.uint8]) -> int:
    """The commonest light shade."""
    counts = Image.fromarray(shades).histogram()
    return max(range(255, LIGHT - 1, -1), key=counts.__getitem__)


def _is_pure(shades: NDArray[np.uint8]) -> bool:
    """Whether there are few shades, so that no smoothing or JPEG has touched the picture."""
    return Image.fromarray(shades).getcolors(8) is not None


def _is_bare_margin(ink: Grid, marks: Tiles, box: Box) -> bool:
    """Whether nothing is drawn outside the box, and the margin hides the tiles' size or two gaps.

    Any other margin is the ground round an obstacle, and so is one with a mark away from the gaps.
    """
    inside = ink[box]
    if inside.shape == ink.shape:
        return False
    size = tile_size(inside)
    if np.count_nonzero(inside) < np.count_nonzero(ink) or min(inside.shape) < LEAST_TILES * size:
        return False
    if size > tile_size(ink):
        return True
    if inside.mean() > MOST_ROCK:
        return False
    ys, xs = np.nonzero(marks)
    nearest = ys.clip(box[0].start, box[0].stop - 1), xs.clip(box[1].start, box[1].stop - 1)
    return len(border_gaps(inside[::size, ::size])) > 1 and not ink[nearest].any()


def _has_no_narrow_floor(walls: Grid) -> bool:
    """Whether next to no passage is one pixel wide, as it would be in a map of a pixel a tile."""
    narrow = int(np.count_nonzero(walls[:, :-2] & ~walls[:, 1:-1] & walls[:, 2:]))
    return min(walls.shape) > 30 and 500 * narrow < walls.size
