"""Arcade's monsters. Each needs different play, and shows its attack before it comes."""

from dataclasses import dataclass

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.arcade.floor import ArcadeFloor, Blast
from gridcade.games.dungeon.monsters import Monster, MonsterState, Perception
from gridcade.games.dungeon.motion import STILL
from gridcade.games.dungeon.tuning import TILE

BOMB_RADIUS, CINDER_RADIUS, FLAME_RADIUS = 80, 104, 30
LONGEST_FLAME = 14  # Blasts in a row.
FLUTTER = 12  # The ticks after which a bat veers the other way.


def veered(way: Pos, degrees: int) -> Pos:
    sin, cos = sine_and_cosine(float(degrees))
    return Pos(round(way.x * cos - way.y * sin), round(way.x * sin + way.y * cos))


def fan(way: Pos, count: int, degrees: int) -> list[Pos]:
    """So many velocities round this one, that many degrees apart."""
    return [veered(way, degrees * (2 * number + 1 - count) // 2) for number in range(count)]


def ring(way: Pos, count: int) -> list[Pos]:
    return [veered(way, 360 * number // count) for number in range(count)]


def flames(floor: ArcadeFloor, start: Pos, ways: list[Pos], fuse: int) -> list[Blast]:
    """Lines of fire that run out from a point, each until it meets a wall."""
    blasts = []
    for way in ways:
        step = resized(way, 2 * FLAME_RADIUS - 4)
        for number in range(1, LONGEST_FLAME + 1):
            pos = start + step * number
            if floor.stops_shots(*pos):
                break
            blasts.append(Blast(pos, FLAME_RADIUS, fuse + number // 2, "flame"))
    return blasts


@dataclass(eq=False)
class ArcadeMonster(Monster):
    """A slime or a skeleton, and what the others are built on. Will you step aside?"""

    floor: ArcadeFloor

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        """What it marks on the floor as its state changes."""
        return []

    def hit(self, source: Pos, power: int) -> None:
        super().hit(source, power)
        if self.state in (MonsterState.WARNING, MonsterState.ATTACKING):
            self.knock = STILL  # An attack goes where it was shown.

    def can_target(self, hero: Pos) -> bool:
        return distance(self.pos, hero) <= self.stats.range and self.floor.in_sight(self.pos, hero)


class Bat(ArcadeMonster):
    """It swoops across pits, and flits away again. Can you hit what will not stay?"""

    def act(self, senses: Perception) -> None:
        super().act(senses._replace(walls=self.floor.air))

    def move(self, senses: Perception) -> None:
        cut_off = not senses.distance_field.around(self.tile)
        if self.can_target(senses.hero):
            self.warn(senses.hero)
        elif cut_off or self.floor.in_sight(self.pos, senses.hero):
            self._flutter(senses.hero - self.pos, senses)
        else:
            self.approach(senses)

    def rest(self, senses: Perception) -> None:
        if distance(self.pos, senses.hero) < self.stats.range:
            self._flutter(self.pos - senses.hero, senses)

    def _flutter(self, way: Pos, senses: Perception) -> None:
        side = Pos(way.y, -way.x) if self.since_state // FLUTTER % 2 else Pos(-way.y, way.x)
        self.pos = senses.walls.slide(self.pos, resized(way + side, self.stats.speed))


class Knight(ArcadeMonster):
    """Its shield is down only after its thrust. Can you wait?"""

    @property
    def guarded(self) -> bool:
        return self.state in (MonsterState.MOVING, MonsterState.WARNING)


class Sniper(ArcadeMonster):
    """It keeps away, and attacks from where it stands."""

    lunges = False

    def move(self, senses: Perception) -> None:
        if self.can_target(senses.hero):
            self.warn(senses.hero)
        else:
            self.approach(senses)

    def rest(self, senses: Perception) -> None:
        self.back_away(senses)


class FanMage(Sniper):
    """It fires a fan over any pit. Can you close in?"""

    def volley(self) -> list[Pos]:
        return fan(self.aim, 3, 20)


class Toadstool(Sniper):
    """It is rooted, and puffs a ring of spores. Can you find the gap?"""

    def volley(self) -> list[Pos]:
        return ring(self.aim, 8)


class Bomber(Sniper):
    """It lobs a bomb over anything, to where you stand. Can you keep moving?"""

    def can_target(self, hero: Pos) -> bool:
        return distance(self.pos, hero) <= self.stats.range

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        bomb = Blast(hero, BOMB_RADIUS, self.stats.warning, "bomb")
        return [bomb] if self.state is MonsterState.WARNING else []


class Eye(Sniper):
    """Its stare sets a line of floor alight, as far as a wall. Can you find cover?"""

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.state is not MonsterState.WARNING:
            return []
        return flames(self.floor, self.pos, [self.aim], self.stats.warning)


class Cinder(ArcadeMonster):
    """It runs up and explodes, and so it does if it is slain. Have you kept a knife?"""

    lunges = False
    lit = False

    def attack(self, senses: Perception) -> None:
        self.health = 0

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.lit or (self.health and self.state is not MonsterState.WARNING):
            return []
        self.lit = True
        return [Blast(self.pos, CINDER_RADIUS, self.stats.warning, "bomb")]


class Boar(ArcadeMonster):
    """It charges until it meets a wall, or a pit. What is behind you?"""

    def move(self, senses: Perception) -> None:
        near = distance(self.pos, senses.hero) < 2 * TILE
        if self.can_target(senses.hero) and (near or self._sees(senses)):
            self.warn(senses.hero)
        else:
            self.approach(senses)

    def attack(self, senses: Perception) -> None:
        ahead = self.pos + self.aim
        self.pos = senses.walls.slide(self.pos, self.aim)
        if distance(self.pos, ahead) > self.stats.attack_speed // 3:
            self.state, self.since_state = MonsterState.RESTING, 0


CLASSES: dict[str, type[ArcadeMonster]] = {
    "bat": Bat,
    "toadstool": Toadstool,
    "knight": Knight,
    "mage": FanMage,
    "bomber": Bomber,
    "cinder": Cinder,
    "eye": Eye,
    "boar": Boar,
}
