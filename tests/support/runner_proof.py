"""A proof that no death is unavoidable, by trying every input in every state of the T-rex.

The course never depends on the player, so it can be run by itself and cut into approaches. An
approach lasts from when a hazard is both in view and the next one, until it is behind the T-rex.
Working back from its last tick, a state is safe if some input leads to a safe state that touches
nothing. If every state is safe at its first tick, then the hazard can be passed whatever the
player was doing when it appeared, and so can the one after it, and so on.

In a terminal without key releases the inputs are not free to choose: they are what the HoldGuesser
makes of bare presses. So there a state is the T-rex together with the guesser's memory.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from itertools import product

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.engine.controls import REPEAT_GAP_MS, Control, HoldGuesser
from gridcade.engine.game import Setup
from gridcade.engine.input import Button, Input
from gridcade.games.runner.dino import Dino
from gridcade.games.runner.rules import Runner
from gridcade.games.runner.tuning import Tuning

# A keyboard is a table. Each of its states has a row, with the input that each thing a player can
# do gives, and the state that it leaves.
Keyboard = list[list[tuple[Input, int]]]

# Space does just what Up does, and no other button does anything.
_CHOICES = (), (Button.UP,), (Button.DOWN,), (Button.UP, Button.DOWN)
WITH_RELEASES: Keyboard = [
    [(Input(pressed, frozenset(held)), 0) for pressed, held in product(_CHOICES, _CHOICES)]
]
TAPS = (), (Button.UP,), (Button.ACTION,), (Button.DOWN,)


def without_releases(controls: Sequence[Control], tick_ms: int) -> Keyboard:
    """What the real HoldGuesser makes of TAPS, in every state that they can bring it to."""
    guessers = [HoldGuesser(controls, tick_ms)]
    numbers = {_memory(guessers[0]): 0}
    table: Keyboard = []
    for guesser in guessers:
        table.append([])
        for tap in TAPS:
            twin = copy(guesser)
            vars(twin).update({name: copy(part) for name, part in vars(guesser).items()})
            keys = twin.guess(tap)
            if numbers.setdefault(_memory(twin), len(guessers)) == len(guessers):
                guessers.append(twin)
            table[-1].append((keys, numbers[_memory(twin)]))
    return table


def _memory(guesser: HoldGuesser) -> object:
    """All that bears on its guesses: what it holds, and whether a Down would be a repeat."""
    now = guesser._now
    held = [(button, until - now) for button, until in guesser._held_until.items() if until > now]
    since_down = now - guesser._last_seen.get(Button.DOWN, -REPEAT_GAP_MS)
    return *held, min(since_down, REPEAT_GAP_MS)


class Proof:
    """It remembers its steps, so one `Proof` checks many seeds quickly.

    States are numbered, and a set of them is a bit for each, packed into bytes.
    """

    def __init__(self, tuning: Tuning, keyboard: Keyboard = WITH_RELEASES) -> None:
        self.tuning = tuning
        self.states, moves = _every_move(tuning, keyboard)
        self._moves = np.array(moves).T.copy()
        hitboxes = [dino.hitbox(tuning) for dino, _ in self.states]
        numbers = {box: number for number, box in enumerate(dict.fromkeys(hitboxes))}
        self._hitboxes, self._hitbox_of = list(numbers), np.array([*map(numbers.get, hitboxes)])
        self._left = min(box.x for box in self._hitboxes)
        self._right = max(box.right for box in self._hitboxes)
        self._all = np.packbits(np.ones(len(self.states), bool)).tobytes()
        self._hit_by, self._safe_before = cache(self._find_hit), cache(self._step_back)

    def first_unfair(self, seed: int, hazards: int) -> int | None:
        """Which of a course's first hazards, counting from 1, dooms some player, if any does."""
        course = Runner(Setup(seed=seed, tuning=self.tuning)).course
        for number in range(1, hazards + 1):
            safe = self._all
            for boxes in reversed(list(self._approach(course))):
                safe = self._safe_before(safe, self._hit_by(boxes))
            if safe != self._all:
                return number
        return None

    def _approach(self, course) -> Iterator[tuple[Rect, ...]]:
        """Run the course past one hazard, giving what is within reach on each tick."""
        while not (ahead := [it for it in course.obstacles if it.right > self._left]):
            course.advance()
        first = last = ahead[0]
        for obstacle in ahead:  # Obstacles with no room between them are one hazard.
            if obstacle.left <= last.right < obstacle.right:
                last = obstacle
        while last.right > self._left:
            was_seen = first.left < self.tuning.field_width
            course.advance()
            near = [
                it for it in course.obstacles if it.left < self._right and it.right > self._left
            ]
            if was_seen or near:
                yield tuple([it.box for it in near])

    def _find_hit(self, boxes: tuple[Rect, ...]) -> bytes:
        """A byte for each hitbox."""
        return bytes(any(map(hitbox.overlaps, boxes)) for hitbox in self._hitboxes)

    def _step_back(self, safe: bytes, hit: bytes) -> bytes:
        was_safe = np.unpackbits(np.frombuffer(safe, np.uint8), count=len(self.states)).view(bool)
        unhurt = was_safe & ~np.frombuffer(hit, bool)[self._hitbox_of]
        return np.packbits(unhurt[self._moves].any(axis=0)).tobytes()


def _every_move(tuning: Tuning, keyboard: Keyboard) -> tuple[list[tuple[Dino, int]], list[list]]:
    """Every state that a player can get into, and for each the numbers of those that can follow."""
    moved = cache(lambda dino, keys: dino.moved(keys, tuning))
    states, moves = [(Dino(), 0)], []
    numbers = {states[0]: 0}
    for dino, row in states:
        moves.append([])
        for keys, next_row in keyboard[row]:
            state = moved(dino, keys), next_row
            if (number := numbers.setdefault(state, len(states))) == len(states):
                states.append(state)
            moves[-1].append(number)
    return states, moves
