"""Putting an edited curve's numbers into its text or a later version, and changing nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from gridcade.core.geometry import Point
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.parts import Kind, Part
from gridcade.patterns.curves.text import SPEED, Statement, numeral, statements

T = TypeVar("T")
Replacement = tuple[tuple[int, int], str]  # A span of the text, and what takes its place.


def same_parts(one: Curve, other: Curve) -> bool:
    """Whether they have the same parts with as many points, so that edits of one fit the other."""
    first, second = ([(p.kind, len(p.points)) for p in each.parts] for each in (one, other))
    return first == second


def merged_curve(saved: Curve, mine: Curve, theirs: Curve) -> Curve:
    """Theirs, with each point and time that I have changed. All three have the same parts."""
    parts = map(_merged_part, saved.parts, mine.parts, theirs.parts)
    return Curve(_newer(saved.start, mine.start, theirs.start), tuple(parts))


def _merged_part(saved: Part, mine: Part, theirs: Part) -> Part:
    points = tuple(map(_newer, saved.points, mine.points, theirs.points))
    return replace(theirs, points=points, ms=_newer(saved.ms, mine.ms, theirs.ms))


def _newer(saved: T, mine: T, theirs: T) -> T:
    return theirs if mine == saved else mine


def rewritten(text: str, curve: Curve) -> str:
    """`text` with the points and times of `curve`, which has the same parts."""
    pieces: list[str] = []
    done = 0
    for (start, end), new in sorted(_changes(text, curve)):
        pieces += text[done:start], new
        done = end
    return "".join(pieces) + text[done:]


def _changes(text: str, curve: Curve) -> Iterator[Replacement]:
    start, *others = (said for said in statements(text) if said.word != SPEED)
    yield from _moves(start, (curve.start,))
    for said, part in zip(others, curve.parts, strict=True):
        yield from _moves(said, part.points)
        if part.kind is Kind.ARC and said.numbers[-1].value != part.degrees:
            yield said.numbers[-1].span, numeral(part.degrees)
        if part.ms is not None and not said.time:
            _, end = said.numbers[-1].span
            while text[end : end + 1] in set(')]"°deg'):  # What closes the last number stays on it.
                end += 1
            yield (end, end), f"  {numeral(part.ms)}ms"
        elif part.ms is not None and said.time and said.time.value != part.ms:
            yield said.time.span, numeral(part.ms / said.time.scale, 9)


def _moves(said: Statement, points: tuple[Point, ...]) -> Iterator[Replacement]:
    values = (value for point in points for value in point)
    for number, value in zip(said.numbers, values, strict=False):
        if number.value != value:
            yield number.span, numeral(value)
