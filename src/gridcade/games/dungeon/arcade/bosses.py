"""The three bosses. Each takes turns between attacks, and does more of each in its rage."""

from dataclasses import dataclass

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.games.dungeon.arcade.floor import ArcadeFloor, Blast
from gridcade.games.dungeon.arcade.monsters import ArcadeMonster, Boar, fan, flames, ring
from gridcade.games.dungeon.boss import Boss
from gridcade.games.dungeon.monsters import Bolt, MonsterState, Perception
from gridcade.games.dungeon.motion import STILL
from gridcade.games.dungeon.tuning import TILE

LANDING_RADIUS, ROCK_RADIUS = 92, 56
ROCK_FUSE, ROCK_GAP, ROCK_SCATTER = 22, 4, 3 * TILE


def rockfall(floor: ArcadeFloor, hero: Pos, count: int, rng: Rng) -> list[Blast]:
    """One rock for where the hero stands, and then others round about."""
    spots = [hero]
    for _ in range(count - 1):
        dx, dy = (rng.between(-ROCK_SCATTER, ROCK_SCATTER) for _ in "xy")
        spots.append(hero + Pos(dx, dy))
    return [
        Blast(spot, ROCK_RADIUS, ROCK_FUSE + ROCK_GAP * number, "quake")
        for number, spot in enumerate(spots)
        if not floor.stops_shots(*spot)
    ]


class SlimeKing(ArcadeMonster):
    """Twice it leaps on the hero and splashes a ring of bolts. Then it spits a fan."""

    turns = 0
    landing = STILL
    lunges = False

    @property
    def leaps(self) -> bool:
        return self.turns % 3 != 0

    @property
    def tangible(self) -> bool:
        return self.awake and not (self.leaps and self.state is MonsterState.ATTACKING)

    def volley(self) -> list[Pos]:
        return [] if self.leaps else fan(self.aim, 7 if self.raging else 5, 18)

    def move(self, senses: Perception) -> None:
        self.turns += 1
        self.landing = senses.hero
        self.warn(senses.hero)

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.state is not MonsterState.WARNING or not self.leaps:
            return []
        fuse = self.stats.warning + self.stats.attack
        return [Blast(self.landing, LANDING_RADIUS, fuse, "quake")]

    def attack(self, senses: Perception) -> None:
        ticks_left = self.stats.attack - self.since_state
        if not self.leaps:
            if self.since_state == 1 or not ticks_left:
                super().attack(senses)
            return
        gap = self.landing - self.pos
        self.pos += Pos(gap.x // (ticks_left + 1), gap.y // (ticks_left + 1))
        if not ticks_left:
            splash = ring(self.aim, 12 if self.raging else 8)
            senses.bolts.extend(Bolt(self.pos, velocity) for velocity in splash)


class Minotaur(Boar):
    """Its armour holds until a charge ends in a wall, which brings the roof down.

    After two charges it stamps, and fire runs out along the floor.
    """

    turns = 0

    @property
    def charges(self) -> bool:
        return self.turns % 3 != 0

    @property
    def guarded(self) -> bool:
        return self.state is not MonsterState.RESTING

    def lunge(self) -> int:
        return self.stats.attack if self.charges else 0

    def move(self, senses: Perception) -> None:
        if self.can_target(senses.hero):
            self.turns += 1
            self.warn(senses.hero)
        else:
            self.approach(senses)

    def attack(self, senses: Perception) -> None:
        if self.charges:
            super().attack(senses)
        elif self.since_state >= self.stats.warning:
            self.state, self.since_state = MonsterState.MOVING, 0

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.state is MonsterState.RESTING:
            return rockfall(self.floor, hero, 7 if self.raging else 4, rng)
        if self.state is MonsterState.WARNING and not self.charges:
            ways = ring(self.aim, 6 if self.raging else 4)
            return flames(self.floor, self.pos, ways, self.stats.warning)
        return []


@dataclass(eq=False)
class Warden(Boss):
    """It flies its route, and stops for a fan, a ring, and lines of fire."""

    floor: ArcadeFloor

    def volley(self) -> list[Pos]:
        match self.volleys % 3:
            case 0:
                return fan(self.aim, 7 if self.raging else 5, 15)
            case 1:
                return ring(self.aim, 20 if self.raging else 14)
        return []

    def blasts(self, hero: Pos, rng: Rng) -> list[Blast]:
        if self.state is not MonsterState.WARNING:
            return []
        if self.volley():
            return rockfall(self.floor, hero, 2, rng) if self.raging else []
        return flames(self.floor, self.pos, fan(self.aim, 3, 40), self.stats.warning)
