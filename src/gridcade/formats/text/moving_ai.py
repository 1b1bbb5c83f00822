"""The `.map` files of the Moving AI pathfinding benchmarks: a short header, then a grid."""

import re

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.text.lines import TextLine, check_characters, to_tiles
from gridcade.formats.tile_codes import TileCode, Tiles, check_size

# Ground and swamp can be walked on. Trees, water and what is out of bounds cannot.
TERRAIN = dict.fromkeys(".GSgs", TileCode.FLOOR) | dict.fromkeys("@OTWotw", TileCode.WALL)
ADVICE = "a Moving AI map has . G and S for floor, and @ O T and W for walls"
HEADER_LENGTH = 1000
SIGNATURE = re.compile(r"^\s*type[ \t]+octile\b", re.IGNORECASE | re.MULTILINE)


def is_moving_ai(text: str) -> bool:
    return bool(SIGNATURE.search(text[:HEADER_LENGTH]))


def read_moving_ai(lines: list[TextLine], solid: str | None, path: FilePath) -> Tiles:
    filled = [TextLine(number, text.rstrip()) for number, text in lines if text.strip()]
    words = [text[:HEADER_LENGTH].strip().lower() for _, text in filled]
    if "map" not in words:
        raise FileError(path, "the header of a Moving AI map should end with the line 'map'")
    header, rows = words[: words.index("map")], filled[words.index("map") + 1 :]
    width, height = (_size(header, name, path) for name in ("width", "height"))
    check_size(width, height, path)
    check_characters(rows, "".join(TERRAIN), ADVICE, path)
    for number, text in rows:
        if len(text) != width:
            problem = f"this row has {len(text)} tiles, but the header's width is {width}"
            raise FileError(path, problem, number)
    if len(rows) != height:
        raise FileError(path, f"it has {len(rows)} rows, but the header's height is {height}")
    chosen = {each: TileCode.WALL if each in (solid or "") else TileCode.FLOOR for each in TERRAIN}
    return to_tiles(rows, path, chosen if solid else TERRAIN)


def _size(header: list[str], name: str, path: FilePath) -> int:
    for line in header:
        if found := re.fullmatch(rf"{name}\s+0*([1-9][0-9]*)", line):
            return int(found[1])
    raise FileError(path, f"the header of a Moving AI map needs a line such as '{name} 49'")
