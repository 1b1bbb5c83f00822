"""Enemies' guns, and the four shapes that a volley can have."""

from dataclasses import dataclass

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.core.vectors import resized_rounding_down
from gridcade.games.shooter.space import PIXEL, TICK_MS, Body
from gridcade.games.shooter.stage import Gun
from gridcade.games.shooter.tuning import Tuning

_ONE = 4096  # Sines are whole numbers of this fraction.
_BARREL_GAP = 4 * PIXEL  # Between straight shots that fly side by side.


@dataclass(slots=True, eq=False)
class Shot(Body):
    hard: bool = False


class Turret:
    """A gun in use. Its first volley comes at a random moment, so a wave never fires as one."""

    def __init__(self, gun: Gun, rng: Rng) -> None:
        self.gun = gun
        self.wait_ms = rng.between(gun.reload_ms // 5, gun.reload_ms)
        self.volleys = 0

    def fire(self, owner: Body, target: Body, tuning: Tuning) -> list[Shot]:
        """Let one tick pass, and give the volley if one is due."""
        self.wait_ms -= TICK_MS
        if self.wait_ms > 0:
            return []
        self.wait_ms += self.gun.reload_ms
        self.volleys += 1
        radius = tuning.shot_radius
        return [
            Shot(owner.x + aside, owner.y, radius, radius, *velocity, hard=self.gun.hard)
            for aside, velocity in self._volley(Pos(target.x - owner.x, target.y - owner.y), tuning)
        ]

    def _volley(self, to_target: Pos, tuning: Tuning) -> list[tuple[int, Pos]]:
        """For each shot, how far to the side it starts, and its velocity."""
        count, speed = self.gun.shots, max(1, tuning.shot_speed * self.gun.speed // 100)
        down = Pos(0, speed)
        places = range(1 - count, count, 2)  # In half gaps from the middle: -2, 0, 2 for three.
        match self.gun.kind:
            case "straight":
                return [(place * _BARREL_GAP // 2, down) for place in places]
            case "aimed":
                aim = resized_rounding_down(to_target, speed) if any(to_target) else down
                return [(0, _turned(aim, place * tuning.aimed_degrees // 2)) for place in places]
            case "fan":
                return [(0, _turned(down, place * tuning.fan_degrees // 2)) for place in places]
            case "ring":
                first = self.volleys * tuning.ring_degrees
                return [(0, _turned(down, first + 360 * n // count)) for n in range(count)]


def _turned(vector: Pos, degrees: int) -> Pos:
    sin, cos = _sine(degrees), _sine(degrees + 90)
    x, y = vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos
    return Pos((x + _ONE // 2) // _ONE, (y + _ONE // 2) // _ONE)


def _sine(degrees: int) -> int:
    """Bhaskara's formula: right to 0.002, and with no floats to differ between machines."""
    half_turns, angle = divmod(degrees, 180)
    arch = angle * (180 - angle)
    size = _ONE * 4 * arch // (40500 - arch)
    return -size if half_turns % 2 else size
