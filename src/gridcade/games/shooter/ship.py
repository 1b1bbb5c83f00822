"""The player's ship, its bolts, and the pick-ups that it can catch."""

from dataclasses import dataclass
from enum import Enum, auto

from gridcade.core.geometry import Pos, clamp
from gridcade.engine.input import Button, Input
from gridcade.games.shooter.space import HEIGHT, PIXEL, TICK_MS, WIDTH, Body
from gridcade.games.shooter.tuning import Tuning
from gridcade.games.steering import steering

_START = (WIDTH // 2 + PIXEL // 2, HEIGHT - 6 * PIXEL)  # The middle of the cell below x = 30.
_SIDE_ROOM, _END_ROOM = PIXEL * 5 // 2, 3 * PIXEL  # How near its middle comes to the edges.
REACH = (_SIDE_ROOM, _END_ROOM), (WIDTH - _SIDE_ROOM, HEIGHT - _END_ROOM)
_NOSE = 2 * PIXEL


class PickupKind(Enum):
    REPAIR = auto()
    POWER = auto()
    SHIELD = auto()


@dataclass(slots=True, eq=False)
class Pickup(Body):
    gift: PickupKind = PickupKind.REPAIR


class Ship(Body):
    def __init__(self, tuning: Tuning) -> None:
        super().__init__(*_START, *tuning.hulls.ship.half_size)
        self._tuning = tuning
        self.health = self.full_health = tuning.hulls.ship.health
        self.power = 1
        self.reload_ms = self.grace_ms = self.shield_ms = 0  # Each counts down to 0.

    def fly(self, keys: Input) -> None:
        heading = steering(keys)
        speed = self._speed(heading)
        self.move_to(
            clamp(self.x + heading.x * speed, _SIDE_ROOM, WIDTH - _SIDE_ROOM),
            clamp(self.y + heading.y * speed, _END_ROOM, HEIGHT - _END_ROOM),
        )
        self.reload_ms = max(0, self.reload_ms - TICK_MS)
        self.grace_ms = max(0, self.grace_ms - TICK_MS)
        self.shield_ms = max(0, self.shield_ms - TICK_MS)

    def _speed(self, heading: Pos) -> int:
        return self._tuning.ship_speed

    def fire(self, keys: Input) -> list[Body]:
        """A bolt for each level of power, side by side, if the trigger is down and it is loaded."""
        if self.reload_ms or not (Button.ACTION in keys.held or Button.ACTION in keys.pressed):
            return []
        self.reload_ms = self._tuning.reload_ms
        radius, speed = self._tuning.bolt_radius, self._tuning.bolt_speed
        asides = (n * PIXEL for n in range(1 - self.power, self.power, 2))
        muzzles = ((self.x + aside, self.y - _NOSE + abs(aside)) for aside in asides)
        return [Body(x, y, radius, radius, dy=-speed) for x, y in muzzles]

    @property
    def protected(self) -> bool:
        return bool(self.grace_ms or self.shield_ms)

    def take_hit(self) -> bool:
        """Lose one health, unless it is protected. Say whether it was hurt."""
        if self.protected:
            return False
        self.health -= 1
        self.grace_ms = self._tuning.grace_ms
        self.gone = self.health == 0
        return True

    def wants(self) -> list[PickupKind]:
        """What a pick-up may hold. The more the ship lacks a thing, the more often it is listed."""
        repairs = 1 + (self.full_health - self.health) // 2
        powers = 3 * (self._tuning.max_power - self.power)
        return [PickupKind.SHIELD, *[PickupKind.REPAIR] * repairs, *[PickupKind.POWER] * powers]

    def receive(self, gift: PickupKind) -> None:
        match gift:
            case PickupKind.REPAIR:
                self.health = min(self.full_health, self.health + self._tuning.repair)
            case PickupKind.POWER:
                self.power = min(self._tuning.max_power, self.power + 1)
            case PickupKind.SHIELD:
                self.shield_ms = self._tuning.shield_ms
