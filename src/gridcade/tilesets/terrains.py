"""Which of a tileset's terrains are wall and floor, and so which tiles suit each place.

In a blob or an edge set, one terrain is the figure and the other its ground. A side or corner shows
the figure only where all the level's tiles that touch it are the figure, so neighbours always
agree. The figure is the walls, unless the set is more complete for the floor.

A corner set is made for walls that end half way across a tile, so it is laid half a tile off the
grid. If its pictures show that they end at a tile's edge instead, it is laid like a blob.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.errors import FileError, GridcadeError
from gridcade.tilesets import wang_ids
from gridcade.tilesets.tileset import NO_TILE, TerrainSet, Tileset

BLANK = 0  # Where a Wang ID has no terrain. Terrains count from 1.
# A shape is the places of a Wang ID that show the figure. One that stands alone shows it at none.
GROUND, ALONE = 0, 256
SLIVER = 0.2  # Of a tile that should be half of each, the share that does not count as showing.
STRAIGHT_EDGES = 0b00001010, 0b00101000, 0b10100000, 0b10000010  # Of a corner set.
SHADES_ALIKE = 16
CHANNELS = np.array([1 << 24, 1 << 16, 1 << 8, 1], np.int64)
EXAMPLE_ADVICE = "in Tiled, paint a room and a corridor with it, and give that map as --tileset"
FEWEST_CORNER_TILES = 10  # A block of nine edges, and the ground.

Stamp = Callable[[Tileset, int], NDArray[np.uint8]]  # A tile's pixels, in RGBA.


class Choice(NamedTuple):
    tile: int
    flips: int
    weight: float

    @property
    def gid(self) -> int:
        return self.tile + wang_ids.FIRST_GID | self.flips


@dataclass(frozen=True)
class Terrains:
    """A terrain set, and the numbers of two terrains in it. One of them may be `BLANK`."""

    tileset: Tileset
    terrain_set: TerrainSet
    figure: int
    ground: int
    figure_is_wall: bool
    fills_tiles: bool = False  # A tile with any of the figure looks like nothing else.

    @property
    def places(self) -> int:
        return wang_ids.PLACES_OF_KIND[self.terrain_set.kind]

    @property
    def by_corners(self) -> bool:
        return self.places == wang_ids.CORNERS and not self.fills_tiles

    @cached_property
    def ids_by_tile(self) -> dict[int, tuple[int, ...]]:
        """The terrain at each place of each tile. Places that do not count are blank."""
        counts = wang_ids.from_bits(self.places)
        ids = {}
        for tile, wang_id in sorted(self.terrain_set.wang_ids.items()):
            middle = self.terrain_set.middles.get(tile, self.figure)
            if middle != self.figure and self.places != wang_ids.CORNERS:
                if middle != self.ground or self.figure in wang_id:
                    continue  # It is an edge of the ground, where that would be the figure.
                wang_id = tuple(each or middle for each in wang_id)
            if tile in self.tileset.tiles:
                pairs = zip(wang_id, counts, strict=True)
                ids[tile] = tuple(each if at else BLANK for each, at in pairs)
        return ids

    @cached_property
    def tile_size(self) -> tuple[int, int]:
        return self.tileset.size_of(next(iter(self.ids_by_tile)))

    @cached_property
    def flips(self) -> list[int]:
        width, height = self.tile_size
        return [f for f in self.tileset.flips if width == height or not f & wang_ids.FLIP_DIAGONAL]

    @cached_property
    def lone_tiles(self) -> list[int]:
        """Those for a pillar. It has the ground's Wang ID, so only `solid` tells them apart."""
        marked = {n for n, tile in self.tileset.tiles.items() if tile.solid == self.figure_is_wall}
        if self.places != wang_ids.CORNERS:
            marked |= {n for n, middle in self.terrain_set.middles.items() if middle == self.figure}
        in_set = [t for t in marked if t in self.ids_by_tile and self._shows(t) <= self._grounds]
        in_any_set = {t for each in self.tileset.terrain_sets for t in each.wang_ids}
        fitting = (t for t in marked - in_any_set if self.tileset.size_of(t) == self.tile_size)
        return sorted(in_set or fitting)

    @cached_property
    def choices(self) -> dict[int, list[Choice]]:
        """The best tiles for each shape that has any."""
        ranked: dict[int, dict[tuple[bool, bool], list[Choice]]] = defaultdict(dict)
        for shape, rank, choice in self._candidates():
            ranked[shape].setdefault(rank, []).append(choice)
        best = {shape: by_rank[min(by_rank)] for shape, by_rank in ranked.items()}
        if self.lone_tiles:
            best[ALONE] = [self._choice(tile, 0) for tile in self.lone_tiles]
        if BLANK in (self.ground, self.figure):
            best.setdefault(GROUND if self.figure else self.places, [Choice(NO_TILE, 0, 1)])
        return best

    def nearest(self, shape: int) -> int:
        """The most like it among the shapes that have a tile. Wall never stands in for floor."""
        if shape in self.choices:
            return shape
        if shape == ALONE and self.places == wang_ids.CORNERS:
            shape = self.places  # A corner set's only tile without a direction is its full one.

        def distance(other: int) -> tuple[bool, int, int]:
            wrong = (shape ^ other) & self.places
            hidden = wrong & (other if self.figure_is_wall else shape)
            is_other_kind = (shape == GROUND) != (other == GROUND) and not self.by_corners
            count = wrong.bit_count() + 2 * (wrong & wang_ids.SIDES).bit_count()
            return is_other_kind, count, hidden.bit_count()

        return min(sorted(self.choices), key=distance)

    def wall_places(self) -> dict[int, int]:
        """For each tile, the places that are wall. All of them, or none, unless `by_corners`."""
        walls = {self.figure} if self.figure_is_wall else self._grounds
        counted = {NO_TILE: (BLANK,) * len(wang_ids.PLACES), **self.ids_by_tile}
        places = {
            tile: wang_ids.to_bits(tuple(terrain in walls for terrain in wang_id)) & self.places
            for tile, wang_id in counted.items()
        }
        if self.by_corners:
            return places
        if self.figure_is_wall:
            walled = {tile for tile, at in places.items() if at} | {*self.lone_tiles}
        else:
            walled = {tile for tile, at in places.items() if at == self.places} - {*self.lone_tiles}
        return dict.fromkeys(walled, self.places)

    def describe(self, shape: int) -> str:
        """The tile for a shape, in words."""
        figure, ground = (self._name(terrain) for terrain in (self.figure, self.ground))
        if shape == ALONE:
            tile = f"{figure if self.figure else 'a wall'} that stands alone"
            cure = f"give its tile the property solid = {str(self.figure_is_wall).lower()}"
            return tile if self.tileset.godot_cells else f"{tile} ({cure})"
        if shape in (GROUND, self.places):
            return f"{figure if shape else ground} all round"
        shown = compress(wang_ids.PLACES, wang_ids.from_bits(shape))
        return f"{figure} at the {' + '.join(shown)}, and {ground} elsewhere"

    @property
    def _grounds(self) -> set[int]:
        return {self.ground, BLANK} - {self.figure}

    def _shows(self, tile: int) -> set[int]:
        return set(compress(self.ids_by_tile[tile], wang_ids.from_bits(self.places)))

    def _candidates(self) -> Iterator[tuple[int, tuple[bool, bool], Choice]]:
        """Each tile's shape and rank. The figure on nothing serves if there is none on ground."""
        flips_rank_lower = self.tileset.prefers_unflipped
        for tile, wang_id in self.ids_by_tile.items():
            shown = self._shows(tile)
            on_ground = shown <= {self.figure, self.ground}
            if tile not in self.lone_tiles and (on_ground or shown <= {self.figure, BLANK}):
                figure = tuple(terrain == self.figure for terrain in wang_id)
                for flips in self.flips:
                    rank = (not on_ground, flips_rank_lower and flips != 0)
                    shape = wang_ids.to_bits(wang_ids.flipped(figure, flips)) & self.places
                    yield shape, rank, self._choice(tile, flips)

    def _choice(self, tile: int, flips: int) -> Choice:
        return Choice(tile, flips, self.tileset.tiles[tile].probability)

    def _name(self, terrain: int) -> str:
        return repr(self.terrain_set.terrains[terrain - 1].name) if terrain else "no terrain"


def choose_terrains(tileset: Tileset, names: str | None, stamp: Stamp | None = None) -> Terrains:
    """The most complete way to paint with `[SET,]WALL[,FLOOR]`, or with the terrains called so."""
    words = [word.strip().casefold() for word in (names or "").split(",")]
    sets = [_as_corner_set(_without_repeats(each)) for each in tileset.terrain_sets]
    is_terrain = any(t.name.strip().casefold() == words[0] for each in sets for t in each.terrains)
    named = [each for each in sets if words[0] and each.name.strip().casefold() == words[0]]
    if named and (words[2:] or not is_terrain):
        sets, words = named, words[1:]
    if words[2:]:
        raise GridcadeError(f"the terrains are WALL, WALL,FLOOR or SET,WALL,FLOOR, not {names!r}")
    ways = [
        Terrains(tileset, terrain_set, figure, ground, figure_is_wall=figure == wall)
        for terrain_set in sets
        for wall, floor in _wall_and_floor(terrain_set, *[*words, "", ""][:2])
        for figure, ground in ((wall, floor), (floor, wall))
        if figure != BLANK
    ]
    if not (usable := [way for way in ways if way.ids_by_tile]):
        raise FileError(tileset.path, _no_terrains(tileset, names))
    best = min(usable, key=_shapes_missing)
    if GROUND not in best.choices:
        raise FileError(tileset.path, f"its terrain set has no tile of {best.describe(GROUND)}")
    return _as_it_looks(best, stamp) if stamp and best.by_corners else best


def _without_repeats(terrain_set: TerrainSet) -> TerrainSet:
    """Tiled gives each terrain of an old set twice, once for sides and once for corners."""
    names = ["", *(each.name for each in terrain_set.terrains)]
    firsts = [names.index(name) if name else number for number, name in enumerate(names)]
    ids = {tile: tuple(firsts[n] for n in own) for tile, own in terrain_set.wang_ids.items()}
    return terrain_set._replace(wang_ids=ids)


def _as_corner_set(terrain_set: TerrainSet) -> TerrainSet:
    """A set that is marked mixed is a corner set if its sides tell no two tiles apart."""
    ids = set(terrain_set.wang_ids.values())
    corners = {wang_id[1::2] for wang_id in ids}
    is_corner_set = terrain_set.kind == "mixed" and len(corners) == len(ids) >= FEWEST_CORNER_TILES
    return terrain_set._replace(kind="corner") if is_corner_set else terrain_set


def _as_it_looks(terrains: Terrains, stamp: Stamp) -> Terrains:
    """Count the pixels of its straight edges that are like plain wall, and like plain floor."""

    def colors(shapes: Sequence[int]) -> NDArray[np.int64]:
        tiles = [terrains.choices[each][0].tile for each in shapes if each in terrains.choices]
        stamps = [stamp(terrains.tileset, n).reshape(-1, 4) for n in tiles if n != NO_TILE]
        rgba = np.concatenate(stamps or [np.zeros((1, 4), np.uint8)])
        return np.where(rgba[:, 3], rgba // SHADES_ALIKE @ CHANNELS, 0)

    edges, order = colors(STRAIGHT_EDGES), 1 if terrains.figure_is_wall else -1
    wall, floor = (np.isin(edges, colors([it])).mean() for it in (terrains.places, GROUND)[::order])
    if not (floor < SLIVER or (wall < SLIVER and floor > 1 - 2 * SLIVER)):
        return terrains
    if terrains.figure_is_wall != (floor < SLIVER):
        figure, ground = terrains.ground, terrains.figure
        terrains = replace(terrains, figure=figure, ground=ground, figure_is_wall=order < 0)
    return replace(terrains, fills_tiles=True)


def _wall_and_floor(
    terrain_set: TerrainSet, wall_name: str, floor_name: str
) -> list[tuple[int, int]]:
    """Their numbers, if the set has them. One that is not named is the only one the other meets."""

    def called(*names: str) -> int:
        known = [each.name.strip().casefold() for each in terrain_set.terrains]
        numbers = (n for n in range(1, len(known) + 1) if str(n) in names)
        return next((n for n, name in enumerate(known, 1) if name in names), next(numbers, BLANK))

    def beside(terrain: int) -> int:
        tiles = terrain_set.wang_ids.values()
        met = {each for wang_id in tiles if terrain in wang_id for each in wang_id}
        met -= {terrain, BLANK}
        return met.pop() if len(met) == 1 else BLANK

    wall = called(wall_name) if wall_name else called("wall", "walls")
    floor = called(floor_name) if floor_name else called("floor", "floors")
    if wall == floor and not (wall_name and floor_name):  # A name given outranks one that is usual.
        wall, floor = wall if wall_name else BLANK, floor if floor_name else BLANK
    if wall == floor or (wall_name and not wall) or (floor_name and not floor):
        return []
    return [(wall or beside(floor), floor or beside(wall))]


def _shapes_missing(terrains: Terrains) -> int:
    shapes = {shape & terrains.places for shape in range(wang_ids.ALL_PLACES + 1)}
    if terrains.places == wang_ids.ALL_PLACES:
        shapes = set(filter(wang_ids.is_blob, shapes))
    return len(shapes - terrains.choices.keys())


def _no_terrains(tileset: Tileset, names: str | None) -> str:
    listed = [
        ", ".join(repr(terrain.name or n) for n, terrain in enumerate(each.terrains, 1))
        for each in tileset.terrain_sets
        if each.wang_ids
    ]
    if not listed:
        return f"it has no terrain set with tiles in it; mark one, or {EXAMPLE_ADVICE}"
    wanted = f"the terrains {names!r}" if names else "a terrain called wall or floor"
    return (
        f"no terrain set in it has {wanted}; choose two with --terrain WALL,FLOOR"
        f" from {' or from '.join(listed)}"
    )
