"""Which tile suits a place, learnt from an example as a decision tree about the walls nearby."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.levels.level import Grid

# The steps to the places that may be asked about, each with how much we trust it to matter.
# They reach further down, since the face of a wall may be two tiles high.
STEPS = {
    **dict.fromkeys(((0, 1), (0, -1), (-1, 0), (1, 0)), 6),
    **dict.fromkeys(((-1, 1), (1, 1), (-1, -1), (1, -1), (0, 2)), 4),
    **dict.fromkeys(((-1, 2), (1, 2), (0, 3)), 3),
    **dict.fromkeys(((0, -2), (-2, 0), (2, 0), (-1, 3), (1, 3)), 2),
}
REACH = 3
# A question that is little trusted must put more places right, or it may only be a coincidence.
PLACES_TO_PUT_RIGHT = {6: 0.5, 4: 0.5, 3: 0.75, 2: 2.5}

Numbers = NDArray[np.int64]


class Question(NamedTuple):
    bit: int  # Of `surroundings`.
    if_floor: "Question | int"
    if_wall: "Question | int"


def surroundings(walls: Grid) -> Numbers:
    """For each place, a bit for whether each of `STEPS` is wall, and a last one for itself."""
    height, width = walls.shape
    padded, bits = np.pad(walls, REACH, mode="edge"), np.zeros(walls.shape, np.int64)
    for bit, (x, y) in enumerate([*STEPS, (0, 0)]):
        bits |= padded[REACH + y :, REACH + x :][:height, :width].astype(np.int64) << bit
    return bits


def learn(walls: Grid, tiles: Numbers) -> Question:
    """The first question is about the place itself, so that floor never looks like wall."""
    bits = surroundings(walls)
    return Question(len(STEPS), *(_grow(bits[each], tiles[each])[0] for each in (~walls, walls)))


def answers(tree: Question, walls: Grid) -> Numbers:
    def answer(bits: int) -> int:
        node: Question | int = tree
        while isinstance(node, Question):
            node = node.if_wall if bits >> node.bit & 1 else node.if_floor
        return node

    kinds, which = np.unique(surroundings(walls), return_inverse=True)
    return np.array([*map(answer, kinds.tolist())], np.int64)[which].reshape(walls.shape)


def _grow(bits: Numbers, tiles: Numbers) -> tuple[Question | int, float]:
    """With its cost: the places that it gets wrong, and something for each question."""
    counts = np.bincount(tiles)
    commonest, wrong = int(counts.argmax()), len(tiles) - int(counts.max())
    choices = []
    for bit, trust in enumerate(STEPS.values() if wrong else ()):
        if (is_wall := bits >> bit & 1 == 1).any() and not is_wall.all():
            gain = _purity(tiles[is_wall]) + _purity(tiles[~is_wall]) - _purity(tiles)
            choices.append((gain * trust, bit, trust))
    if not choices:
        return commonest, wrong
    _, bit, trust = max(choices, key=lambda choice: choice[0])
    is_wall = bits >> bit & 1 == 1
    (if_floor, one), (if_wall, other) = (_grow(bits[e], tiles[e]) for e in (~is_wall, is_wall))
    cost = one + other + PLACES_TO_PUT_RIGHT[trust]
    return (Question(bit, if_floor, if_wall), cost) if cost < wrong else (commonest, wrong)


def _purity(tiles: Numbers) -> float:
    """Gini's measure: how many would be right if each were guessed to be like one of the others."""
    return int((np.bincount(tiles) ** 2).sum()) / len(tiles)
