"""The crawl: go down through the floors, and defeat the Warden who guards the last exit.

Stepping into a room brings its statues to life and seals its gates until the last monster falls.
Only what is awake thinks, so a tick costs the same however large the dungeon is.
"""

from dataclasses import dataclass
from enum import IntEnum

from gridcade.core.geometry import Pos, Rect
from gridcade.core.rng import Rng
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input
from gridcade.games.dungeon.distance_field import DistanceField
from gridcade.games.dungeon.events import EventKind
from gridcade.games.dungeon.fight import Fight
from gridcade.games.dungeon.floor import SIGHT, Floor, Loot, RoomState, Statue
from gridcade.games.dungeon.hero import Hero
from gridcade.games.dungeon.monsters import Monster
from gridcade.games.dungeon.motion import middle_of, tiles_under
from gridcade.games.dungeon.tuning import FloorPlan, Tuning
from gridcade.games.event_log import EventLog
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.level import Level

ROOM_REACH, CORRIDOR_REACH = 20, 7  # Of the distance field, in tiles each way.
SUMMONING_STEPS = 4, 12  # How near to the hero, and how far, a monster may be summoned.
TOUCH = 6  # How near to a lock the hero must come.


@dataclass
class Seal:
    """A room that has been shut for a fight."""

    room: RoomState
    gates: list[Pos]
    foes: list[Monster]
    waves: list[int]  # Those that are still to come.
    since: int
    until: int | None = None  # When it opened again.
    reinforced: bool = False  # Whether its boss has called for help.


class Colliders(IntEnum):
    """Which are drawn. A button goes from each to the next."""

    HIDDEN = 0
    MERGED = 1
    PIECES = 2


class Crawl:
    def __init__(self, setup: Setup) -> None:
        self.tuning: Tuning = setup.tuning or Tuning()
        self.status, self.score = Status.PLAYING, 0
        self.log = EventLog()
        self.hero = self._new_hero()
        self.showing_map, self.shown_colliders = False, Colliders.HIDDEN
        self._rng, self._level = Rng(setup.seed), setup.level
        self.depths = 1 if setup.level else len(self.tuning.floors)
        self._arrive(0)

    @property
    def sealed(self) -> Seal | None:
        return self.seal if self.seal and self.seal.until is None else None

    def step(self, keys: Input, /) -> None:
        self._toggle_overlays(keys)
        if self.showing_map:
            return
        self.log.next_tick()
        self.hero.act(keys, self.floor.walls)
        if self.hero.since_roll == 0:
            self.log.note(EventKind.ROLL, self.hero.pos)
        if self.hero.tile != self.distance_field.source:
            self._look_around()
        self._try_locks()

        fallen = self.fight.step(self.distance_field)
        self._reward(fallen)
        if not self.hero.hearts:
            self.status = Status.LOST
            return
        self._gather_loot()
        if seal := self.sealed:
            self._continue_fight(seal, fallen[-1].tile if fallen else self.hero.tile)
        elif (room := self.floor.room_at(self.hero.tile)) and (statues := self._in_reach(room)):
            self._try_to_seal(room, statues)
        elif self.hero.tile in self.floor.level.exits:
            self._descend()

    def _new_hero(self) -> Hero:
        return Hero(Pos(0, 0), self.tuning.hero)

    def _reward(self, fallen: list[Monster]) -> None:
        self.score += sum(monster.stats.score for monster in fallen)

    def _toggle_overlays(self, keys: Input) -> None:
        """The large map stops the world, and any button puts it away."""
        for button in keys.pressed:
            if button is Button.INSPECT:
                self.shown_colliders = Colliders((self.shown_colliders + 1) % len(Colliders))
            else:
                self.showing_map = button is Button.MAP and not self.showing_map

    # Floors

    def _arrive(self, depth: int) -> None:
        self.depth, self.arrived = depth, self.log.tick
        self._build(self.tuning.floors[depth], self._rng.fork(f"floor {depth}"))
        self.hero.arrive(middle_of(self.floor.start))
        self.seal: Seal | None = None
        self.log.recent.clear()
        self._look_around()

    def _build(self, plan: FloorPlan, rng: Rng) -> None:
        self.floor = Floor(self._level or self._generate(rng.bits()), plan, rng)
        self.fight = Fight(self.hero, self.floor, self.tuning, self.log)
        if self.depth == self.depths - 1:
            self.floor.guard_exit("boss")

    def _generate(self, seed: int) -> Level:
        plan, layout = self.tuning.floors[self.depth], self.tuning.layout
        return generate_dungeon(
            *plan.size_in(layout), layout=layout, rooms=plan.rooms, locks=plan.locks, seed=seed
        )

    def _descend(self) -> None:
        self.score += self.tuning.floor_score
        if self.depth + 1 < self.depths:
            self.log.note(EventKind.DESCEND, self.hero.pos)
            self._arrive(self.depth + 1)
        else:
            self.score += self.hero.hearts * self.tuning.heart_score
            self.status = Status.WON

    def _look_around(self) -> None:
        seal = self.sealed
        self.distance_field = self._distances_in(seal.room) if seal else self._distances_nearby()
        if not (seal and seal.room.discovered):  # Or all that is in reach has been seen.
            self.floor.reveal(self.distance_field)
        if self.floor.strays:
            for tile in self.distance_field.tiles(0, SIGHT):
                for statue in self.floor.strays.pop(tile, ()):
                    self.fight.wake(statue)

    def _distances_nearby(self) -> DistanceField:
        tile = self.hero.tile
        return DistanceField(self.floor.blocked, tile, Rect(*tile, 1, 1).grown(CORRIDOR_REACH))

    def _distances_in(self, room: RoomState) -> DistanceField:
        tile = self.hero.tile
        area = Rect(*tile, 1, 1).grown(ROOM_REACH).clipped(room.rect)
        return DistanceField(self.floor.blocked, tile, area, only=room.floor_in(area))

    # Rooms

    def _in_reach(self, room: RoomState) -> list[Statue]:
        """The statues that the hero could walk to without leaving the room."""
        if not room.statues:
            return []
        distance_field = self._distances_in(room)
        return [statue for statue in room.statues if distance_field.at(statue.tile) is not None]

    def _try_to_seal(self, room: RoomState, statues: list[Statue]) -> None:
        """Shut the gates, unless someone would be caught in one."""
        gates = self.floor.gates_of(room)
        for body in self.hero, *self.fight.monsters:
            if any(tile in gates for tile in tiles_under(body.box)):
                return
        for gate in gates:
            self.floor.shut(gate)
        for statue in statues:
            room.statues.remove(statue)
        foes = [self.fight.wake(statue) for statue in statues]
        waves = [] if self.fight.boss else list(self.floor.plan.waves)
        self.seal = Seal(room, gates, foes, waves, self.log.tick)
        self.log.note(EventKind.SEAL, self.hero.pos)
        self._look_around()
        if waves:
            self._summon(self.seal, waves.pop(0))

    def _continue_fight(self, seal: Seal, last_fell: Pos) -> None:
        seal.foes = [foe for foe in seal.foes if foe.health]
        if (boss := self.fight.boss) and boss.raging and not seal.reinforced:
            seal.reinforced = True
            self._summon(seal, self.tuning.boss_minions)
        elif not seal.foes and seal.waves:
            self._summon(seal, seal.waves.pop(0))
        elif not seal.foes:
            self._clear(seal, last_fell)

    def _summon(self, seal: Seal, count: int) -> None:
        taken = [foe.tile for foe in seal.foes]
        spots = [tile for tile in self.distance_field.tiles(*SUMMONING_STEPS) if tile not in taken]
        self._rng.shuffle(spots)
        for tile in spots[:count]:
            kind = self._rng.choice(self.floor.cast)
            seal.foes.append(self.fight.wake(Statue(kind, tile)))

    def _clear(self, seal: Seal, last_fell: Pos) -> None:
        seal.until, seal.room.cleared = self.log.tick, True
        for gate in seal.gates:
            self.floor.open(gate)
        self.fight.bolts.clear()
        self.score += self.tuning.room_score
        healing = self._rng.chance(self.tuning.heart_chance, 100)
        self.floor.drop(Loot("heart" if healing else "coin"), last_fell)
        self.log.note(EventKind.CLEAR, self.hero.pos)
        self._look_around()

    # Things

    def _try_locks(self) -> None:
        hero, locks = self.hero, self.floor.locks
        if self.sealed or not locks:
            return
        for tile in tiles_under(hero.box.grown(TOUCH)):
            if tile not in locks or tile.steps_to(hero.tile) > 1:
                continue
            if locks[tile] in hero.keys:
                for each in [tile] if self.tuning.locks_open_by_tile else self.floor.lock_at(tile):
                    del locks[each]
                    self.floor.open(each)
                self.log.note(EventKind.UNLOCK, middle_of(tile))
                self._look_around()
            elif all(event.event_kind is not EventKind.LOCKED for event in self.log.recent):
                self.log.note(EventKind.LOCKED, middle_of(tile))

    def _gather_loot(self) -> None:
        for tile in tiles_under(self.hero.box):
            if tile in self.floor.loot:
                for loot in self.floor.loot.pop(tile):
                    if self.hero.wants(loot):
                        self._take(loot, tile)
                    else:
                        self.floor.drop(loot._replace(in_chest=False), tile)

    def _take(self, loot: Loot, tile: Pos) -> None:
        self.hero.take(loot)
        worth = {"coin": self.tuning.coin_score, "gem": self.tuning.gem_score}
        self.score += worth.get(loot.kind, 0)
        self.log.note(EventKind.LOOT, middle_of(tile), loot.kind)
