"""A maze as lines, on whatever grid: first where they lie, then how they are inked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import sqrt
from typing import NamedTuple

from gridcade.core.geometry import Point
from gridcade.drawing.shapes import Arc, Copies, Disc, Figure, Shape, Trace, Traces, moved
from gridcade.formats.pictures import inks
from gridcade.formats.pictures.marks import HEAT_RAMP, arrow, star

ARROW_REACH = 2.6  # From an opening to the far end of its arrow, in the arrow's radii.
BOLDER = 1.7


class End(NamedTuple):
    """A start or an exit: in a cell, or in the outer wall, which it leaves toward `out`."""

    at: Point
    out: Point | None = None


class Patch(NamedTuple):
    """A piece of floor, and its distance from the start. Below 0, it is left white."""

    outline: Trace
    steps: int


class Pens(NamedTuple):
    """The widths of lines, and the radii of marks."""

    wall: float
    way: float
    mark: float
    arrow: float

    @classmethod
    def for_screen(cls, passage: float) -> "Pens":
        return cls(max(1, passage / 9), max(1, passage / 4.5), passage * 0.3, passage / 3)

    @classmethod
    def for_paper(cls, passage: float) -> "Pens":
        """In points. Lines grow more slowly than passages: bold for a crayon, fine for a pencil."""
        root = sqrt(passage)
        wall = min(max(0.42 * root, passage / 15), passage / 8)
        way = min(0.85 * root, passage / 2.2)
        return cls(wall, way, min(2.2 * root, passage * 0.33), max(4, 1.4 * root))


@dataclass(frozen=True)
class Sketch:
    """Lengths are in cells. The walls lie between `corner` and `corner` plus the size."""

    corner: Point
    width: float
    height: float
    passage: float  # How wide one is.
    walls: Sequence[Trace]
    start: End | None
    exits: Sequence[End]
    way: Sequence[Trace] = ()
    floor: Sequence[Patch] = ()
    ground: Sequence[Trace] = ()  # What shows between passages, where they do not touch.
    shadows: Sequence[Trace] = ()
    pipes: Sequence[Copies] = ()  # More walls, with white floor between them.
    outline: Sequence[Sequence[Point]] = ()  # The edge of a shape, which is bolder than its walls.

    def shapes(self, cell: float, margin: Point, pens: Pens) -> Iterator[Shape]:
        """At `cell` pixels a cell, with the walls `margin` pixels from the left and the top."""
        left, top = margin[0] - self.corner[0] * cell, margin[1] - self.corner[1] * cell

        def place(point: Point) -> Point:
            return left + point[0] * cell, top + point[1] * cell

        def placed(traces: Traces) -> Traces:
            if isinstance(traces, Copies):
                scaled = [moved(trace, 0, 0, cell) for trace in traces.traces]
                return Copies(scaled, traces.places * cell + (left, top))
            return [moved(trace, left, top, cell) for trace in traces]

        for color, outlines in self._fills():  # The stroke hides the seams.
            yield Figure(placed(outlines), fill=color, stroke=color, stroke_width=pens.wall / 2)
        yield Figure(placed(self.way), stroke=inks.SOLUTION, stroke_width=pens.way)
        for walls in placed(self.walls), *map(placed, self.pipes):
            yield Figure(walls, stroke=inks.WALL, stroke_width=pens.wall)
        yield Figure(placed(self.outline), stroke=inks.WALL, stroke_width=BOLDER * pens.wall)
        yield from self._ends(place, pens)

    def _ends(self, place: Callable[[Point], Point], pens: Pens) -> Iterator[Shape]:
        for at, out in self.exits:
            if out:
                yield _arrow_outside(place(at), out, out, pens, inks.EXIT)
            elif pens.mark:
                yield star(place(at), pens.mark, inks.EXIT)
        if self.start:
            at, out = self.start
            if out:
                yield _arrow_outside(place(at), out, (-out[0], -out[1]), pens, inks.START)
            elif pens.mark:
                yield Disc(place(at), pens.mark, fill=inks.START)

    def _fills(self) -> Iterator[tuple[int, Traces]]:
        """Each colour with what it covers, from the bottom up."""
        yield inks.GROUND, self.ground
        distances = max((patch.steps for patch in self.floor), default=0) + 1
        heat: dict[int, list[Trace]] = {}
        for outline, steps in self.floor:
            if steps >= 0:
                heat.setdefault(HEAT_RAMP[steps * len(HEAT_RAMP) // distances], []).append(outline)
        yield from heat.items()
        yield inks.PAPER, [outline for outline, steps in self.floor if steps < 0]  # Holes too.
        for pipe in self.pipes:
            yield inks.PAPER, Copies([list(chain(*pipe.traces))], pipe.places)
        yield inks.SHADOW, self.shadows


def joined(pieces: Iterable[Trace]) -> list[Trace]:
    """Longer traces, in which each piece starts where the last one ends. They draw more cleanly."""
    starting: dict[tuple[int, int], list[Trace]] = {}
    for piece in pieces:
        starting.setdefault(_spot(piece[0], 0), []).append(piece)
    traces: list[Trace] = []
    for waiting in starting.values():
        while waiting:
            trace = list(waiting.pop())
            while following := starting.get(_spot(trace[-1], 1)):
                piece = following.pop()
                trace += piece if isinstance(piece[0], Arc) else piece[1:]
            traces.append(trace)
    return traces


def _spot(step: Point | Arc, share: int) -> tuple[int, int]:
    """Where a step starts (0) or ends (1), coarsely enough for two cells to agree on it."""
    x, y = step.at(share) if isinstance(step, Arc) else step
    return round(x * 1024), round(y * 1024)


def _arrow_outside(gap: Point, out: Point, heading: Point, pens: Pens, color: int) -> Shape:
    away = (ARROW_REACH - 1.2) * pens.arrow
    return arrow((gap[0] + out[0] * away, gap[1] + out[1] * away), heading, pens.arrow, color)
