"""An arcade fight: the sword, knives and relics against monsters, with the ground between them.

Every hit that the hero makes goes through `_strike`, and every knife through `_launch`. A relic
acts in one of those two, and so it combines with all the others.
"""

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.core.vectors import distance, resized
from gridcade.games.dungeon.arcade import monsters
from gridcade.games.dungeon.arcade.bosses import Minotaur, SlimeKing, Warden
from gridcade.games.dungeon.arcade.floor import SPIKES_CYCLE, SPIKES_RISE, ArcadeFloor, Blast
from gridcade.games.dungeon.arcade.hero import ArcadeHero
from gridcade.games.dungeon.arcade.knife import KNIFE_RADIUS, Knife
from gridcade.games.dungeon.arcade.monsters import ArcadeMonster, Bat, Boar, Cinder, fan, ring
from gridcade.games.dungeon.arcade.relics import Relic
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.fight import BOLT_RADIUS, HERO_RADIUS, Fight
from gridcade.games.dungeon.floor import RoomState, Statue
from gridcade.games.dungeon.monsters import Bolt, Monster, MonsterState, Perception
from gridcade.games.dungeon.motion import HALF, STILL, Walls, middle_of, tile_of
from gridcade.games.dungeon.tuning import BOSSES, TILE, Tuning
from gridcade.games.event_log import EventLog

AIM_RANGE, ARC_RANGE = 9 * TILE, 3 * TILE
BURN_TICKS, BURN_GAP, CHILL_TICKS = 60, 12, 60
POWDER_RADIUS, POWDER_FUSE = 96, 4
BLAST_POWER = {"keg": 30, "bomb": 10, "powder": 8}  # To monsters. Other blasts spare them.
SPIKE_POWER = 8
STAGGER = 5  # The ticks between one monster's waking and the next's.
HARD_PUSH, SHOVE_REACH = 10, HALF + 14

_CLASSES = monsters.CLASSES | {"king": SlimeKing, "minotaur": Minotaur}


class ArcadeFight(Fight):
    hero: ArcadeHero
    floor: ArcadeFloor

    def __init__(
        self, hero: ArcadeHero, floor: ArcadeFloor, tuning: Tuning, log: EventLog, rng: Rng
    ) -> None:
        super().__init__(hero, floor, tuning, log)
        self.knives: list[Knife] = []
        self.burning: dict[Monster, int] = {}  # Until which tick.
        self.chilled: dict[Monster, int] = {}
        self.arena: RoomState | None = None  # The sealed room, whose spikes are at work.
        self.spike_clock = 0
        self.last_harm = ""  # What hurt the hero last.
        self.met: dict[str, int] = {}  # When each kind first woke on this floor.
        self._rng = rng
        self._cut_already: list[Monster] = []
        self._rolled_through: list[Monster] = []
        self._ambush = self._swing_is_ambush = False

    def _monster_from(self, statue: Statue) -> Monster:
        self.met.setdefault(statue.kind, self.log.tick)
        if statue.kind == "beetle":
            return super()._monster_from(statue)
        basics = middle_of(statue.tile), statue.kind, self.tuning, self.floor.plan.toughness
        if statue.kind == "boss" and (room := self.floor.room_at(statue.tile)):
            return Warden(*basics, room, self.floor)
        monster = _CLASSES.get(statue.kind, ArcadeMonster)(*basics, self.floor)
        # They wake one after another, so that their attacks do not all come at once.
        if statue.kind not in BOSSES:
            monster.since_state = -STAGGER * (len(self.monsters) % 5)
        return monster

    def step(self, distance_field: DistanceField) -> list[Monster]:
        if self.hero.since_throw == 0:
            self._throw()
        if self.hero.rolling:
            self._roll()
        self.knives = [knife for knife in self.knives if self._fly_knife(knife)]
        for blast in self.floor.burn_fuses():
            self._explode(blast)
        self._work_spikes()
        self._smoulder()
        fallen = super().step(distance_field)
        for monster in fallen:
            self._leave_remains(monster)
        return fallen

    def nearest(self, pos: Pos, reach: int, spared: list[Monster]) -> Monster | None:
        """The nearest monster that can be seen from a point."""
        near = [m for m in self.monsters if m.tangible and m.health and m not in spared]
        for monster in sorted(near, key=lambda monster: distance(monster.pos, pos)):
            if distance(monster.pos, pos) <= reach and self.floor.in_sight(pos, monster.pos):
                return monster
        return None

    def _has(self, relic: Relic) -> bool:
        return relic in self.hero.relics

    # Hits

    def _strike(self, monster: Monster, source: Pos, power: int, *, pierces: bool = False) -> bool:
        """Land one of the hero's blows, unless a shield turns it."""
        if monster.guarded and not pierces:
            monster.hit(source, 0)
            self.log.note(EventKind.CLANG, monster.pos, monster.kind)
            return False
        monster.hit(source, power)
        self._afflict(monster)
        if self._has(Relic.STORM) and (other := self.nearest(monster.pos, ARC_RANGE, [monster])):
            self._wound(other, (power + 1) // 2)
            self._afflict(other)
            for share in range(1, 6):
                x, y = monster.pos * share + other.pos * (6 - share)
                self.log.note(EventKind.ARC, Pos(x // 6, y // 6))
        return True

    def _afflict(self, monster: Monster) -> None:
        self.log.note(EventKind.HIT, monster.pos, monster.kind)
        if self._has(Relic.EMBER):
            self.burning[monster] = self.log.tick + BURN_TICKS
        if self._has(Relic.FROST):
            self.chilled[monster] = self.log.tick + CHILL_TICKS

    def _wound(self, monster: Monster, power: int) -> None:
        """Harm that throws nothing back, and that no shield stops."""
        monster.health, monster.since_hit = max(0, monster.health - power), 0

    def _smoulder(self) -> None:
        now = self.log.tick
        self.burning = {m: until for m, until in self.burning.items() if until > now and m.health}
        self.chilled = {m: until for m, until in self.chilled.items() if until > now and m.health}
        if now % BURN_GAP == 0:
            for monster in self.burning:
                monster.health = max(0, monster.health - max(1, self.hero.attack // 3))

    def _leave_remains(self, monster: Monster) -> None:
        if isinstance(monster, Cinder):
            self.floor.blasts += monster.blasts(self.hero.pos, self._rng)
        if self._has(Relic.POWDER):
            self.floor.blasts.append(Blast(monster.pos, POWDER_RADIUS, POWDER_FUSE, "powder"))

    def _hurt(self, source: Pos, cause: str) -> None:
        if self.hero.warded:
            self.hero.hurt(source)
            self.log.note(EventKind.CLANG, self.hero.pos, "hero")
        else:
            self.last_harm = cause
            super()._hurt(source, cause)

    # The sword and the roll

    def _is_exposed(self, monster: Monster, distance_field: DistanceField) -> bool:
        return self.floor.in_sight(self.hero.pos, monster.pos)

    def _cut(self, near: list[Monster]) -> None:
        hero = self.hero
        if hero.since_swing == 0:
            self._begin_swing()
        heavy = self._has(Relic.MAUL)
        power = hero.attack * (2 if heavy else 1) * (2 if self._swing_is_ambush else 1)
        for monster in near:
            if monster not in self._cut_already and hero.cuts(monster.pos, monster.stats.radius):
                self._cut_already.append(monster)
                if self._strike(monster, hero.pos, power, pierces=heavy):
                    hero.regain_knife()
        for bolt in [bolt for bolt in self.bolts if hero.cuts(bolt.pos, BOLT_RADIUS)]:
            self._burst(bolt)
            if self._has(Relic.MIRROR):
                self._launch(bolt.pos, [self._aim_from(bolt.pos, -bolt.velocity)])

    def _begin_swing(self) -> None:
        hero = self.hero
        self._cut_already = []
        self._swing_is_ambush, self._ambush = self._ambush, False
        if self._has(Relic.CREST) and self.log.totals[EventKind.SWING] % 2:
            self._throw()
        for keg in self.floor.kegs_near(hero.pos, hero.tuning.reach):
            if hero.cuts(middle_of(keg), 0):
                self.floor.light(keg)

    def _roll(self) -> None:
        hero = self.hero
        if hero.since_roll == 0:
            self._rolled_through, self._ambush = [], self._has(Relic.CLOAK)
            if self._has(Relic.BANDOLIER):
                self._launch(hero.pos, ring(self._aim_from(hero.pos, hero.heading), 6))
        if self._has(Relic.SPURS):
            for monster in self._touching(hero.pos, HALF + HERO_RADIUS, self._rolled_through):
                self._rolled_through.append(monster)
                self._strike(monster, hero.pos, 2 * hero.attack)

    def _touching(self, pos: Pos, radius: int, spared: list[Monster]) -> list[Monster]:
        return [
            monster
            for monster in self.monsters
            if distance(monster.pos, pos) < radius + monster.stats.radius
            and monster.tangible
            and monster not in spared
        ]

    # Knives

    def _aim_from(self, pos: Pos, otherwise: Pos) -> Pos:
        """A knife finds the nearest monster in sight, as the sword does."""
        target = self.nearest(pos, AIM_RANGE, [])
        way = target.pos - pos if target and target.pos != pos else otherwise
        return resized(way, self.hero.arcade.knife_speed)

    def _throw(self) -> None:
        aim = self._aim_from(self.hero.pos, self.hero.heading)
        self._launch(self.hero.pos, fan(aim, 3, 16) if self._has(Relic.TRIDENT) else [aim])

    def _launch(self, pos: Pos, velocities: list[Pos]) -> None:
        self.knives += [Knife(pos, velocity) for velocity in velocities]
        self.log.note(EventKind.THROW, pos)

    def _fly_knife(self, knife: Knife) -> bool:
        """Move it for a tick, and say whether it flies on."""
        if self._has(Relic.BOOMERANG):
            if target := self.nearest(knife.pos, AIM_RANGE, knife.struck):
                knife.turn_to(target.pos, self.hero.arcade.knife_speed)
            knife.bounce(self.floor)
        knife.fly()
        kegs = self.floor.kegs_near(knife.pos, HALF)
        for keg in kegs:
            self.floor.light(keg)
        if kegs or self.floor.stops_shots(*knife.pos):
            self.log.note(EventKind.SPARK, knife.pos, "knife")
            return False
        pierces = self._has(Relic.NEEDLE)
        for monster in self._touching(knife.pos, KNIFE_RADIUS, knife.struck):
            knife.struck.append(monster)
            behind = monster.pos - knife.velocity
            self._strike(monster, behind, self.hero.attack * 3 // 4, pierces=pierces)
            monster.knock = resized(monster.knock, distance(monster.knock, STILL) // 3)
            if not pierces:
                return False
        return knife.ticks_left > 0

    # The ground

    def _explode(self, blast: Blast) -> None:
        self.log.note(EventKind.BLAST, blast.pos, f"{blast.kind} {blast.radius}")
        if power := BLAST_POWER.get(blast.kind):
            for monster in self._touching(blast.pos, blast.radius, []):
                monster.hit(blast.pos, power)
                if blast.kind == "powder":
                    self._afflict(monster)
        inside = distance(blast.pos, self.hero.pos) < blast.radius + HERO_RADIUS // 2
        if inside and self.threatens(blast) and not self.hero.safe:
            self._hurt(blast.pos, blast.kind)

    def threatens(self, blast: Blast) -> bool:
        return blast.kind not in ("keg", "powder") or not self._has(Relic.POWDER)

    def _work_spikes(self) -> None:
        self.spike_clock = (self.spike_clock + 1) % SPIKES_CYCLE if self.arena else 0
        if self.spike_clock == SPIKES_RISE:
            for monster in self.monsters:
                if monster.tile in self.floor.spikes and monster.tangible and _walks(monster):
                    self._wound(monster, SPIKE_POWER)
        on_spikes = self.spike_clock >= SPIKES_RISE and self.hero.tile in self.floor.spikes
        if on_spikes and not self.hero.safe:
            self._hurt(middle_of(self.hero.tile), "spikes")

    # Monsters

    def _act(self, senses: Perception) -> None:
        for monster in self.monsters:
            if self._is_frozen(monster):
                monster.before = monster.pos
                continue
            state, push = monster.state, monster.knock
            monster.act(senses)
            if monster.state is not state and isinstance(monster, ArcadeMonster | Warden):
                self.floor.blasts += monster.blasts(senses.hero, self._rng)
            if isinstance(monster, Boar) and state is MonsterState.ATTACKING and monster.lunge():
                push = monster.aim
            if push != STILL:
                self._shove(monster, push)

    def _is_frozen(self, monster: Monster) -> bool:
        """Between attacks, a chilled monster loses every second tick, or a boss every fourth."""
        if monster not in self.chilled or monster.knock != STILL:
            return False
        every = 4 if monster is self.boss else 2
        return (
            monster.state in (MonsterState.MOVING, MonsterState.RESTING)
            and self.log.tick % every == 0
        )

    def _walls_for(self, monster: Monster) -> Walls:
        return self.floor.walls if _walks(monster) else self.floor.air

    def _shove(self, monster: Monster, push: Pos) -> None:
        """What is driven hard against a pit falls in, and a keg that is run into is lit."""
        if distance(push, STILL) < HARD_PUSH or not _walks(monster):
            return
        ahead = tile_of(monster.pos + resized(push, SHOVE_REACH))
        if ahead in self.floor.kegs:
            self.floor.light(ahead)
        elif ahead in self.floor.pits and monster.kind not in BOSSES and monster.health:
            monster.health, monster.pos = 0, middle_of(ahead)
            self.log.note(EventKind.FALL, monster.pos, monster.kind)

    def _is_stopped(self, bolt: Bolt) -> bool:
        """Bolts pass over pits."""
        return self.floor.stops_shots(*bolt.pos)


def _walks(monster: Monster) -> bool:
    return not isinstance(monster, Bat)
