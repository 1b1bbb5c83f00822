"""The Warden, who guards the last exit.

Its route is made of two small patterns: a loop and its mirror image are a figure of eight, and a
dive goes out, comes back and is mirrored too. It stops to fire a fan of bolts or a ring by turns,
and at half health it flies into a rage.
"""

from dataclasses import dataclass
from fractions import Fraction

from gridcade.core.geometry import EIGHT_STEPS, Pos
from gridcade.core.vectors import resized
from gridcade.games.dungeon.boss_navigation import BossNavigator
from gridcade.games.dungeon.monsters import Monster, Perception
from gridcade.games.dungeon.motion import in_units
from gridcade.games.dungeon.tuning import FIGURE_SPAN, TICK_MS, TILE, Tuning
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
    navigator: BossNavigator

    def __post_init__(self) -> None:
        super().__post_init__()
        self.route = boss_route(self.tuning)
        self.route_ms = 0
        self.volleys = 0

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
        if detour := self.navigator.detour(self.pos, goal, senses.walls):
            self.step_to(detour, senses.walls)
        else:
            self.walk(goal, senses.walls)

    def ahead(self, ticks: int) -> Pos:
        """Where its route, stretched to fill the room, puts it after so many more ticks."""
        ms = (self.route_ms + ticks * self._ms_a_tick) % max(1, self.route.duration_ms)
        x, y = self.route.scaled_position_at(ms, TILE)
        stage, across = in_units(self.navigator.rect).grown(-TILE), 2 * FIGURE_SPAN * TILE
        point = stage.center + Pos(x * stage.width // across, y * stage.height // across)
        return self.navigator.on_floor(point)

    @property
    def _ms_a_tick(self) -> int:
        return TICK_MS * (self.tuning.boss_rage if self.raging else 100) // 100
