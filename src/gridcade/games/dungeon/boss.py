"""The Warden, who guards the last exit.

Its route is made of two small patterns: a loop and its mirror image are a figure of eight, and a
dive goes out, comes back and is mirrored too. It stops to fire a fan of bolts or a ring by turns,
and at half health it flies into a rage.

The route is laid over its room's bounds. Where that runs through rock it keeps to the nearest
floor, and it goes round whatever stands in between.
"""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.floor import RoomState
from gridcade.games.dungeon.monsters import Monster, Perception
from gridcade.games.dungeon.motion import Walls, in_units, middle_of, tile_of
from gridcade.games.dungeon.tuning import FIGURE_SPAN, TICK_MS, TILE, Tuning
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path
from gridcade.patterns.pattern import Pattern

_WAYS_BETWEEN = [Pos(x * a, y * b) for a, b in ((5, 12), (12, 5)) for x in (-1, 1) for y in (-1, 1)]


def boss_route(tuning: Tuning) -> Pattern:
    loop = Pattern.through(tuning.boss_loop, interval=tuning.boss_step_ms)
    dive = Pattern.through(tuning.boss_dive, interval=tuning.boss_step_ms).at_speed(Fraction(3, 2))
    swoop = dive.then(dive.reversed())
    eight = loop.then(loop.mirrored("x"))
    return eight.then(swoop, eight.reversed(), swoop.mirrored("x"))


@dataclass(eq=False)
class Boss(Monster):
    room: RoomState
    lunges = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.route = boss_route(self.tuning)
        self.route_ms = self.volleys = 0
        self._corner = Pos(self.room.rect.x, self.room.rect.y)
        self._alone = Level(~self.room.floor_in(self.room.rect))  # The room, as a level of its own.

    def volley(self) -> list[Pos]:
        if self.volleys % 2:
            ways = [*EIGHT_STEPS, *(_WAYS_BETWEEN if self.raging else ())]
        else:
            spread = range(-2, 3) if self.raging else range(-1, 2)
            ways = [self.aim * 3 + Pos(-self.aim.y, self.aim.x) * side for side in spread]
        return [resized(way, self.stats.attack_speed) for way in ways]

    def move(self, senses: Perception) -> None:
        self.warn(senses.hero)

    def attack(self, senses: Perception) -> None:
        super().attack(senses)
        self.volleys += 1

    def rest(self, senses: Perception) -> None:
        """Between volleys it follows its route."""
        self.route_ms += self._ms_a_tick
        goal = self.ahead(0)
        if detour := self._detour(goal, senses.walls):
            self.step_to(detour, senses.walls)
        else:
            self.walk(goal, senses.walls)

    def ahead(self, ticks: int) -> Pos:
        """Where its route, stretched to fill the room, puts it after so many more ticks."""
        ms = (self.route_ms + ticks * self._ms_a_tick) % max(1, self.route.duration_ms)
        x, y = self.route.scaled_position_at(ms, TILE)
        stage, across = in_units(self.room.rect).grown(-TILE), 2 * FIGURE_SPAN * TILE
        point = stage.center + Pos(x * stage.width // across, y * stage.height // across)
        return self._on_floor(point)

    @property
    def _ms_a_tick(self) -> int:
        return TICK_MS * (self.tuning.boss_rage if self.raging else 100) // 100

    def _on_floor(self, point: Pos) -> Pos:
        """The point itself, or else the middle of the nearest tile of floor."""
        if self.room.shape.tiles is None or self.room.shape.contains(tile_of(point)):
            return point
        (x, y), (ys, xs) = tile_of(point) - self._corner, np.nonzero(~self._alone.walls)
        nearest = ((xs - x) ** 2 + (ys - y) ** 2).argmin()
        return middle_of(self._corner + Pos(int(xs[nearest]), int(ys[nearest])))

    def _detour(self, goal: Pos, walls: Walls) -> Pos | None:
        """The next tile on the way round, if something stands between it and the goal."""
        if self.room.shape.tiles is None or not self.room.shape.contains(self.tile):
            return None
        if distance(walls.slide_straight(self.pos, goal, TILE), goal) < TILE // 2:
            return None
        way = shortest_path(self._alone, self.tile - self._corner, tile_of(goal) - self._corner)
        return way[1] + self._corner if way and len(way) > 1 else None
