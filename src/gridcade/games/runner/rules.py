"""The runner's rules: the T-rex stays where it is, the course comes at it, and one touch ends it.

The T-rex moves in `dino.py`, the obstacles in `course.py` or `arcade_course.py`, and every number
is in `tuning.py`.
"""

from gridcade.core.rng import Rng
from gridcade.engine.game import Setup, Status
from gridcade.engine.input import Input
from gridcade.games.runner.arcade_course import ArcadeCourse
from gridcade.games.runner.course import Course
from gridcade.games.runner.dino import Dino
from gridcade.games.runner.tuning import Tuning


class Runner:
    def __init__(self, setup: Setup) -> None:
        self.tuning: Tuning = setup.tuning or Tuning()
        rng, arcade = Rng(setup.seed).fork("course"), self.tuning.arcade
        self.course = ArcadeCourse(self.tuning, arcade, rng) if arcade else Course(self.tuning, rng)
        self.dino = self.dino_before = Dino()
        self.status = Status.PLAYING
        self.score = self.ticks = self.jumps = 0

    def step(self, keys: Input) -> None:
        self.ticks += 1
        self.dino_before, self.dino = self.dino, self.dino.moved(keys, self.tuning)
        if self.dino.altitude and not self.dino_before.altitude:
            self.jumps += 1
        self.course.advance()
        self.score = self.course.passed
        if self.dino.touches(self.course.boxes, self.tuning):
            self.status = Status.LOST

    def vitals(self) -> tuple[int, ...]:
        nearest = self.course.obstacles[0].box
        return self.dino.box(self.tuning).y, nearest.x, nearest.y
