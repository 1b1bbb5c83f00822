"""The monsters. Touching any of them hurts, and each kind asks for different play.

A beetle walks its patrol and cannot be knocked off it, so it is struck in passing. A slime or a
skeleton takes the shortest way to the hero and lunges, so it is sidestepped. A mage backs away and
shoots, so it is run down. Every attack takes its aim, and stands still, before it comes.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from gridcade.core.geometry import Pos
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.hero import LONG_AGO
from gridcade.games.dungeon.motion import STILL, Body, Walls, middle_of
from gridcade.games.dungeon.tuning import TICK_MS, TILE, Kind, Tuning
from gridcade.patterns.pattern import Pattern

STUN = 5  # The ticks for which a blow stops a monster from walking.


class MonsterState(Enum):
    WAKING = auto()
    MOVING = auto()
    WARNING = auto()
    ATTACKING = auto()
    RESTING = auto()


class Bolt(NamedTuple):
    pos: Pos
    velocity: Pos


class Perception(NamedTuple):
    """What a monster knows, and where it puts the bolts that it fires."""

    hero: Pos
    distance_field: DistanceField
    walls: Walls
    bolts: list[Bolt]


@dataclass(eq=False)
class Monster(Body):
    kind: Kind
    tuning: Tuning
    toughness: int
    lunges = True  # Its attack carries it along its aim.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.stats = self.tuning.stats(self.kind)
        self.health = self.full_health = max(1, self.stats.health * self.toughness // 100)
        self.state, self.since_state = MonsterState.WAKING, 0
        self.since_hit = LONG_AGO
        self.aim = STILL  # The velocity of its next attack.

    @property
    def awake(self) -> bool:
        return self.state is not MonsterState.WAKING

    @property
    def raging(self) -> bool:
        """A boss fights harder once it has lost half its health."""
        return 2 * self.health <= self.full_health

    @property
    def tangible(self) -> bool:
        """Whether it can hurt, and be hurt."""
        return self.awake

    @property
    def guarded(self) -> bool:
        """Whether a shield turns blades aside."""
        return False

    def volley(self) -> list[Pos]:
        """The velocities of the bolts that it fires next."""
        return []

    def lunge(self) -> int:
        """For how many ticks its next attack lunges."""
        return self.stats.attack if self.lunges else 0

    def act(self, senses: Perception) -> None:
        self.since_state += 1
        self.since_hit += 1
        self.drift(senses.walls)
        match self.state:
            case MonsterState.WAKING:
                self._after(self.tuning.waking, MonsterState.MOVING)
            case MonsterState.MOVING:
                self.move(senses)
            case MonsterState.WARNING:
                self._after(self.stats.warning, MonsterState.ATTACKING)
            case MonsterState.ATTACKING:
                self.attack(senses)
                self._after(self.stats.attack, MonsterState.RESTING)
            case MonsterState.RESTING:
                self.rest(senses)
                self._after(self.stats.rest, MonsterState.MOVING)

    def move(self, senses: Perception) -> None:
        """Close in, and warn of an attack once there is a clear line to the hero."""
        if self.since_hit < STUN or senses.distance_field.at(self.tile) is None:
            return
        in_sight = self._sees(senses)
        if in_sight and distance(self.pos, senses.hero) <= self.stats.range:
            self.warn(senses.hero)
        elif in_sight:
            self.walk(senses.hero, senses.walls)
        else:
            self.approach(senses)

    def attack(self, senses: Perception) -> None:
        if self.lunge():
            self.pos = senses.walls.slide(self.pos, self.aim)
        senses.bolts.extend(Bolt(self.pos, velocity) for velocity in self.volley())

    def rest(self, senses: Perception) -> None:
        """Most monsters stand and pant."""

    def warn(self, target: Pos) -> None:
        self.state, self.since_state = MonsterState.WARNING, 0
        way = target - self.pos if target != self.pos else Pos(0, 1)
        self.aim = resized(way, self.stats.attack_speed)

    def walk(self, target: Pos, walls: Walls) -> None:
        speed = min(self.stats.speed, distance(self.pos, target))
        self.pos = walls.slide(self.pos, resized(target - self.pos, speed))

    def step_to(self, neighbour: Pos, walls: Walls) -> None:
        self.pos = walls.ease(self.pos, neighbour - self.tile, self.stats.speed, TILE // 2)

    def approach(self, senses: Perception) -> None:
        if self.since_hit >= STUN and (ways := senses.distance_field.around(self.tile)):
            self.step_to(min(ways)[1], senses.walls)

    def back_away(self, senses: Perception) -> None:
        steps, ways = senses.distance_field.at(self.tile), senses.distance_field.around(self.tile)
        if steps is not None and steps < self.tuning.shyness and self.since_hit >= STUN:
            farthest, tile = max(ways, default=(steps, self.tile))
            if farthest > steps:
                self.step_to(tile, senses.walls)

    def hit(self, source: Pos, power: int) -> None:
        self.health = max(0, self.health - power)
        self.since_hit = 0
        self.knock = resized(self.pos - source, self.stats.knock)

    def _after(self, ticks: int, state: MonsterState) -> None:
        if self.since_state >= ticks:
            self.state, self.since_state = state, 0

    def _sees(self, senses: Perception) -> bool:
        """Whether its box could slide straight to the hero."""
        hero, distance_field, walls, _ = senses
        if distance_field.at(self.tile) != self.tile.steps_to(distance_field.source):
            return False
        return distance(walls.slide_straight(self.pos, hero, 2 * TILE), hero) < TILE // 4


class Mage(Monster):
    lunges = False

    def volley(self) -> list[Pos]:
        return [self.aim]

    def rest(self, senses: Perception) -> None:
        self.back_away(senses)


@dataclass(eq=False)
class Beetle(Monster):
    patrol: tuple[Pos, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        ms_a_tile = TILE * TICK_MS // max(1, self.stats.speed)
        self.route = Pattern.through((self.tile, *self.patrol, self.tile), interval=ms_a_tile)

    def ahead(self, ticks: int) -> Pos:
        """Where its patrol puts it so many ticks from now."""
        ms = (self.since_state * self.awake + ticks) * TICK_MS % self.route.duration_ms
        return self.route.scaled_position_at(ms, TILE) + middle_of(STILL)

    def move(self, senses: Perception) -> None:
        # It goes by way of the walls, as a patrol drawn by hand may lead through one.
        gap = self.ahead(0) - self.pos
        speed = min(2 * self.stats.speed, distance(gap, STILL))
        self.pos = senses.walls.slide(self.pos, resized(gap, speed))
