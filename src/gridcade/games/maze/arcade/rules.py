"""A run of mazes against one clock: each maze and gem adds time, and each bite or hint takes some.

The mazes are made in `layout.py`, played in `maze.py`, and listed in `tuning.py`.
"""

from dataclasses import replace

from gridcade.core.rng import Rng
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Input
from gridcade.games.maze.arcade.layout import lay_out
from gridcade.games.maze.arcade.maze import ArcadeMaze
from gridcade.games.maze.tuning import SECOND, Arcade, Tuning


class MazeRun:
    def __init__(self, setup: Setup, arcade: Arcade) -> None:
        self.seed, self.arcade = setup.seed, arcade
        self.tuning: Tuning = setup.tuning
        self.status = Status.PLAYING
        self.score = 0
        self.ticks_left = arcade.first_ticks
        self.mazes: list[ArcadeMaze] = []  # The last is being played.
        self.change = self.changed_at = 0  # The latest gain or loss of time, and when it came.
        self._resting = 0
        self._enter_next_maze()

    @property
    def maze(self) -> ArcadeMaze:
        return self.mazes[-1]

    @property
    def number(self) -> int:
        return len(self.mazes)

    @property
    def seconds_left(self) -> int:
        return -(-self.ticks_left // SECOND)

    def step(self, keys: Input) -> None:
        if self._resting:
            self._rest()
            return
        self._play(keys)
        if self.maze.status is Status.WON:
            self._escape()
        elif not self.ticks_left:
            self.status = self.maze.status = Status.LOST

    def vitals(self) -> tuple[int, ...]:
        return self.number, *self.maze.player, self.maze.steps, self.ticks_left

    def _play(self, keys: Input) -> None:
        maze, arcade = self.maze, self.arcade
        gems, bites, hints = maze.gems, maze.bites, maze.hints
        maze.step(keys)
        self.score += (maze.gems - gems) * arcade.gem_points
        gained = (maze.gems - gems) * arcade.gem_ticks
        lost = (maze.bites - bites) * arcade.bite_ticks + (maze.hints - hints) * arcade.hint_price
        if gained != lost:
            self._add_time(gained - lost)
        self.ticks_left = max(0, self.ticks_left - 1)

    def _add_time(self, ticks: int) -> None:
        self.ticks_left += ticks
        self.change, self.changed_at = ticks, self.maze.ticks

    def _escape(self) -> None:
        self.score += self.number * self.arcade.maze_points
        self._resting = self.arcade.rest_ticks
        if self.number == len(self.arcade.stages):
            self.score += self.seconds_left * self.arcade.second_points
            self.status = Status.WON

    def _rest(self) -> None:
        """The picture stands still, so the moment that the next maze takes to make goes unseen."""
        self.maze.was = self.maze.player
        self._resting -= 1
        if not self._resting:
            self._enter_next_maze()

    def _enter_next_maze(self) -> None:
        stage = self.arcade.stages[self.number]
        rng = Rng(self.seed).fork(f"maze {self.number + 1}")
        level, route = lay_out(stage, self.tuning, self.arcade, rng)
        setup = Setup(seed=self.seed, tuning=replace(self.tuning, fog=stage.fog), level=level)
        self.mazes.append(ArcadeMaze(setup, self.arcade))
        self._add_time(-(-len(route) * stage.pace // SECOND) * SECOND)  # Up to a whole second.
