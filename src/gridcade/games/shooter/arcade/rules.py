"""The shooter's fight, scored so that risk pays.

Kills and grazes make a chain, which multiplies their points and snaps at a pause or a hit. There
are bonuses for a whole formation, for a boss's phase without a hit or a bomb, and for the bombs
kept. Once the last boss is beaten the game is won, and it stays won through any further rounds.
"""

from collections import Counter
from dataclasses import replace

from gridcade.core.geometry import Pos
from gridcade.core.vectors import resized
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Button, Input
from gridcade.games.shooter.arcade.chain import Chain
from gridcade.games.shooter.arcade.ship import BOMB, ArcadeShip
from gridcade.games.shooter.enemies import Boss, Enemy, Foe
from gridcade.games.shooter.events import EventKind
from gridcade.games.shooter.guns import Shot
from gridcade.games.shooter.rules import Shooter, StagePart
from gridcade.games.shooter.space import TICK_MS
from gridcade.games.shooter.tuning import Arcade

GO_AGAIN, RETIRE = Button.SPECIAL, Button.MAP


class ArcadeShooter(Shooter):
    ship: ArcadeShip

    def __init__(self, setup: Setup, arcade: Arcade) -> None:
        super().__init__(setup)
        self.arcade = arcade
        self.ship = ArcadeShip(self.tuning, arcade)
        self.chain = Chain(arcade)
        self.round = 1
        self.has_won = False
        self.grazes = self.formations = 0
        self.bomb_bonus = self.health_bonus = 0  # At the end of the last stage.
        self._begin_phase()

    def _begin_stage(self, number: int) -> None:
        super()._begin_stage(number)
        self._survivors = Counter(spawn.wave for spawn in self.timetable)

    def _begin_phase(self) -> None:
        self.phase_left_ms = self.arcade.phase_ms
        self.flawless = True  # No hit and no bomb, in this phase of the boss.

    @property
    def phase_bonus(self) -> int:
        """What beating the boss's phase would earn now, before the chain multiplies it."""
        if not self.flawless:
            return 0
        return self.arcade.phase_points * self.phase_left_ms // self.arcade.phase_ms // 10 * 10

    def step(self, keys: Input) -> None:
        super().step(keys)
        if self.part is StagePart.BOSS:
            self.phase_left_ms = max(0, self.phase_left_ms - TICK_MS)
        if any(foe.in_field for foe in self.foes):  # With nothing to shoot, the chain waits.
            self.chain.run_down()
        if self.part is StagePart.ENCORE:
            self._offer_encore(keys)
        if self.has_won and (RETIRE in keys.pressed or self.status is Status.LOST):
            self.status = Status.WON

    def _fly_ship(self, keys: Input) -> None:
        super()._fly_ship(keys)
        fighting = self.part in (StagePart.WAVES, StagePart.WARNING, StagePart.BOSS)
        if BOMB in keys.pressed and fighting and self.ship.drop_bomb():
            self._blast()

    def _blast(self) -> None:
        self.flawless = False
        for foe in self.foes:
            if foe.in_field:
                self._damage(foe, self.arcade.bomb_damage)
        self._sweep_shots()
        self._sweep_bullets()
        self._report(EventKind.BOMBED, self.ship)

    def _touch_bullets(self) -> None:
        super()._touch_bullets()
        # There is no risk behind a shield, and a boss cannot be milked for ever.
        if not self.ship.protected and self.phase_left_ms:
            self._graze()

    def _graze(self) -> None:
        ship, radius = self.ship, self.arcade.graze_radius
        count = self.bullets.graze(ship, radius) if self.bullets else 0
        for shot in self.shots:
            x, y = shot.x - ship.x, shot.y - ship.y
            if x * x + y * y <= radius * radius and not (shot.grazed or shot.gone):
                shot.grazed = True
                count += 1
        if count:
            self.grazes += count
            self._earn(count * self.arcade.graze_points)
            self._link(count)
            self._report(EventKind.GRAZED, ship)
            if ship.charge_bomb(count):
                self._report(EventKind.BOMB_EARNED, ship)

    def _hurt_ship(self) -> None:
        if not self.ship.protected:
            self.chain.snap()
            self.flawless = False
        super()._hurt_ship()

    def _damage(self, foe: Foe, amount: int) -> None:
        self.chain.keep_alive()
        super()._damage(foe, amount)

    def _reward(self, foe: Foe) -> None:
        if isinstance(foe, Enemy):
            toughness = self.tuning.hulls.of(foe.kind).health
            self._earn(self.arcade.kill_points + toughness * self.arcade.toughness_points)
            self._link(1)
            self._thin_formation(foe)
            if self.round > 1 and self._may_fire(foe):
                self._take_revenge(foe)
        else:
            self._end_phase(foe)

    def _thin_formation(self, enemy: Enemy) -> None:
        wave = enemy.spawn.wave
        self._survivors[wave] -= 1
        if not self._survivors[wave] and wave.size >= self.arcade.least_formation:
            self.formations += 1
            points = self._earn(wave.size * self.arcade.formation_points)
            self._report(EventKind.FORMATION_BONUS, enemy, f"{points:,}")

    def _take_revenge(self, enemy: Enemy) -> None:
        """From the second round on, an enemy fires at the ship as it dies."""
        way = resized(Pos(self.ship.x - enemy.x, self.ship.y - enemy.y), self.tuning.shot_speed)
        radius = self.tuning.shot_radius
        self.shots.append(Shot(enemy.x, enemy.y, radius, radius, *way, hard=True))

    def _enrage(self, boss: Boss) -> None:
        self._report(EventKind.ENRAGED, boss)
        self._sweep_bullets()
        self._sweep_shots()
        self._end_phase(boss)

    def _end_phase(self, boss: Foe) -> None:
        if points := self._earn(self.phase_bonus):
            self._report(EventKind.PHASE_BONUS, boss, f"{points:,}")
        self._begin_phase()

    def _end_waves(self) -> None:
        self._begin_phase()
        super()._end_waves()

    def _clear_stage(self) -> None:
        super()._clear_stage()
        self.bomb_bonus = self.ship.bombs * self.arcade.bomb_points
        self.health_bonus = self.ship.health * self.arcade.health_points
        self.score += self.bomb_bonus + self.health_bonus
        self.has_won |= self.stage_number + 1 == len(self.tuning.stages)

    def _win(self) -> None:
        self._begin(StagePart.ENCORE)

    def _offer_encore(self, keys: Input) -> None:
        if GO_AGAIN in keys.pressed:
            self._begin_round()
        elif self.part_ms >= self.arcade.encore_ms:
            self.status = Status.WON

    def _begin_round(self) -> None:
        self.round += 1
        self.bullets.rank = min(1, self.bullets.rank + self.arcade.round_rank / 100)
        faster = self.tuning.shot_speed * (100 + self.arcade.round_speed) // 100
        self.tuning = replace(self.tuning, shot_speed=min(faster, self.tuning.bolt_speed))
        self._begin_stage(0)

    def _earn(self, points: int) -> int:
        points *= self.chain.multiplier
        self.score += points
        return points

    def _link(self, links: int) -> None:
        if self.chain.lengthen(links):
            self._report(EventKind.CHAINED, self.ship, str(self.chain.multiplier))
