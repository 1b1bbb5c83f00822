"""A run: one game from its setup onward, with the inputs that it was given."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Generic

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.engine.canvas import Canvas
from gridcade.engine.game import G, GameSpec, Setup, Status
from gridcade.engine.input import Input


class Run(Generic[G]):
    def __init__(self, spec: GameSpec[G], setup: Setup) -> None:
        self.spec, self.setup = spec, setup
        self.game = spec.start(setup)
        self.ticks = 0
        self._check_outcome()

    @property
    def over(self) -> bool:
        return self.game.status is not Status.PLAYING

    def step(self, keys: Input) -> None:
        self.game.step(keys)
        self.ticks += 1
        self._check_outcome()

    def draw(self, canvas: Canvas) -> None:
        self.spec.draw(self.game, canvas)

    def bot(self) -> Iterator[Input]:
        """The game's bot, as a player of this run. If it runs out of ideas it does nothing."""
        if self.spec.bot is None:
            raise GridcadeError(f"{self.spec.name} has no bot; give its GameSpec one")
        moves = self.spec.bot(self.game)
        if not isinstance(moves, Iterable):
            raise GridcadeError("a bot is a generator: `yield` an Input for each tick, in a loop")
        return chain(map(_checked_move, moves), repeat(Input()))

    def play_by_bot(self, ticks: int) -> None:
        """Let the bot play until the game ends or `ticks` have passed."""
        bot = self.bot()
        while not self.over and self.ticks < ticks:
            self.step(next(bot))

    def _check_outcome(self) -> None:
        status, score = getattr(self.game, "status", None), getattr(self.game, "score", None)
        if not isinstance(status, Status):
            raise GridcadeError(f"a game's `status` is Status.PLAYING, WON or LOST, not {status!r}")
        if not isinstance(score, int | np.integer):
            raise GridcadeError(f"a game's `score` is a whole number, not {score!r}")


def _checked_move(move: object) -> Input:
    if not isinstance(move, Input):
        raise GridcadeError(f"a bot yields `press(...)` or `hold(...)`, not {move!r}")
    return move
