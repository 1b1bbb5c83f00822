"""An arcade floor, whose ground takes part in a fight.

A pit stops whoever walks, but not what flies. Spikes rise by turns while their room is sealed. A
keg stands in the way until it blows up.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from gridcade.core.geometry import FOUR_STEPS, Pos, Rect
from gridcade.core.rng import Rng
from gridcade.core.vectors import distance
from gridcade.games.dungeon.floor import Floor
from gridcade.games.dungeon.motion import Walls, middle_of, tile_of
from gridcade.games.dungeon.tuning import TILE, FloorPlan, Species
from gridcade.levels.level import NO_ROOM, Level, room_numbers

OBSTACLES = ("pit", "keg")
# Spikes lie flat, then show their tips, and then stand until the cycle ends.
SPIKES_SHOW, SPIKES_RISE, SPIKES_CYCLE = 56, 78, 100
KEG_RADIUS, KEG_FUSE = 128, 26


class Blast(NamedTuple):
    """A circle that is marked on the floor, and bursts when its fuse has burnt."""

    pos: Pos
    radius: int
    fuse: int  # The ticks that are left.
    kind: Literal["bomb", "keg", "flame", "quake", "powder"]


def obstacles_of(level: Level) -> dict[Pos, str]:
    """Pits and kegs, but for any that lie under something else, or where a gate would shut."""
    others = {marker.pos for marker in level.markers if marker.kind not in OBSTACLES}
    others |= {*level.exits, *([level.start] if level.start else [])}
    rooms = room_numbers(level)

    def is_gateway(tile: Pos) -> bool:
        beside = filter(level.is_floor, (tile + step for step in FOUR_STEPS))
        return any(rooms[y, x] not in (NO_ROOM, rooms[tile.y, tile.x]) for x, y in beside)

    return {
        marker.pos: marker.kind
        for marker in level.markers
        if marker.kind in OBSTACLES
        and marker.pos not in others
        and level.is_floor(marker.pos)
        and not is_gateway(marker.pos)
    }


def on_foot(level: Level) -> Level:
    """The level as a walker finds it, with walls for its pits and kegs."""
    walls = level.walls.copy()
    for x, y in obstacles_of(level):
        walls[y, x] = True
    return replace(level, walls=walls)


class ArcadeFloor(Floor):
    def __init__(self, level: Level, plan: FloorPlan, rng: Rng, cast: tuple[Species, ...]) -> None:
        self.air = Walls(level)  # What stops a flier.
        self._opaque = level.walls.copy()
        super().__init__(level, plan, rng, cast)
        obstacles = obstacles_of(level)
        self.pits = {tile for tile, kind in obstacles.items() if kind == "pit"}
        self.kegs = [tile for tile, kind in obstacles.items() if kind == "keg"]
        for tile in obstacles:
            super().shut(tile)
        markers = [marker for marker in level.markers if level.is_floor(marker.pos)]
        self.spikes = {marker.pos for marker in markers if marker.kind == "spikes"}
        self.landmarks = {m.pos: m.kind for m in markers if m.kind in ("altar", "shop")}
        self.blasts: list[Blast] = []

    def shut(self, tile: Pos) -> None:
        super().shut(tile)
        self._opaque[tile.y, tile.x] = True
        self.air.add(Rect(*tile, 1, 1))

    def open(self, tile: Pos) -> None:
        super().open(tile)
        self._opaque[tile.y, tile.x] = False
        self.air.remove(Rect(*tile, 1, 1))

    def kegs_near(self, pos: Pos, reach: int) -> list[Pos]:
        return [keg for keg in self.kegs if distance(middle_of(keg), pos) <= reach + 8]

    def light(self, keg: Pos) -> None:
        if all(blast.pos != middle_of(keg) or blast.kind != "keg" for blast in self.blasts):
            self.blasts.append(Blast(middle_of(keg), KEG_RADIUS, KEG_FUSE, "keg"))

    def burn_fuses(self) -> list[Blast]:
        """Play one tick, and return the blasts that burst in it."""
        due = [blast for blast in self.blasts if blast.fuse <= 1]
        self.blasts = [b._replace(fuse=b.fuse - 1) for b in self.blasts if b.fuse > 1]
        for blast in due:  # First, so that none of them lights another.
            if blast.kind == "keg":
                self.kegs.remove(tile_of(blast.pos))
                super().open(tile_of(blast.pos))
        for blast in due:
            for keg in self.kegs_near(blast.pos, blast.radius):
                self.light(keg)
        return due

    def stops_shots(self, x: int, y: int) -> bool:
        """Whether a point is in a wall, a lock or a gate."""
        column, row = x // TILE, y // TILE
        inside = 0 <= column < self.bounds.width and 0 <= row < self.bounds.height
        return not inside or bool(self._opaque.item(row, column))

    def in_sight(self, here: Pos, there: Pos) -> bool:
        (x, y), dx, dy = here, there.x - here.x, there.y - here.y
        steps = distance(here, there) // (TILE // 3) + 1
        return not any(
            self.stops_shots(x + dx * step // steps, y + dy * step // steps)
            for step in range(1, steps)
        )
