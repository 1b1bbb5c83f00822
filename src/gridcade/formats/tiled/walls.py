"""Finding the walls of a Tiled map, and telling where its merged colliders differ from them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import floor

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.core.text import counted, quoted
from gridcade.formats.maps.findings import listed
from gridcade.formats.maps.objects import MapObject
from gridcade.formats.maps.outlines import bounds, enclosed
from gridcade.formats.maps.solid import COLLISION, named_for_walls, parse_solid, plain
from gridcade.formats.tiled.layers import FlatLayer
from gridcade.formats.tiled.objects import ObjectReader
from gridcade.formats.tiled.own_colliders import Boxes
from gridcade.formats.tiled.painted_layer import painted_walls, read_legend
from gridcade.formats.tiled.tiles import Tilesets, says_solid
from gridcade.levels.level import Grid
from gridcade.tilesets.painting import Gids, Legend
from gridcade.tilesets.wang_ids import FIRST_GID, NUMBER_BITS

SLACK = 0.01  # Of a tile, by which a collider may miss the grid.


@dataclass(frozen=True)
class WallFinder:
    """Each way of finding gives the walls of every layer that has something to say of them."""

    layers: list[FlatLayer]
    reader: ObjectReader
    tilesets: Tilesets
    area: Rect
    grid: tuple[int, int]  # The pixels of a place.
    merged: FlatLayer | None  # The colliders of one of our own maps.

    def asked(self, text: str) -> dict[FlatLayer, Grid]:
        names = {name for layer in self.layers for name in layer.names}
        solid = parse_solid(text, names, self.advice())
        chosen = [each for each in self.layers if not solid.names or solid.names & {*each.names}]
        if not solid.ranges:
            return {layer: self._whole(layer) for layer in chosen}
        found = {}
        for layer in (each for each in chosen if each.has_tiles):
            gids = layer.gids(self.area)
            used = np.unique(gids).tolist()
            wanted = [n for n in used if solid.has(n) or solid.has(n & NUMBER_BITS)]
            found[layer] = self._under(gids, wanted)
        if solid.has(0):  # Most layers are mostly empty, so 0 is where all of them are.
            filled = np.logical_or.reduce([layer.gids(self.area) != 0 for layer in found])
            for layer, walls in found.items():
                walls &= (layer.gids(self.area) != 0) | ~filled
        if not any(walls.any() for walls in found.values()):
            raise GridcadeError(f"it has no tile that --solid {text} names. {self.advice()}")
        return found

    def found(self) -> dict[FlatLayer, Grid]:
        """A hidden layer counts if it is for collision, or if no other says what is wall."""
        layers = [each for each in self.layers if each is not self.merged and self._is_used(each)]
        shown = [each for each in layers if each.visible or _is_for_collision(each)]
        found = self._found_in(shown)
        return found if any(walls.any() for walls in found.values()) else self._found_in(layers)

    def _found_in(self, layers: list[FlatLayer]) -> dict[FlatLayer, Grid]:
        named = named_for_walls(name for layer in layers for name in layer.names)
        found: dict[FlatLayer, Grid] = {}
        for layer in layers:
            if layer.is_painted and self.legend(layer).is_ground:
                is_bare = layer.gids(self.area) == 0
                found |= {it: walls & is_bare for it, walls in found.items() if it.is_painted}
            is_named = None if layer.is_painted else says_solid(layer.source)
            if is_named is None:
                is_named = not named.isdisjoint(layer.names)
            if layer.has_tiles and (walls := self._by_tiles(layer, is_named)) is not None:
                found[layer] = walls
            elif is_named:
                found[layer] = self._whole(layer)
        return found

    def passed_over(self, found: Collection[FlatLayer]) -> list[str]:
        """The hidden layers whose names would make them wall if they were shown."""
        hidden = [each for each in self.layers if not each.visible and each not in found]
        named = named_for_walls(name for each in (*found, *hidden) for name in each.names)
        return [each.name for each in hidden if self._is_used(each) and named & {*each.names}]

    def advice(self) -> str:
        tiles = Counter[int]()
        for layer in (each for each in self.layers if each.has_tiles):
            numbers, counts = np.unique(layer.gids(self.area) & NUMBER_BITS, return_counts=True)
            tiles.update(dict(zip(numbers.tolist(), counts.tolist(), strict=True)))
        names = dict.fromkeys(name for layer in self.layers for name in layer.names)
        commonest = [str(number) for number, _ in tiles.most_common() if number]
        return (
            "Give --solid layers or tile numbers, with commas between."
            " In the first tileset, a number is the ID that Tiled shows plus 1."
            f" Its layers: {listed([*map(quoted, names)])}."
            f" Its tiles, commonest first: {listed(commonest)}"
        )

    def legend(self, layer: FlatLayer) -> Legend:
        """A layer that we painted carries its own."""
        first_gids = [each.firstgid for each in self.tilesets.all] or [FIRST_GID]
        try:
            return read_legend(layer.properties, first_gids)
        except (ValueError, IndexError):
            problem = f"the list of wall tiles on the layer {quoted(layer.name)} is damaged"
            raise GridcadeError(f"{problem}. {self.advice()}") from None

    def edges(self, layer: FlatLayer) -> Boxes:
        """The left, top, right and bottom of its `boxes`, in tiles."""
        corners = np.reshape(layer.source.boxes, (-1, 2, 2)).cumsum(axis=1) / self.grid
        return np.asarray(corners + layer.offset - self.area[:2]).reshape(-1, 4)

    def _is_used(self, layer: FlatLayer) -> bool:
        has_objects = bool(layer.source.objects or len(layer.source.boxes))
        return has_objects or layer.is_painted or any(gids.any() for _, gids in layer.pieces)

    def _by_tiles(self, layer: FlatLayer, is_named: bool) -> Grid | None:
        """What is said of a tile outranks the name of its layer."""
        gids = layer.gids(self.area)
        used = [gid for gid in np.unique(gids).tolist() if gid]
        painted = None
        if layer.is_painted:
            x, y, width, height = self.area
            legend = self.legend(layer)
            with_spare = layer.gids(Rect(x, y, width + 1, height + 1))
            painted = painted_walls(with_spare, legend)[:height, :width]
            listed_too = legend.walls | legend.floors
            used = [gid for gid in used if gid & NUMBER_BITS not in listed_too]
            if not legend.floors:  # It has the last word on all of the terrain set.
                used = [gid for gid in used if not self.tilesets.is_terrain_of_first(gid)]
        said = {gid: self.tilesets.is_solid(gid) for gid in used}
        solid = [gid for gid in used if said[gid] or (said[gid] is None and is_named)]
        if painted is not None:
            return painted | self._under(gids, solid)
        return self._under(gids, solid) if solid or False in said.values() else None

    def _under(self, gids: Gids, solid: list[int]) -> Grid:
        """The places under those tiles, which may be larger than the grid or lie off it."""
        by_shift = defaultdict(list)
        for gid in solid:
            for shift in self.tilesets.places(gid, self.grid) if gid else [Pos(0, 0)]:
                by_shift[shift].append(gid)
        walls, whole = np.zeros(gids.shape, np.bool_), Rect(0, 0, *gids.shape[::-1])
        for (x, y), tiles in by_shift.items():
            to = Rect(x, y, whole.width, whole.height).clipped(whole)
            if to.width and to.height:
                walls[to.slices] |= np.isin(gids[to._replace(x=to.x - x, y=to.y - y).slices], tiles)
        return walls

    def _whole(self, layer: FlatLayer) -> Grid:
        objects = self.reader.objects(layer)
        if any(each.form == "line" for each in objects):
            problem = f"the layer {quoted(layer.name)} has lines, which have no inside to be wall"
            raise GridcadeError(f"{problem}; make polygons of them. {self.advice()}")
        gids = layer.gids(self.area)
        by_tiles = self._under(gids, np.unique(gids[gids > 0]).tolist())
        return by_tiles | _covered(objects, self.edges(layer), self.area)


def _is_for_collision(layer: FlatLayer) -> bool:
    is_named = any(COLLISION.fullmatch(plain(name)) for name in layer.names)
    return is_named or bool(not layer.is_painted and says_solid(layer.source))


def _covered(objects: list[MapObject], more: Boxes, area: Rect) -> Grid:
    """The tiles whose middles are inside any of them."""
    grid = np.zeros((area.height, area.width), np.bool_)
    boxes = [each.extent for each in objects if each.form == "box"]
    edges = np.ceil(np.vstack([np.reshape(boxes, (-1, 4)), more]) - 0.5).clip(0).astype(np.int64)
    for left, top, right, bottom in edges.tolist():  # A maze has thousands, so in bulk.
        grid[top:bottom, left:right] = True
    for corners in (each.points for each in objects if each.form != "box"):
        part = bounds(corners).clipped(Rect(0, 0, area.width, area.height))
        if part.width and part.height:
            grid[part.slices] |= enclosed(corners, part)
    return grid


def _middle_tiles(boxes: Boxes) -> list[Pos]:
    return [Pos(*map(floor, middle)) for middle in boxes.reshape(-1, 2, 2).mean(axis=1)]


def unread_walls(
    shapes: list[MapObject], more: Boxes, others: list[MapObject], walls: Grid
) -> Iterator[str]:
    """What its maker may have meant for wall: of the walls' layers, and of the other layers."""
    whole = Rect(0, 0, *walls.shape[::-1])

    def is_on_floor(tile: Pos) -> bool:
        return whole.contains(tile) and not walls[tile.y, tile.x]

    thin = [each.tile for each in shapes if 0 in bounds(each.points)[2:]]
    edges = np.ceil(more - 0.5)
    thin += _middle_tiles(more[(edges[:, :2] == edges[:, 2:]).any(axis=1)])
    if places := [str(tile) for tile in thin if is_on_floor(tile)]:
        yield f"shapes that cover no tile's middle are not read as wall: at {listed(places)}"
    strays = (each for each in others if named_for_walls([each.kind]))
    if places := [str(each.tile) for each in strays if is_on_floor(each.tile)]:
        yield f"objects outside a layer of walls are not read as wall: at {listed(places)}"


def collider_problems(colliders: list[MapObject], more: Boxes, walls: Grid) -> Iterator[str]:
    solid = _covered(colliders, more, Rect(0, 0, *walls.shape[::-1]))
    for wrong, noun, fault in (
        (walls & ~solid, "wall tile", "miss"),
        (solid & ~walls, "floor tile", "cover"),
    ):
        if count := int(wrong.sum()):
            y, x = divmod(int(wrong.argmax()), walls.shape[1])
            first = "at" if count == 1 else "the first at"
            yield f"the colliders {fault} {counted(count, noun)}, {first} {Pos(x, y)}"
    corners = np.array([point for each in colliders for point in each.points]).reshape(-1, 2)
    owners = np.repeat(np.arange(len(colliders)), [len(each.points) for each in colliders] or 0)
    astray = np.unique(owners[(abs(corners - corners.round()) > SLACK).any(axis=1)]).tolist()
    tiles = [colliders[index].tile for index in astray]
    tiles += _middle_tiles(more[(abs(more - more.round()) > SLACK).any(axis=1)])
    if tiles:
        yield f"colliders have slipped off the edges of the tiles at {listed([*map(str, tiles)])}"
