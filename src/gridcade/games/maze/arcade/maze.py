"""One maze of a run: the classic rules, with things to pick up and monsters that only bite."""

from gridcade.core.geometry import Pos
from gridcade.engine.game import Setup
from gridcade.engine.input import ARROWS
from gridcade.games.maze.rules import MazeGame
from gridcade.games.maze.tuning import Arcade
from gridcade.levels.level import Marker


class ArcadeMaze(MazeGame):
    def __init__(self, setup: Setup, arcade: Arcade) -> None:
        markers = setup.level.markers if setup.level else ()
        self.things = {it.pos: it for it in markers if it.kind != "monster"}  # Those still there.
        self.keys: list[int | None] = []  # All that it has found.
        self.opened: list[int | None] = []
        self.gems = self.bites = 0
        self._mercy_ticks, self._mercy_ends = arcade.mercy_ticks, 0
        super().__init__(setup)

    def is_open(self, tile: Pos) -> bool:
        thing = self.things.get(tile)
        if thing and thing.kind == "lock":
            return thing.id in self.keys
        return self.level.is_floor(tile)

    @property
    def goals(self) -> tuple[Pos, ...]:
        keys = [it.pos for it in self.things.values() if it.kind == "key"]
        return tuple(keys[:1]) or self.level.exits

    def shows(self, thing: Marker) -> bool:
        """In the fog the next key shines from afar, and a gem glints through nearby walls."""
        x, y = thing.pos
        if not self.tuning.fog or self.seen[y, x] or thing.pos in self.goals:
            return True
        return thing.kind == "treasure" and self.player.steps_to(thing.pos) <= self.tuning.sight

    @property
    def is_locked_out(self) -> bool:
        """Whether the player faces a door without its key."""
        ahead = self.player + ARROWS[self.facing]
        return ahead in self.things and not self.is_open(ahead)

    @property
    def is_spared(self) -> bool:
        """Whether it was bitten too lately to be bitten again."""
        return self.ticks < self._mercy_ends

    def _arrive(self) -> None:
        if thing := self.things.pop(self.player, None):
            if thing.kind == "key":
                self.keys.append(thing.id)
                self.hint = ()  # It led here, and would stand in for the next that is asked for.
            elif thing.kind == "lock":
                self.opened.append(thing.id)
            else:
                self.gems += 1
        super()._arrive()

    def _get_caught(self) -> None:
        if not self.is_spared:
            self.bites += 1
            self._mercy_ends = self.ticks + self._mercy_ticks
