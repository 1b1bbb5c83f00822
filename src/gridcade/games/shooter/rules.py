"""The shooter: fly through each stage's waves, then beat its boss.

In every tick all things move, then they fire, and then whatever met on the way is settled. The
ship fires bolts and its foes fire shots; a bolt cancels a shot, unless that is a hard one. What
a script fires is a bullet, and those are kept together in `ScriptedBullets`.
"""

from enum import Enum, auto

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Pos, clamp
from gridcade.core.rng import Rng
from gridcade.core.text import printable
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Input
from gridcade.games.event_log import EventLog
from gridcade.games.shooter.enemies import Boss, Enemy, Foe, timetable
from gridcade.games.shooter.events import EventKind
from gridcade.games.shooter.guns import Rocket, Shot
from gridcade.games.shooter.scripted_bullets import ScriptedBullets
from gridcade.games.shooter.ship import Pickup, Ship
from gridcade.games.shooter.space import TICK_MS, WIDTH, Body, SpatialHash, drift
from gridcade.games.shooter.stage import MAX_ENEMIES
from gridcade.games.shooter.tuning import Tuning

SPARKS = 60  # The most that show when the bullets are swept away.


class StagePart(Enum):
    """The parts of a stage."""

    WAVES = auto()
    WARNING = auto()
    BOSS = auto()
    CLEARED = auto()
    WRECKED = auto()
    ENCORE = auto()  # In arcade mode, the offer of another round.


class Shooter:
    def __init__(self, setup: Setup) -> None:
        self.tuning: Tuning = setup.tuning or Tuning()
        self.patterns = dict(setup.patterns)
        if not self.tuning.stages:
            raise GridcadeError("the shooter's tuning needs at least one stage")
        for stage in self.tuning.stages:
            if sum(wave.size for wave in stage.waves) > MAX_ENEMIES:
                raise GridcadeError(f"a stage takes at most {MAX_ENEMIES:,} enemies")
            if missing := [name for name in stage.pattern_names if name not in self.patterns]:
                raise GridcadeError(f"the setup lacks the pattern {missing[0]!r}")
            if missing := [name for name in stage.script_names if name not in setup.scripts]:
                raise GridcadeError(f"the setup lacks the bullet script {missing[0]!r}")

        self._gun_rng, self._gift_rng = (Rng(setup.seed).fork(name) for name in ("guns", "gifts"))
        self._wave_rng = Rng(setup.seed).fork("waves")
        self.status = Status.PLAYING
        self.score = self.kills = 0
        self.ship = Ship(self.tuning)
        self.bolts: list[Body] = []
        self.shots: list[Shot] = []
        self.bullets = ScriptedBullets(setup.scripts, self.tuning, Rng(setup.seed).fork("scripts"))
        self.script_fault = ""  # It ends the fight, which cannot go on as it was written.
        self.pickups: list[Pickup] = []
        self.log = EventLog()
        self._kills_to_pickup = self.tuning.kills_per_pickup // 2
        self._begin_stage(0)

    def _begin_stage(self, number: int) -> None:
        self.stage_number, self.stage = number, self.tuning.stages[number]
        self.timetable = timetable(self.stage, self._wave_rng)
        self.enemies: list[Enemy] = []
        self.boss: Boss | None = None
        self.stage_ms = self._busy_ms = 0
        self._begin(StagePart.WAVES)

    @property
    def ticks(self) -> int:
        return self.log.tick

    @property
    def living_boss(self) -> Boss | None:
        return self.boss if self.boss and not self.boss.gone else None

    @property
    def foes(self) -> list[Foe]:
        return [*self.enemies, boss] if (boss := self.living_boss) else [*self.enemies]

    def step(self, keys: Input) -> None:
        self.log.next_tick()
        self.stage_ms += TICK_MS
        self.part_ms += TICK_MS
        self._fly_shots()
        self.bolts, self.pickups = drift(self.bolts), drift(self.pickups)
        self._fly_foes()
        self._run_scripts()
        if not self.ship.gone:
            self._fly_ship(keys)
            self._fire_guns()
            self._land_bolts()
            self._touch_ship()
            self._touch_bullets()
        self._clear_away()
        if not self.script_fault:
            self._advance_stage()

    def _fly_shots(self) -> None:
        for shot in self.shots:
            if isinstance(shot, Rocket):
                shot.accelerate(self.tuning)
        self.shots = drift(self.shots)

    def _fly_ship(self, keys: Input) -> None:
        self.ship.fly(keys)
        if bolts := self.ship.fire(keys):
            self.bolts += bolts
            self._report(EventKind.FIRED, self.ship)

    def _fly_foes(self) -> None:
        while self.timetable and self.timetable[-1].at_ms <= self.stage_ms:
            spawn = self.timetable.pop()
            enemy = Enemy(spawn, self.patterns[spawn.wave.pattern], self.tuning, self._gun_rng)
            self.enemies.append(enemy)
            self._report(EventKind.WARPED, enemy)
        for enemy in self.enemies:
            enemy.fly(self.stage_ms)
        if boss := self.living_boss:
            boss.fly()

    def _fire_guns(self) -> None:
        for foe in self.foes:
            if self._may_fire(foe) and len(self.shots) < self.tuning.max_shots:
                for turret in foe.turrets:
                    self.shots += turret.fire(foe, self.ship, self.tuning)

    def _run_scripts(self) -> None:
        firing = [emitter for foe in self.foes for emitter in foe.emitters if self._may_fire(foe)]
        try:
            self.bullets.step(firing, self.ship)
        except FileError as error:
            self.bullets.clear()
            self.script_fault, self.status = printable(str(error)), Status.LOST

    def _may_fire(self, foe: Foe) -> bool:
        near = max(abs(foe.x - self.ship.x), abs(foe.y - self.ship.y)) < self.tuning.point_blank
        return foe.in_field and (foe is self.boss or not near)

    def _land_bolts(self) -> None:
        targets = SpatialHash([*(shot for shot in self.shots if not shot.hard), *self.foes])
        soft_bullets = not self.bullets.hard.all()
        for bolt in self.bolts:
            # Bolts fly upward, so the lowest thing in a bolt's way is the one that stops it.
            match targets.lowest_meeting(bolt):
                case Foe() as foe:
                    bolt.gone = True
                    self._report(EventKind.STRUCK, bolt)
                    self._damage(foe, 1)
                case Shot() as shot:
                    bolt.gone = shot.gone = True
                    self._report(EventKind.CANCELLED, shot)
                case None if soft_bullets:
                    self._cancel_bullets(bolt)

    def _cancel_bullets(self, bolt: Body) -> None:
        met = self.bullets.meeting(bolt, 2 * self.tuning.bolt_radius) & ~self.bullets.hard
        if met.any():
            bolt.gone = True
            self.bullets.remove(met)
            self._report(EventKind.CANCELLED, bolt)

    def _touch_ship(self) -> None:
        ship = self.ship
        for pickup in filter(ship.met, self.pickups):
            pickup.gone = True
            ship.receive(pickup.gift)
            self._report(EventKind.CAUGHT, ship)
        for danger in filter(ship.met, [*self.shots, *self.foes]):
            if danger.gone:
                continue
            self._hurt_ship()
            if isinstance(danger, Enemy):
                self._damage(danger, self.tuning.ram_damage)
            elif isinstance(danger, Shot):
                danger.gone = True

    def _touch_bullets(self) -> None:
        if self.bullets and (met := self.bullets.meeting(self.ship, self.tuning.core_radius)).any():
            self.bullets.remove(met)
            self._hurt_ship()

    def _hurt_ship(self) -> None:
        if self.ship.take_hit():
            self._report(EventKind.WRECKED if self.ship.gone else EventKind.HURT, self.ship)

    def _damage(self, foe: Foe, amount: int) -> None:
        foe.health -= amount
        foe.hit_at = self.ticks
        if foe.health <= 0:
            self._shoot_down(foe)
        elif isinstance(foe, Boss) and foe.change_phase():
            self._enrage(foe)

    def _shoot_down(self, foe: Foe) -> None:
        foe.gone = True
        self.kills += 1
        self._reward(foe)
        self._report(EventKind.KILLED, foe)
        self._kills_to_pickup -= 1
        if self._kills_to_pickup <= 0 and foe is not self.boss:
            self._drop_pickup(foe)

    def _reward(self, foe: Foe) -> None:
        self.score += self.tuning.boss_points if foe is self.boss else self.tuning.enemy_points

    def _enrage(self, boss: Boss) -> None:
        self._report(EventKind.ENRAGED, boss)
        self._sweep_bullets()
        self._drop_pickup(boss)

    def _drop_pickup(self, foe: Foe) -> None:
        usual, radius = self.tuning.kills_per_pickup, self.tuning.pickup_radius
        self._kills_to_pickup = usual // 2 + self._gift_rng.below(usual + 1)
        gift = self._gift_rng.choice(self.ship.wants())
        x, y = clamp(foe.x, radius, WIDTH - radius), max(0, foe.y)
        self.pickups.append(Pickup(x, y, radius, radius, 0, self.tuning.pickup_speed, gift=gift))

    def _clear_away(self) -> None:
        for enemy in self.enemies:
            if enemy.arrived and not enemy.gone:
                enemy.gone = True
                self._report(EventKind.WARPED, enemy)
        self.enemies = [enemy for enemy in self.enemies if not enemy.gone]
        if self.timetable or any(enemy.in_field for enemy in self.enemies):
            self._busy_ms = self.stage_ms

    def _advance_stage(self) -> None:
        tuning, plan = self.tuning, self.stage.boss
        waiting = self.enemies and self.stage_ms - self._busy_ms < tuning.patience_ms
        match self.part:
            case StagePart.WRECKED:
                if self.part_ms >= tuning.wreck_ms:
                    self.status = Status.LOST
            case _ if self.ship.gone:
                self._begin(StagePart.WRECKED)
            case StagePart.WAVES if not self.timetable and not waiting:
                self._end_waves()
            case StagePart.WARNING if plan and self.part_ms >= tuning.warning_ms:
                self.boss = Boss(plan, self.patterns, tuning, self._gun_rng)
                self._begin(StagePart.BOSS)
            case StagePart.BOSS if not self.living_boss:
                self._clear_stage()
            case StagePart.CLEARED if self.part_ms >= tuning.cleared_ms:
                if self.stage_number + 1 < len(tuning.stages):
                    self._begin_stage(self.stage_number + 1)
                else:
                    self._win()

    def _win(self) -> None:
        self.status = Status.WON

    def _end_waves(self) -> None:
        self.enemies = []
        if self.stage.boss:
            self._report(EventKind.WARNED, self.ship)
            self._begin(StagePart.WARNING)
        else:
            self._clear_stage()

    def _clear_stage(self) -> None:
        self._sweep_shots()
        self._sweep_bullets()
        self._report(EventKind.CLEARED, self.ship)
        self._begin(StagePart.CLEARED)

    def _sweep_shots(self) -> None:
        for shot in self.shots:
            self._report(EventKind.CANCELLED, shot)
        self.shots = []

    def _sweep_bullets(self) -> None:
        """The bullets go out in sparks, or enough of them to look so."""
        for x, y in self.bullets.places[:: len(self.bullets) // SPARKS + 1].tolist():
            self.log.note(EventKind.CANCELLED, Pos(int(x), int(y)))
        self.bullets.clear()

    def _begin(self, part: StagePart) -> None:
        self.part, self.part_ms = part, 0

    def _report(self, event_kind: EventKind, body: Body, subject: str = "") -> None:
        self.log.note(event_kind, Pos(body.x, body.y), subject)
