"""The maze's rules: a press is a step, walls block, monsters catch, and the exit wins."""

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import ARROWS, Button, Input
from gridcade.games.maze.monsters import LONGEST_PATROL, MOST_MONSTERS, Monster
from gridcade.games.maze.sight import tiles_in_sight
from gridcade.games.maze.tuning import TICK_MS, Tuning
from gridcade.levels.pathfinding import shortest_path


class MazeGame:
    def __init__(self, setup: Setup) -> None:
        level = setup.level
        route = shortest_path(level, level.start, level.exits) if level else None
        if level is None or route is None:
            raise GridcadeError("there is no way from the start to the exit")
        patrols = [each.patrol or (each.pos,) for each in level.markers if each.kind == "monster"]
        if len(patrols) > MOST_MONSTERS or any(len(each) > LONGEST_PATROL for each in patrols):
            raise GridcadeError(
                f"a maze's limits are {MOST_MONSTERS} monsters and {LONGEST_PATROL} tiles a patrol"
            )
        self.level = level
        self.tuning: Tuning = setup.tuning
        self.shortest = len(route) - 1
        self.monsters = [Monster(patrol, self.tuning) for patrol in patrols]

        self.status = Status.PLAYING
        self.score = self.ticks = self.steps = self.bumps = self.hints = 0
        self.hint: tuple[Pos, ...] = ()
        self.hint_ends = 0
        self.facing = Button.RIGHT
        self.next_stride = 0
        self.trodden = np.zeros(level.walls.shape, np.bool_)
        self.seen = np.zeros(level.walls.shape, np.bool_)
        self.in_sight: tuple[Pos, ...] = ()
        self.player = self.was = route[0]
        self._arrive()

    def step(self, keys: Input) -> None:
        self.was = self.player
        for button in keys.pressed or self._strides(keys):
            if self.status is not Status.PLAYING:
                break
            if button in ARROWS:
                self._walk(button)
            elif button is Button.ACTION:
                self._ask_for_hint()
        self.ticks += 1
        if any(button in ARROWS for button in keys.pressed):
            self.next_stride = self.ticks + self.tuning.run_delay - 1
        if self.ticks >= self.hint_ends:
            self.hint = ()
        if self.status is Status.PLAYING and self._is_caught():
            self._get_caught()

    def vitals(self) -> tuple[int, ...]:
        return *self.player, self.steps, self.hints

    def is_open(self, tile: Pos) -> bool:
        return self.level.is_floor(tile)

    @property
    def goals(self) -> tuple[Pos, ...]:
        """Where to go next."""
        return self.level.exits

    @property
    def ms(self) -> int:
        return self.ticks * TICK_MS

    @property
    def prize(self) -> int:
        """The score for escaping now. It shrinks with wasted steps, time and hints."""
        tuning, shortest = self.tuning, max(1, self.shortest)
        par = shortest * tuning.par_ticks
        for_route = tuning.route_prize * shortest // max(shortest, self.steps)
        taken = self.ms // 1000 * 1000 // TICK_MS  # Whole seconds, so the figure does not flicker.
        for_time = tuning.time_prize * par // (par + taken)
        return max(1, for_route + for_time - self.hints * tuning.hint_cost)

    def _strides(self, keys: Input) -> list[Button]:
        """The step that held arrows take. With two held, a turn is taken as soon as it opens."""
        if self.ticks < self.next_stride:
            return []
        ways = [
            button
            for button, offset in ARROWS.items()
            if button in keys.held and self.is_open(self.player + offset)
        ]
        if not ways or keys.heading == (0, 0):
            return []
        self.next_stride = self.ticks + self.tuning.run_ticks
        return [max(ways, key=lambda button: button is not self.facing)]

    def _walk(self, button: Button) -> None:
        self.facing = button
        ahead = self.player + ARROWS[button]
        if not self.is_open(ahead):
            self.bumps += 1
            return
        self.player = ahead
        self.steps += 1
        self._arrive()

    def _arrive(self) -> None:
        self.trodden[self.player.y, self.player.x] = True
        if self.tuning.fog:
            self.in_sight = tiles_in_sight(self.level, self.player, self.tuning.sight)
            for x, y in self.in_sight:
                self.seen[y, x] = True
        # The player moves before the monsters do, so the two can never slip past each other.
        if self._is_caught():
            self._get_caught()
        elif self.player in self.level.exits:
            self.status, self.score = Status.WON, self.prize

    def _is_caught(self) -> bool:
        return any(monster.position_at(self.ms) == self.player for monster in self.monsters)

    def _get_caught(self) -> None:
        self.status = Status.LOST

    def _ask_for_hint(self) -> None:
        if self.player in self.hint[:-1]:
            return  # The last hint still shows the way from here, so a held key is charged once.
        route = shortest_path(self.level, self.player, self.goals) or ()
        self.hint = route[: self.tuning.hint_steps + 1]
        self.hint_ends = self.ticks + self.tuning.hint_ticks
        self.hints += 1
