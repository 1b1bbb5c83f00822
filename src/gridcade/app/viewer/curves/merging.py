"""Carrying the viewer's changes over to a curve whose file has been saved meanwhile."""

from dataclasses import replace
from typing import TypeVar

from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.parts import Part
from gridcade.patterns.curves.rewriting import same_parts

T = TypeVar("T")


def merged_curve(saved: Curve, mine: Curve, theirs: Curve) -> Curve | None:
    """Theirs, with each point and time that I have changed. None if its parts are others now."""
    if not same_parts(saved, theirs):
        return None
    parts = map(_merged_part, saved.parts, mine.parts, theirs.parts)
    return Curve(_newer(saved.start, mine.start, theirs.start), tuple(parts))


def _merged_part(saved: Part, mine: Part, theirs: Part) -> Part:
    points = tuple(map(_newer, saved.points, mine.points, theirs.points))
    return replace(theirs, points=points, ms=_newer(saved.ms, mine.ms, theirs.ms))


def _newer(saved: T, mine: T, theirs: T) -> T:
    return theirs if mine == saved else mine
