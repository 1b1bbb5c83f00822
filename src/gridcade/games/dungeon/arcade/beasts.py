"""Arcade's monsters. Each asks a different question, and shows its attack before it comes."""

from dataclasses import dataclass

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.arcade.floor import ArcadeFloor, Blast
from gridcade.games.dungeon.monsters import STUN, Monster, Mood, Senses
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
class Beast(Monster):
    """A slime or a skeleton, and what the others are built on. Will you step aside?"""

    floor: ArcadeFloor

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        """What it marks on the floor as its mood changes."""
        return []

    def hit(self, source: Pos, power: int) -> None:
        super().hit(source, power)
        if self.mood in (Mood.WARNING, Mood.ATTACKING):  # An attack goes where it was shown.
            self.knock = STILL

    def approach(self, senses: Senses) -> None:
        if self.since_hit >= STUN and (ways := senses.distance_field.around(self.tile)):
            self.step_to(min(ways)[1], senses.walls)

    def can_target(self, hero: Pos) -> bool:
        return distance(self.pos, hero) <= self.breed.range and self.floor.in_sight(self.pos, hero)


class Bat(Beast):
    """It swoops across pits, and flits away again. Can you hit what will not stay?"""

    def act(self, senses: Senses) -> None:
        super().act(senses._replace(walls=self.floor.air))

    def move(self, senses: Senses) -> None:
        if self.can_target(senses.hero):
            self.warn(senses.hero)
        elif self.floor.in_sight(self.pos, senses.hero) or not senses.distance_field.around(
            self.tile
        ):
            self._flutter(senses.hero - self.pos, senses)
        else:
            self.approach(senses)

    def rest(self, senses: Senses) -> None:
        if distance(self.pos, senses.hero) < self.breed.range:
            self._flutter(self.pos - senses.hero, senses)

    def _flutter(self, way: Pos, senses: Senses) -> None:
        side = Pos(way.y, -way.x) if self.since_mood // FLUTTER % 2 else Pos(-way.y, way.x)
        self.pos = senses.walls.slide(self.pos, resized(way + side, self.breed.speed))


class Knight(Beast):
    """Its shield is down only after its thrust. Can you wait?"""

    @property
    def guarded(self) -> bool:
        return self.mood in (Mood.MOVING, Mood.WARNING)


class Sniper(Beast):
    """A mage. It keeps away, and fires a fan over any pit. Can you close in?"""

    def volley(self) -> list[Pos]:
        return fan(self.aim, 3, 20)

    def lunge(self) -> int:
        return 0

    def move(self, senses: Senses) -> None:
        if self.can_target(senses.hero):
            self.warn(senses.hero)
        else:
            self.approach(senses)

    def rest(self, senses: Senses) -> None:
        self.back_away(senses)


class Toadstool(Sniper):
    """It is rooted, and puffs a ring of spores. Can you find the gap?"""

    def volley(self) -> list[Pos]:
        return ring(self.aim, 8)


class Bomber(Sniper):
    """It lobs a bomb over anything, to where you stand. Can you keep moving?"""

    def volley(self) -> list[Pos]:
        return []

    def can_target(self, hero: Pos) -> bool:
        return distance(self.pos, hero) <= self.breed.range

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        bomb = Blast(hero, BOMB_RADIUS, self.breed.warning, "bomb")
        return [bomb] if self.mood is Mood.WARNING else []


class Eye(Sniper):
    """Its stare sets a line of floor alight, as far as a wall. Can you find cover?"""

    def volley(self) -> list[Pos]:
        return []

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.mood is not Mood.WARNING:
            return []
        return flames(self.floor, self.pos, [self.aim], self.breed.warning)


class Cinder(Beast):
    """It runs up and explodes, and so it does if it is slain. Have you kept a knife?"""

    lit = False

    def attack(self, senses: Senses) -> None:
        self.health = 0

    def lunge(self) -> int:
        return 0

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.lit or (self.health and self.mood is not Mood.WARNING):
            return []
        self.lit = True
        return [Blast(self.pos, CINDER_RADIUS, self.breed.warning, "bomb")]


class Boar(Beast):
    """It charges until it meets a wall, or a pit. What is behind you?"""

    def move(self, senses: Senses) -> None:
        near = distance(self.pos, senses.hero) < 2 * TILE
        if self.can_target(senses.hero) and (near or self._sees(senses)):
            self.warn(senses.hero)
        else:
            self.approach(senses)

    def attack(self, senses: Senses) -> None:
        ahead = self.pos + self.aim
        self.pos = senses.walls.slide(self.pos, self.aim)
        if distance(self.pos, ahead) > self.breed.attack_speed // 3:
            self.mood, self.since_mood = Mood.RESTING, 0
