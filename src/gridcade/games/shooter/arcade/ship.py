"""The arcade ship. It can fly slowly, which also gathers its fire, and it carries bombs."""

from gridcade.core.geometry import Pos
from gridcade.engine.input import Button, Input
from gridcade.games.shooter.ship import Ship
from gridcade.games.shooter.space import TICK_MS, Body
from gridcade.games.shooter.tuning import Arcade, Tuning

BOMB, SLOW = Button.SPECIAL, Button.INSPECT


class ArcadeShip(Ship):
    def __init__(self, tuning: Tuning, arcade: Arcade) -> None:
        super().__init__(tuning)
        self._arcade = arcade
        self.power = min(arcade.first_power, tuning.max_power)
        self.bombs = arcade.first_bombs
        self.charge = 0  # Grazes toward the next bomb.
        self.blast_ms = 0  # What is left of the last bomb's blast.
        self.slow = False
        self._heading, self._heading_ticks = Pos(0, 0), 0

    def fly(self, keys: Input) -> None:
        self.slow = SLOW in keys.held
        self.blast_ms = max(0, self.blast_ms - TICK_MS)
        super().fly(keys)

    def _speed(self, heading: Pos) -> int:
        self._heading_ticks = self._heading_ticks + 1 if heading == self._heading else 0
        self._heading = heading
        if not self.slow:
            return super()._speed(heading)
        creeping = self._heading_ticks < self._arcade.creep_ticks
        return self._arcade.creep_speed if creeping else self._arcade.slow_speed

    def fire(self, keys: Input) -> list[Body]:
        bolts = super().fire(keys)
        if not self.slow:
            for bolt in bolts:
                aside = bolt.x - self.x
                stray = abs(aside) * self._arcade.spread // 100
                bolt.dx = stray if aside > 0 else -stray
        return bolts

    def drop_bomb(self) -> bool:
        """Say whether it could."""
        if self.blast_ms or not self.bombs:
            return False
        self.bombs -= 1
        self.blast_ms = self._arcade.bomb_ms
        self.shield_ms = max(self.shield_ms, self.blast_ms)
        return True

    def charge_bomb(self, grazes: int) -> bool:
        """Say whether these grazes have earned one."""
        if self.bombs >= self._arcade.max_bombs:
            return False
        self.charge += grazes
        if self.charge < self._arcade.grazes_per_bomb:
            return False
        self.bombs, self.charge = self.bombs + 1, 0
        return True
