"""The hero, who walks, rolls and swings a sword."""

from dataclasses import dataclass

from gridcade.core.geometry import Pos, sign
from gridcade.core.vectors import distance, resized
from gridcade.engine.input import Button, Input
from gridcade.games.dungeon.floor import Loot
from gridcade.games.dungeon.motion import STILL, Body, Walls
from gridcade.games.dungeon.tuning import HeroTuning
from gridcade.games.steering import steering

LONG_AGO = 1_000_000


@dataclass(eq=False)
class Hero(Body):
    tuning: HeroTuning

    def __post_init__(self) -> None:
        super().__post_init__()
        self.hearts = self.most_hearts = self.tuning.hearts
        self.power = self.tuning.power
        self.keys: list[int | None] = []
        self.heading = self.aim = Pos(0, 1)  # The way that it last walked, and last struck.
        self.since_swing = self.since_roll = self.since_hurt = LONG_AGO
        self._wants_swing = False

    @property
    def swinging(self) -> bool:
        return self.since_swing < self.tuning.swing

    @property
    def rolling(self) -> bool:
        return self.since_roll < self.tuning.roll

    @property
    def safe(self) -> bool:
        return self.rolling or self.since_hurt < self.tuning.safety

    def act(self, keys: Input, walls: Walls) -> None:
        tuning = self.tuning
        self.since_swing += 1
        self.since_roll += 1
        self.since_hurt += 1
        self.drift(walls)

        heading = steering(keys)
        if heading != STILL and not self.rolling:
            self.heading = heading
        if Button.SPECIAL in keys.pressed and self.since_roll >= tuning.roll_rest:
            self.since_roll = 0
        if self.rolling or heading != STILL:
            speed = tuning.roll_speed if self.rolling else tuning.speed
            self.pos = walls.ease(self.pos, self.heading, speed, tuning.ease)

        # A press that comes a little early is kept until the arm is ready.
        self._wants_swing |= Button.ACTION in keys.pressed
        ready = self.since_swing >= tuning.swing_rest
        if ready and (self._wants_swing or Button.ACTION in keys.held):
            self.since_swing, self._wants_swing = 0, False
            self.face(self.heading)

    def face(self, way: Pos) -> None:
        """Aim along whichever of the four ways is nearest."""
        if way != STILL:
            self.aim = Pos(sign(way.x), 0) if abs(way.x) >= abs(way.y) else Pos(0, sign(way.y))

    def reaches(self, point: Pos, radius: int) -> bool:
        return distance(self.pos, point) <= self.tuning.reach + radius

    def cuts(self, point: Pos, radius: int) -> bool:
        """Whether something lies in the half circle that the sword sweeps."""
        gap = point - self.pos
        return gap.x * self.aim.x + gap.y * self.aim.y >= -radius and self.reaches(point, radius)

    def hurt(self, source: Pos) -> None:
        self.hearts -= 1
        self.since_hurt = 0
        self.knock = resized(self.pos - source, self.tuning.knock)

    def wants(self, loot: Loot) -> bool:
        """A heart is left lying until it is needed."""
        return loot.kind != "heart" or self.hearts < self.most_hearts

    def take(self, loot: Loot) -> None:
        match loot.kind:
            case "key":
                self.keys.append(loot.id)
            case "heart":
                self._heal(1)
            case "vessel":
                self.most_hearts += 1
                self._heal(self.tuning.vessel_healing)
            case "blade":
                self.power += 1

    def arrive(self, pos: Pos) -> None:
        """Begin a floor. The keys of the last one fit nothing here."""
        self.pos = self.before = pos
        self.knock = STILL
        self.keys.clear()
        self._heal(self.tuning.stairs_healing)

    def _heal(self, hearts: int) -> None:
        self.hearts = min(self.most_hearts, self.hearts + hearts)
