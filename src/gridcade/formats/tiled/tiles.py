"""What a Tiled map's tilesets say of each tile."""

from bisect import bisect_right
from math import floor
from pathlib import Path

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Point, Pos, tiles_in
from gridcade.formats.files import record_input
from gridcade.formats.maps.outlines import bounds
from gridcade.formats.maps.references import is_file
from gridcade.formats.maps.solid import named_for_walls, plain
from gridcade.formats.tiled import schema
from gridcade.formats.tiled.project import Classes, with_defaults
from gridcade.formats.tiled.schema import UNDESCRIBED, Described, Tile, Tileset
from gridcade.formats.tiled.tileset_file import collision_shapes, neutral_tileset
from gridcade.tilesets import tileset as painting
from gridcade.tilesets.wang_ids import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, NUMBER_BITS

MOST_PLACES = 64**2  # Under one tile.
SLACK = 0.1  # Of a place, by which a shape that was drawn by hand may run over into it.
DENIALS = ("false", "0", "0.0", "no", "none")


class Tilesets:
    def __init__(self, named: list[Tileset], owner: Path, classes: Classes) -> None:
        """`owner` is the map or the template that names them."""
        named = sorted(named, key=lambda each: each.firstgid)
        self.all = [_loaded(each, owner.parent) for each in named]
        self._owner, self._sources = owner, {each.firstgid: each.source for each in named}
        self._for_painting: dict[int, painting.Tileset] = {}
        self._tiles = {each.firstgid: each.by_number() for each in self.all}
        for tile in (tile for tiles in self._tiles.values() for tile in tiles.values()):
            tile.properties = with_defaults(tile.type or tile.class_, tile, classes)
        self._first_terrains = {
            first.firstgid + tile.tileid
            for first in self.all[:1]
            for terrain_set in first.wangsets
            for tile in terrain_set.wangtiles
        }

    def holding(self, gid: int) -> Tileset | None:
        index = bisect_right(self.all, gid & NUMBER_BITS, key=lambda each: each.firstgid)
        return self.all[index - 1] if index else None

    def for_painting(self, tileset: Tileset) -> painting.Tileset:
        source = self._sources[tileset.firstgid]
        path = self._owner.parent / source if source else self._owner
        if tileset.source:
            raise FileError(path, "the map names this tileset, but it is not there")
        if tileset.firstgid not in self._for_painting:
            own = neutral_tileset(tileset, path, is_embedded=not source)
            for picture in {tile.picture for tile in own.tiles.values()}:
                if not is_file(picture):
                    raise FileError(picture, "the tileset names this picture, but it is not there")
            self._for_painting[tileset.firstgid] = own
        return self._for_painting[tileset.firstgid]

    def tile(self, gid: int) -> Tile:
        if (tileset := self.holding(gid)) is None:
            return UNDESCRIBED
        number = (gid & NUMBER_BITS) - tileset.firstgid
        return self._tiles[tileset.firstgid].get(number, UNDESCRIBED)

    def is_terrain_of_first(self, gid: int) -> bool:
        """Whether it is in a terrain set of the first tileset, which is the one we paint from."""
        return gid & NUMBER_BITS in self._first_terrains

    def is_solid(self, gid: int) -> bool | None:
        """None where nothing says. A property outranks shapes, which our corridors have too."""
        tile = self.tile(gid)
        if (said := says_solid(tile)) is not None:
            return said
        return True if collision_shapes(tile) else None

    def places(self, gid: int, grid: tuple[int, int]) -> list[Pos]:
        """The places that a tile makes solid, counted from the one that holds it.

        Tiled stands its picture on that place's bottom left corner, and moves it by the tileset's
        offset. It takes those whose middles it covers and, of several, those that its shapes reach.
        A tile that is not solid in itself keeps to its own place, since a wall is often drawn tall.
        """
        tileset, tile = self.holding(gid), self.tile(gid)
        if tileset is None or not self.is_solid(gid):
            return [Pos(0, 0)]
        own = (
            tile.width or tile.imagewidth or tileset.tilewidth or grid[0],
            tile.height or tile.imageheight or tileset.tileheight or grid[1],
        )
        width, height = size = grid if tileset.tilerendersize == "grid" else own
        if gid & FLIP_DIAGONAL:
            width, height = height, width

        def placed(x: float, y: float) -> Point:
            """From parts of the unflipped picture to places."""
            x, y = (y, x) if gid & FLIP_DIAGONAL else (x, y)
            x, y = 1 - x if gid & FLIP_ACROSS else x, 1 - y if gid & FLIP_DOWN else y
            left, top = tileset.tileoffset.x, tileset.tileoffset.y + grid[1] - height
            return (left + x * width) / grid[0], (top + y * height) / grid[1]

        area = bounds([placed(0, 0), placed(1, 1)])
        if area.width * area.height > MOST_PLACES:
            raise GridcadeError(f"a tile of {size[0]}x{size[1]} covers over {MOST_PLACES:,} places")
        covered = tiles_in(area)
        if len(covered) > 1 and (shapes := collision_shapes(tile)):
            boxes = [[placed(x / own[0], y / own[1]) for x, y in shape] for shape in shapes]
            return [pos for pos in covered if any(_reaches(box, pos) for box in boxes)]
        return covered or [Pos(*map(floor, placed(0.5, 0.5)))]


def _reaches(corners: list[Point], pos: Pos) -> bool:
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    across = min(xs) < pos.x + 1 - SLACK and max(xs) > pos.x + SLACK
    return across and min(ys) < pos.y + 1 - SLACK and max(ys) > pos.y + SLACK


def says_solid(described: Described) -> bool | None:
    """The value of a property such as `solid`, `collides` or `isWall`, if there is one."""
    properties = schema.properties_of(described.properties)
    values = {plain(name).removeprefix("is"): value for name, value in properties.items()}
    if not (names := named_for_walls(values)):
        return None
    return any(str(values[name]).lower() not in DENIALS for name in names)


def _loaded(tileset: Tileset, folder: Path) -> Tileset:
    if tileset.source and (values := schema.from_file(folder / tileset.source)) is not None:
        folder = (folder / tileset.source).parent
        placed = values | {"firstgid": tileset.firstgid, "source": ""}
        tileset = schema.convert(placed, Tileset)
    if tileset.image and is_file(folder / tileset.image):  # So that `-o tiles.png` spares it.
        record_input(folder / tileset.image, "map's tileset")
    return tileset
