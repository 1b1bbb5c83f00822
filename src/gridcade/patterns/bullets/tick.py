"""What the running actions see of one tick, and what they ask of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.patterns.bullets.commands import Bullet, Program
from gridcade.patterns.bullets.formulas import Formula, Params

DIRECTION, SPEED, PUSH_X, PUSH_Y = range(4)  # The places in a motion. A push is what `accel` adds.


@dataclass(slots=True)
class Actor:
    """The emitter, or a bullet that has actions."""

    row: int  # In the barrage's arrays.
    motion: list[float]


class NewBullet(NamedTuple):
    """A bullet that has just been fired."""

    parent_row: int
    motion: list[float]
    bullet: Bullet
    params: Params


@dataclass(slots=True)
class Tick:
    now: int
    program: Program
    rank: float
    rng: Rng
    room: int  # For more bullets.
    find_aims: Callable[[], dict[int, float]]
    aims: dict[int, float] | None = None
    known: dict[Formula, float] = field(default_factory=dict)
    work: int = 0
    shots: list[NewBullet] = field(default_factory=list)
    steered: list[Actor] = field(default_factory=list)
    vanished: list[int] = field(default_factory=list)

    def value(self, formula: Formula, params: Params) -> float:
        value = self.known.get(formula)
        if value is None:
            self.work += len(formula.parts)
            value = formula.value(params, self.rank, self.rng)
            if not formula.varies:
                self.known[formula] = value
        return value

    def aim(self, actor: Actor) -> float:
        """The direction of the target. Once one actor asks, NumPy works it out for them all."""
        if self.aims is None:
            self.aims = self.find_aims()
        return self.aims[actor.row]
