"""A curve as short straight legs with their times, for programs that cannot work those out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridcade.core.geometry import Point, clamp
from gridcade.formats.paths.drawn import Pieces, drawn_pieces
from gridcade.patterns.curves.curve import MAX_SEGMENTS, Curve
from gridcade.patterns.curves.parts import Easing, Kind
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.pattern import Pattern

LEGS = {Kind.ARC: 6, Kind.THROUGH: 16}  # For each segment. These bend little in one.
MOST_LEGS = 32


class Keyframe(NamedTuple):
    ms: float
    at: Point


def keyframes(curve: Curve) -> list[Keyframe]:
    """The start, and the end of every leg. A pause is a leg of no length."""
    return [Keyframe(0, curve.start), *(frame for part in _by_part(curve) for frame in part)]


def progress_frames(curve: Curve) -> Iterator[tuple[float, float]]:
    """Times and the distance travelled by then, for a program that knows the shape itself."""
    yield 0, (before := 0.0)
    spans = zip(curve.parts, pairwise(curve.times), curve.part_lengths, strict=True)
    for part, (begins, ends), length in spans:
        count = 1 if part.easing is Easing.LINEAR else MOST_LEGS
        for share in (leg / count for leg in range(1, count + 1)):
            yield begins + (ends - begins) * share, before + length * part.easing.progress(share)
        before += length


def row_timing(pattern: Pattern) -> dict[str, list[int]]:
    """For a line with a point for the start and one for every row, pauses included.

    Point n is reached at `times_ms[n]`. A unit is a tile, and the points are in tiles' middles.
    """
    return {
        "times_ms": list(pattern.times),
        "steps": [row.steps for row in pattern.rows],
        "intervals_ms": [row.interval for row in pattern.rows],
    }


def legs(curve: Curve) -> Pieces:
    return [
        [Segment.straight(*ends) for ends in pairwise([start, *(frame.at for frame in frames)])]
        for start, frames in zip(curve.corners, _by_part(curve), strict=False)
    ]


def _by_part(curve: Curve) -> Iterator[list[Keyframe]]:
    # Few enough to read back.
    most = clamp(MAX_SEGMENTS // max(1, sum(map(len, curve.segments))), 1, MOST_LEGS)
    for index, (part, segments) in enumerate(zip(curve.parts, drawn_pieces(curve), strict=True)):
        (begins, ends), length = curve.times[index : index + 2], curve.part_lengths[index]
        frames, behind = [], 0.0
        for segment in segments:
            plain = segment.is_straight and part.easing is Easing.LINEAR
            count = 1 if plain else min(most, LEGS.get(part.kind, most))
            for along in (segment.length * leg / count for leg in range(1, count + 1)):
                ms = begins + (ends - begins) * part.easing.time_at((behind + along) / length)
                frames.append(Keyframe(ms, segment.point_at(along)))
            behind += segment.length
        yield [*frames[:-1], Keyframe(ends, curve.corners[index + 1])]
