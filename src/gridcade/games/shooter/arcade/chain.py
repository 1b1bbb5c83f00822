"""The chain: kills and grazes in quick succession, which multiply what everything is worth."""

from gridcade.games.shooter.space import TICK_MS
from gridcade.games.shooter.tuning import Arcade


class Chain:
    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self.links = self.longest = 0
        self.left_ms = 0  # Until it breaks.

    @property
    def multiplier(self) -> int:
        return min(self._arcade.max_multiplier, 1 + self.links // self._arcade.links_per_step)

    def lengthen(self, links: int) -> bool:
        """Say whether that has raised the multiplier."""
        before = self.multiplier
        self.links += links
        self.longest = max(self.longest, self.links)
        self.keep_alive()
        return self.multiplier > before

    def keep_alive(self) -> None:
        if self.links:
            self.left_ms = self._arcade.chain_ms

    def run_down(self) -> None:
        self.left_ms -= TICK_MS
        if self.left_ms <= 0:
            self.snap()

    def snap(self) -> None:
        self.links = self.left_ms = 0
