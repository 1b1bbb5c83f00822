"""The monsters that are awake and their bolts, against the hero and the sword."""

from itertools import combinations

from gridcade.core.geometry import Pos, Rect
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.boss import Boss
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.floor import Floor, Statue
from gridcade.games.dungeon.hero import Hero
from gridcade.games.dungeon.monsters import Beetle, Bolt, Mage, Monster, Perception
from gridcade.games.dungeon.motion import STILL, Walls, middle_of
from gridcade.games.dungeon.tuning import BOSSES, Tuning
from gridcade.games.event_log import EventLog

HERO_RADIUS, BOLT_RADIUS = 16, 10
SWORD_STEPS = 4  # What is more steps away than this lies behind a wall.
ELBOW_ROOM, JOSTLE = 44, 3
CROWD = 16  # Only so many monsters keep apart, as the pairs grow with the square.


class Fight:
    def __init__(self, hero: Hero, floor: Floor, tuning: Tuning, log: EventLog) -> None:
        self.hero, self.floor, self.tuning, self.log = hero, floor, tuning, log
        self.monsters: list[Monster] = []
        self.bolts: list[Bolt] = []

    @property
    def boss(self) -> Monster | None:
        return next((monster for monster in self.monsters if monster.kind in BOSSES), None)

    def wake(self, statue: Statue) -> Monster:
        self.monsters.append(monster := self._monster_from(statue))
        if statue.kind in BOSSES:
            self.log.note(EventKind.BOSS, monster.pos, statue.kind)
        return monster

    def _monster_from(self, statue: Statue) -> Monster:
        basics = middle_of(statue.tile), statue.kind, self.tuning, self.floor.plan.toughness
        if statue.kind == "beetle":
            return Beetle(*basics, statue.patrol)
        if statue.kind == "boss" and (room := self.floor.room_at(statue.tile)):
            return Boss(*basics, room)
        return Mage(*basics) if statue.kind == "mage" else Monster(*basics)

    def step(self, distance_field: DistanceField) -> list[Monster]:
        """Play one tick, and return the monsters that fell in it."""
        if self.hero.swinging:
            self._swing(distance_field)
        fallen = self._bury()
        self._fly()
        flying = len(self.bolts)
        self._act(Perception(self.hero.pos, distance_field, self.floor.walls, self.bolts))
        if len(self.bolts) > flying:
            self.log.note(EventKind.SHOT, self.bolts[-1].pos)
        self._jostle()
        if not self.hero.safe:
            self._harm()
        return fallen

    def _act(self, senses: Perception) -> None:
        for monster in self.monsters:
            monster.act(senses)

    def _swing(self, distance_field: DistanceField) -> None:
        hero = self.hero
        near = [
            monster
            for monster in self.monsters
            if monster.tangible
            and hero.reaches(monster.pos, monster.stats.radius)
            and self._is_exposed(monster, distance_field)
        ]
        if hero.since_swing == 0:
            self.log.note(EventKind.SWING, hero.pos)
            # The sword finds the nearest monster, so that one can strike while running away.
            if near:
                hero.face(min((m.pos - hero.pos for m in near), key=lambda d: distance(d, STILL)))
        self._cut(near)

    def _is_exposed(self, monster: Monster, distance_field: DistanceField) -> bool:
        return distance_field.at(monster.tile) in range(SWORD_STEPS)

    def _cut(self, near: list[Monster]) -> None:
        hero = self.hero
        for monster in near:
            spared_so_far = monster.since_hit > hero.since_swing
            if spared_so_far and hero.cuts(monster.pos, monster.stats.radius):
                monster.hit(hero.pos, hero.power)
                self.log.note(EventKind.HIT, monster.pos, monster.kind)
        for bolt in [bolt for bolt in self.bolts if hero.cuts(bolt.pos, BOLT_RADIUS)]:
            self._burst(bolt)

    def _bury(self) -> list[Monster]:
        fallen = [monster for monster in self.monsters if not monster.health]
        if any(monster.kind in BOSSES for monster in fallen):  # Its servants fall with it.
            fallen = self.monsters.copy()
        for monster in fallen:
            monster.health = 0
            self.monsters.remove(monster)
            self.log.note(EventKind.KILL, monster.pos, monster.kind)
        return fallen

    def _fly(self) -> None:
        self.bolts = [Bolt(pos + velocity, velocity) for pos, velocity in self.bolts]
        for bolt in [bolt for bolt in self.bolts if self._is_stopped(bolt)]:
            self._burst(bolt)

    def _is_stopped(self, bolt: Bolt) -> bool:
        (x, y), (dx, dy) = bolt
        swept = Rect(x - max(dx, 0), y - max(dy, 0), abs(dx) + 1, abs(dy) + 1)
        return bool(self.floor.walls.touching(swept))

    def _burst(self, bolt: Bolt) -> None:
        self.bolts.remove(bolt)
        self.log.note(EventKind.SPARK, bolt.pos)

    def _jostle(self) -> None:
        for one, other in combinations(self.monsters[:CROWD], 2):
            if other.awake and other.stats.knock and distance(one.pos, other.pos) < ELBOW_ROOM:
                away = other.pos - one.pos if other.pos != one.pos else Pos(1, 1)
                other.pos = self._walls_for(other).slide(other.pos, resized(away, JOSTLE))

    def _walls_for(self, monster: Monster) -> Walls:
        return self.floor.walls

    def _harm(self) -> None:
        dangers = [(m.pos, m.stats.radius, m.kind) for m in self.monsters if m.tangible]
        bolts = [(bolt.pos, BOLT_RADIUS, "bolt") for bolt in self.bolts]
        for pos, radius, cause in (*dangers, *bolts):
            if distance(pos, self.hero.pos) < radius + HERO_RADIUS:
                self._hurt(pos, cause)
                self.bolts = [bolt for bolt in self.bolts if bolt.pos != pos]
                return

    def _hurt(self, source: Pos, cause: str) -> None:
        self.hero.hurt(source)
        self.log.note(EventKind.HURT, self.hero.pos, cause)
