"""Smoothing the steps out of a named mask's outline.

Each corner of the outline is drawn toward its two neighbours, a few times over, and takes the walls
that meet there with it. That shrinks the shape, so it is then swollen a little. No corner goes far,
and every cell keeps room for a pencil.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gridcade.core.geometry import Point
from gridcade.drawing.shapes import Arc, Trace
from gridcade.formats.pictures.sketch import End, Patch, Sketch
from gridcade.levels.grids.silhouettes import SILHOUETTES

PASSES = 10
FARTHEST_MOVE = 0.5  # Cells.
SWELL = 0.22
HAIR = 1e-6


def has_named_mask(recipe: Mapping[str, object]) -> bool:
    """A mask that someone drew may be meant to have steps."""
    return str(recipe.get("mask")) in SILHOUETTES


def smoothed(sketch: Sketch, outline: Iterable[tuple[Point, Point]]) -> Sketch:
    """`outline` is the cells' outer sides, open or not. Each runs clockwise round its cell."""
    sides = [(complex(*one), complex(*other)) for one, other in outline]
    gaps = [complex(*end.at) for end in (sketch.start, *sketch.exits) if end and end.out]
    doorposts = {
        corner
        for side in sides
        if any(abs(sum(side) / 2 - gap) < HAIR for gap in gaps)
        for corner in side
    }
    moves = {(old.real, old.imag): (new.real, new.imag) for old, new in _eased(sides, doorposts)}

    def moved(trace: Trace) -> Trace:
        return [step if isinstance(step, Arc) else moves.get(step, step) for step in trace]

    floor = [Patch(moved(patch.outline), patch.steps) for patch in sketch.floor]
    return replace(
        sketch,
        corner=(sketch.corner[0] - SWELL, sketch.corner[1] - SWELL),
        width=sketch.width + 2 * SWELL,
        height=sketch.height + 2 * SWELL,
        walls=list(map(moved, sketch.walls)),
        floor=floor,
        start=sketch.start and _swollen(sketch.start),
        exits=list(map(_swollen, sketch.exits)),
    )


def _swollen(end: End) -> End:
    (x, y), (dx, dy) = end.at, end.out or (0, 0)
    return End((x + SWELL * dx, y + SWELL * dy), end.out)


def _eased(
    sides: list[tuple[complex, complex]], doorposts: set[complex]
) -> Iterator[tuple[complex, complex]]:
    """Each corner, and where it goes. Points are complex numbers here, so that they add."""
    beside: dict[complex, list[complex]] = {}
    for one, other in sides:
        beside.setdefault(one, []).append(other)
        beside.setdefault(other, []).append(one)

    def is_straight(corner: complex) -> bool:
        return abs(sum(near - corner for near in beside[corner])) < HAIR

    def is_meant(corner: complex) -> bool:
        """Where two long walls meet, as at the foot of the house."""
        arms = [*beside[corner], *(2 * near - corner for near in beside[corner])]
        return not is_straight(corner) and all(arm in beside and is_straight(arm) for arm in arms)

    # Where the outline touches itself, a corner has four neighbours, and stays too.
    plain = [corner for corner in beside if len(beside[corner]) == 2]
    free = [corner for corner in plain if corner not in doorposts and not is_meant(corner)]
    at = {corner: corner for corner in beside}

    for _ in range(PASSES):
        between = {corner: sum(at[near] for near in beside[corner]) / 2 for corner in free}
        at |= {corner: _not_far(corner, (at[corner] + between[corner]) / 2) for corner in free}

    onward = dict.fromkeys(beside, 0j)
    for one, other in sides:
        for corner in one, other:
            onward[corner] += at[other] - at[one]
    for corner, heading in onward.items():
        outward = heading * -1j / max(abs(heading), HAIR)  # A quarter turn to the left.
        yield corner, at[corner] + SWELL * outward


def _not_far(corner: complex, goal: complex) -> complex:
    move = goal - corner
    return corner + move / max(1, abs(move) / FARTHEST_MOVE)
