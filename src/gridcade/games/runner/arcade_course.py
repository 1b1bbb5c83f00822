"""The arcade course: hazards of several kinds, mixed, ever faster and closer together.

It is fair by construction, because it is measured out in time. A group of cacti passes in less time
than a jump stays above it, and the gap after a hazard lasts long enough to land and jump again. So
as the pace grows, the groups grow with it.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gridcade.core.geometry import Rect
from gridcade.core.rng import Rng
from gridcade.games.runner.course import Obstacle, Species
from gridcade.games.runner.tuning import Arcade, Shape, Tuning


class Kind(Enum):
    CACTI = auto()
    TALL_CACTI = auto()
    BAT = auto()
    FLOCK = auto()  # One above another, too high to jump.
    BAT_OVER_CACTUS = auto()


# The place in the course at which each kind first comes. After that it may come at any time.
DEBUTS = {0: Kind.CACTI, 5: Kind.TALL_CACTI, 12: Kind.BAT, 22: Kind.FLOCK, 34: Kind.BAT_OVER_CACTUS}
SHARES = {Kind.CACTI: 4, Kind.TALL_CACTI: 3, Kind.BAT: 3, Kind.FLOCK: 1, Kind.BAT_OVER_CACTUS: 2}


@dataclass(slots=True)
class Hazard:
    """Obstacles that one move gets past, for one point."""

    kind: Kind
    obstacles: list[Obstacle]
    is_news: bool  # It is the first of its kind.

    @property
    def right(self) -> int:
        return max([obstacle.right for obstacle in self.obstacles])


class ArcadeCourse:
    def __init__(self, tuning: Tuning, arcade: Arcade, rng: Rng) -> None:
        self.tuning, self.arcade, self._rng = tuning, arcade, rng
        self.hazards: list[Hazard] = []  # From left to right. The last is still out of view.
        self.passed = 0  # How many have left the field.
        self.speed = tuning.speed_at(0)
        self.distance = 0
        self._send(tuning.field_width + tuning.first_cactus_at.draw(rng))

    @property
    def obstacles(self) -> list[Obstacle]:
        return [obstacle for hazard in self.hazards for obstacle in hazard.obstacles]

    @property
    def boxes(self) -> tuple[Rect, ...]:
        return tuple([obstacle.box for obstacle in self.obstacles])

    def advance(self) -> None:
        self.speed = self.tuning.speed_at(self.passed)
        self.distance += self.speed
        for obstacle in self.obstacles:
            obstacle.left -= self.speed
        last = self.hazards[-1]
        if last.obstacles[0].left < self.tuning.field_width:
            self._send(last.right + self._gap())
        if self.hazards[0].right <= 0:
            self.hazards.pop(0)
            self.passed += 1

    @property
    def _sent(self) -> int:
        return self.passed + len(self.hazards)

    def _gap(self) -> int:
        """It is reckoned at the speed that the course will have when the T-rex is in it."""
        arcade = self.arcade
        spare = arcade.spare_gap.stop if self._sent in DEBUTS else arcade.spare_gap.draw(self._rng)
        spare = spare * arcade.halfway_score // (arcade.halfway_score + self._sent)
        return (arcade.least_gap + spare) * self.tuning.speed_at(self._sent)

    def _send(self, left: int) -> None:
        known = [kind for debut, kind in DEBUTS.items() if debut <= self._sent]
        bag = [kind for kind in known for _ in range(SHARES[kind])]
        kind = DEBUTS.get(self._sent) or self._rng.choice(bag)
        self.hazards.append(Hazard(kind, self._obstacles_of(kind, left), self._sent in DEBUTS))

    def _obstacles_of(self, kind: Kind, left: int) -> list[Obstacle]:
        tuning, arcade = self.tuning, self.arcade
        narrow = Species.NARROW_CACTUS, tuning.narrow_cactus
        wide = Species.WIDE_CACTUS, tuning.wide_cactus
        match kind:
            case Kind.CACTI:
                return self._group(left, narrow, wide)
            case Kind.TALL_CACTI:
                return self._group(left, (Species.TALL_CACTUS, arcade.tall_cactus))
            case Kind.BAT:
                shape = self._rng.choice((tuning.high_bat, tuning.low_bat))
                return [Obstacle(Species.BAT, shape, left)]
            case Kind.FLOCK:
                lowest = tuning.high_bat
                tops = [lowest.top - row * arcade.flock_spacing for row in range(arcade.flock_size)]
                return [Obstacle(Species.BAT, replace(lowest, top=top), left) for top in tops]
            case Kind.BAT_OVER_CACTUS:
                return [Obstacle(*wide, left), Obstacle(Species.BAT, arcade.bat_over_cactus, left)]

    def _group(self, left: int, *cacti: tuple[Species, Shape]) -> list[Obstacle]:
        """Cacti side by side, no more than a jump can clear."""
        limit = left + self.arcade.group_ticks * self.speed
        group = [Obstacle(*self._rng.choice(cacti), left)]
        for _ in range(self._rng.below(self.arcade.group_size)):
            cactus = Obstacle(*self._rng.choice(cacti), group[-1].right)
            if cactus.right > limit:
                break
            group.append(cactus)
        return group
