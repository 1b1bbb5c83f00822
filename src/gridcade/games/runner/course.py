"""The course: two cacti take turns, then as many bats come as there were cacti, and so on.

Nothing here depends on the player. An obstacle is only ever put beyond the right edge and taken
away beyond the left one, so none can appear, vanish or stand still in view.
"""

from dataclasses import dataclass
from enum import Enum, auto

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.games.runner.tuning import Shape, Tuning


class Species(Enum):
    NARROW_CACTUS = auto()
    WIDE_CACTUS = auto()
    TALL_CACTUS = auto()
    BAT = auto()


@dataclass(slots=True)
class Obstacle:
    kind: Species
    shape: Shape
    left: int

    @property
    def right(self) -> int:
        return self.left + self.shape.width

    @property
    def box(self) -> Rect:
        return Rect(self.left, self.shape.top, self.shape.width, self.shape.height)


class Course:
    def __init__(self, tuning: Tuning, rng: Rng) -> None:
        self.tuning, self._rng = tuning, rng
        self.obstacles: list[Obstacle] = []  # From left to right.
        self.passed = 0  # How many have left the field.
        self.speed = tuning.speed_at(0)
        self.distance = 0
        self._wave_size = self._still_to_come = 0
        first = self._start_cacti()
        self._send(Species.WIDE_CACTUS, first.left + tuning.second_cactus_at.draw(rng))

    @property
    def boxes(self) -> tuple[Rect, ...]:
        return tuple([obstacle.box for obstacle in self.obstacles])

    def advance(self) -> None:
        self.speed = self.tuning.speed_at(self.passed)
        self.distance += self.speed
        for obstacle in self.obstacles:
            if 0 < obstacle.right <= self.speed:
                self.passed += 1
            obstacle.left -= self.speed
        oldest = self.obstacles[0]
        if oldest.left < self.tuning.gone_past and oldest.right <= 0:
            self._follow(self.obstacles.pop(0).kind)

    def _follow(self, gone: Species) -> None:
        """Send whatever comes after the obstacle that has just gone."""
        if gone is Species.BAT:
            if self._still_to_come:
                self._send_bat()
            else:
                self._start_cacti()
                self._return_cactus(Species.WIDE_CACTUS)
        elif self._still_to_come:
            self._return_cactus(gone)
        elif not self.obstacles:  # The bats wait for the last cactus to go too.
            self._still_to_come = self._wave_size
            self._send_bat()

    def _start_cacti(self) -> Obstacle:
        self._wave_size = self._still_to_come = self.tuning.wave_size.draw(self._rng)
        beyond = self.tuning.first_cactus_at.draw(self._rng)
        return self._send(Species.NARROW_CACTUS, self.tuning.field_width + beyond)

    def _return_cactus(self, kind: Species) -> None:
        gap = self.tuning.field_width + self.tuning.cactus_returns_at.draw(self._rng)
        self._send(kind, self.obstacles[-1].right + gap)

    def _send_bat(self) -> None:
        self._send(Species.BAT, self.tuning.field_width + self.tuning.bat_enters_at.draw(self._rng))

    def _send(self, kind: Species, left: int) -> Obstacle:
        match kind:
            case Species.NARROW_CACTUS:
                shape = self.tuning.narrow_cactus
            case Species.WIDE_CACTUS:
                shape = self.tuning.wide_cactus
            case _:
                shape = self._rng.choice((self.tuning.high_bat, self.tuning.low_bat))
        self.obstacles.append(Obstacle(kind, shape, left))
        self._still_to_come -= 1
        return self.obstacles[-1]
