"""Which of a tileset's terrains are wall and floor, and so which tiles suit each place.

In a blob or an edge set, one terrain is the figure and the other its ground. A side or corner shows
the figure only where all the level's tiles that touch it are the figure, so neighbours always
agree. The figure is the walls, unless the set is more complete for the floor.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gridcade.core.errors import FileError, GridcadeError
from gridcade.tilesets import wang_ids
from gridcade.tilesets.tileset import NO_TILE, TerrainSet, Tileset

BLANK = 0  # Where a Wang ID has no terrain. Terrains count from 1.
# A shape is the places of a Wang ID that show the figure. One that stands alone shows it at none.
GROUND, ALONE = 0, 256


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

    @property
    def places(self) -> int:
        return wang_ids.PLACES_OF_KIND[self.terrain_set.kind]

    @property
    def by_corners(self) -> bool:
        return self.places == wang_ids.CORNERS

    @cached_property
    def ids_by_tile(self) -> dict[int, tuple[int, ...]]:
        """The terrain at each place of each tile. Places that do not count are blank."""
        counts = wang_ids.from_bits(self.places)
        return {
            tile: tuple(each if at else BLANK for each, at in zip(wang_id, counts, strict=True))
            for tile, wang_id in sorted(self.terrain_set.wang_ids.items())
            if tile in self.tileset.tiles
        }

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
        if self.ground == BLANK:
            best.setdefault(GROUND, [Choice(NO_TILE, 0, 1)])
        return best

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
        walled = {
            t for t, at in places.items() if (at if self.figure_is_wall else at == self.places)
        }
        lone = set(self.lone_tiles)
        return dict.fromkeys(walled | lone if self.figure_is_wall else walled - lone, self.places)

    def describe(self, shape: int) -> str:
        """The tile for a shape, in words."""
        figure, ground = (self._name(terrain) for terrain in (self.figure, self.ground))
        if shape == ALONE:
            solid = str(self.figure_is_wall).lower()
            return f"{figure} that stands alone (give its tile the property solid = {solid})"
        if shape in (GROUND, self.places):
            return f"{figure if shape else ground} all round"
        shown = [
            name for name, at in zip(wang_ids.PLACES, wang_ids.from_bits(shape), strict=True) if at
        ]
        return f"{figure} at the {' + '.join(shown)}, and {ground} elsewhere"

    @property
    def _grounds(self) -> set[int]:
        return {self.ground, BLANK}

    def _shows(self, tile: int) -> set[int]:
        counts = wang_ids.from_bits(self.places)
        return {each for each, at in zip(self.ids_by_tile[tile], counts, strict=True) if at}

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
                    yield (
                        wang_ids.to_bits(wang_ids.flipped(figure, flips)),
                        rank,
                        self._choice(tile, flips),
                    )

    def _choice(self, tile: int, flips: int) -> Choice:
        return Choice(tile, flips, self.tileset.tiles[tile].probability)

    def _name(self, terrain: int) -> str:
        return repr(self.terrain_set.terrains[terrain - 1].name) if terrain else "no terrain"


def choose_terrains(tileset: Tileset, names: str | None) -> Terrains:
    """The most complete way to paint with `WALL[,FLOOR]`, or with the terrains called so."""
    wall_name, _, floor_name = (part.strip() for part in (names or "").partition(","))
    if "," in floor_name:
        raise GridcadeError(f"the terrains are WALL or WALL,FLOOR, not {names!r}")
    ways = [
        Terrains(tileset, terrain_set, figure, ground, figure_is_wall=figure == wall)
        for terrain_set in tileset.terrain_sets
        for wall, floor in _wall_and_floor(terrain_set, wall_name, floor_name)
        for figure, ground in ((wall, floor), (floor, wall))
        if figure != BLANK
    ]
    if usable := [way for way in ways if way.ids_by_tile]:
        return min(usable, key=_shapes_missing)
    raise FileError(tileset.path, _no_terrains(tileset.terrain_sets, names))


def _wall_and_floor(
    terrain_set: TerrainSet, wall_name: str, floor_name: str
) -> list[tuple[int, int]]:
    """Their numbers, if the set has them. One that is not named is the only one the other meets."""

    def called(*names: str) -> int:
        known = [each.name.strip().casefold() for each in terrain_set.terrains]
        return next((n for n, name in enumerate(known, 1) if name in names), BLANK)

    def beside(terrain: int) -> int:
        tiles = terrain_set.wang_ids.values()
        met = {each for wang_id in tiles if terrain in wang_id for each in wang_id} - {
            terrain,
            BLANK,
        }
        return met.pop() if len(met) == 1 else BLANK

    wall = called(wall_name.casefold()) if wall_name else called("wall", "walls")
    floor = called(floor_name.casefold()) if floor_name else called("floor", "floors")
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


def _no_terrains(terrain_sets: Sequence[TerrainSet], names: str | None) -> str:
    listed = [
        ", ".join(repr(terrain.name) for terrain in each.terrains)
        for each in terrain_sets
        if each.wang_ids
    ]
    if not listed:
        return (
            "it has no terrain set with tiles in it; mark one in Tiled 1.5 or later,"
            " or paint over the tileset that `gridcade new tiles.tsx` writes"
        )
    wanted = f"the terrains {names!r}" if names else "a terrain called wall or floor"
    return (
        f"no terrain set in it has {wanted}; choose two with --terrain WALL,FLOOR"
        f" from {' or from '.join(listed)}"
    )
