"""A thrown knife, and how it flies."""

from dataclasses import dataclass, field

from gridcade.core.geometry import Pos
from gridcade.core.vectors import resized
from gridcade.games.dungeon.arcade.floor import ArcadeFloor
from gridcade.games.dungeon.monsters import Monster

KNIFE_RADIUS, KNIFE_TICKS, KNIFE_TURN = 14, 40, 7


@dataclass(eq=False)
class Knife:
    pos: Pos
    velocity: Pos
    ticks_left: int = KNIFE_TICKS
    struck: list[Monster] = field(default_factory=list)

    def fly(self) -> None:
        self.pos += self.velocity
        self.ticks_left -= 1

    def turn_to(self, target: Pos, speed: int) -> None:
        self.velocity = resized(self.velocity + resized(target - self.pos, KNIFE_TURN), speed)

    def bounce(self, floor: ArcadeFloor) -> None:
        """Turn back from any wall that the next tick would bring it into."""
        (x, y), (dx, dy) = self.pos, self.velocity
        dx = -dx if floor.stops_shots(x + dx, y) else dx
        dy = -dy if floor.stops_shots(x + dx, y + dy) else dy
        self.velocity = Pos(dx, dy)
