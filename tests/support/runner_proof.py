"""A proof that no death is unavoidable, by trying every input in every state of the T-rex.

The course never depends on the player, so it can be run by itself and cut into approaches. An
approach lasts from when an obstacle is both in view and the next one, until it is behind the T-rex.
Working back from its last tick, a state is safe if some input leads to a safe state that touches
nothing. If every state is safe at its first tick, then the obstacle can be passed whatever the
player was doing when it appeared, and so can the one after it, and so on.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, product

from gridcade.core.geometry import Rect
from gridcade.engine.game import Setup
from gridcade.engine.input import Button, Input
from gridcade.games.runner.course import Course
from gridcade.games.runner.dino import Dino
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

States = frozenset[Dino]

# Space does just what Up does, and no other button does anything.
INPUTS = tuple(
    Input(pressed, frozenset(held))
    for pressed, held in product(
        [(), (Button.UP,), (Button.DOWN,), (Button.UP, Button.DOWN)], [(), (Button.DOWN,)]
    )
)


class Proof:
    """It remembers its steps, so one `Proof` checks many seeds quickly."""

    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.moves = _every_move(tuning)
        self.states = frozenset(self.moves)
        self._by_hitbox: dict[Rect, list[Dino]] = {}
        for dino in self.states:
            self._by_hitbox.setdefault(dino.hitbox(tuning), []).append(dino)
        self._left = min(box.x for box in self._by_hitbox)
        self._right = max(box.right for box in self._by_hitbox)
        self._hit_by, self._safe_before = cache(self._find_hit), cache(self._step_back)

    def first_unfair(self, seed: int, obstacles: int) -> int | None:
        """Which of a course's first obstacles, counting from 1, dooms some player, if any does."""
        course = Runner(Setup(seed=seed, tuning=self.tuning)).course
        for number in range(1, obstacles + 1):
            safe = self.states
            for boxes in reversed(list(self._approach(course))):
                safe = self._safe_before(safe, self._hit_by(boxes))
            if safe != self.states:
                return number
        return None

    def _approach(self, course: Course) -> Iterator[tuple[Rect, ...]]:
        """Run the course past one obstacle, giving what is within reach on each tick."""
        while not (ahead := [it for it in course.obstacles if it.right > self._left]):
            course.advance()
        while ahead[0].right > self._left:
            was_seen = ahead[0].left < self.tuning.field_width
            course.advance()
            near = tuple(b for b in course.boxes if b.right > self._left and b.x < self._right)
            if was_seen or near:
                yield near

    def _find_hit(self, boxes: tuple[Rect, ...]) -> States:
        groups = self._by_hitbox.values()
        hit = (alike for alike in groups if alike[0].touches(boxes, self.tuning))
        return frozenset(chain.from_iterable(hit))

    def _step_back(self, safe: States, hit: States) -> States:
        unhurt = safe - hit
        return frozenset(dino for dino, moves in self.moves.items() if moves & unhurt)


def _every_move(tuning: Tuning) -> dict[Dino, States]:
    """Every state that a player can get into, and those that can follow it."""
    moves: dict[Dino, States] = {}
    waiting = [Dino()]
    while waiting:
        if (dino := waiting.pop()) not in moves:
            moves[dino] = frozenset(dino.moved(keys, tuning) for keys in INPUTS)
            waiting += moves[dino]
    return moves
