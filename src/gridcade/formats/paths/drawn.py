"""From a path that was drawn in an editor to a curve.

An editor knows shapes but not time. So our exports carry the curve's text as a property, and a
path that still has as many segments gets back its pauses, times and easings.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from math import inf

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import counted, quoted
from gridcade.formats.files import FilePath
from gridcade.patterns.curves.curve import Curve, check_segment_count
from gridcade.patterns.curves.parts import DEFAULT_SPEED, Easing, Kind, Part, checked_point
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.curves.shapes import TOUCHING
from gridcade.patterns.curves.text import format_curve, parse_curve
from gridcade.patterns.points import ahead_of, distance, offset

NAME = "curve"  # Of the path that is meant, among several.
SOURCE, DURATION, SPEED, UNIT = "gridcade_curve", "duration_ms", "speed", "unit_px"
PROPERTIES = (SOURCE, DURATION, SPEED, UNIT)
ROWS_PROPERTY = "intervals_ms"  # Only the export of a row pattern has it.
UNMOVED = 0.01  # Units. Editors round what they save.
MOST_NAMED = 6

Pieces = list[list[Segment]]  # For each part of a curve, the segments that an export draws.


def chosen(
    names: Sequence[Sequence[str]],
    drawing: Callable[[int], object],
    wanted: str | None,
    what: str,
    naming: str,
) -> int:
    """Which of a file's paths is meant. Each has some names, and `drawing` gives its geometry.

    `naming` tells how its editor gives one a name.
    """
    if not names:
        raise GridcadeError(f"there is no visible {what} in it to follow; draw one")
    name = (wanted or NAME).strip().lower()
    fitting = [n for n, own in enumerate(names) if name in (each.strip().lower() for each in own)]
    if not fitting and wanted is None:
        fitting = list(range(len(names)))
    if not fitting and name.isdecimal() and len(name) < 10 and 1 <= int(name) <= len(names):
        return int(name) - 1
    if len(fitting) == 1 or _are_one(fitting, drawing):
        return fitting[0]
    shown = [quoted(next(filter(None, own), "unnamed")) for own in names[:MOST_NAMED]]
    more = ", ..." if len(names) > MOST_NAMED else ""
    problem = f"it has {counted(len(names), 'path')} ({', '.join(shown)}{more})"
    if wanted is not None:
        problem += f", and {'several are' if fitting else 'none is'} named {quoted(wanted)}"
    raise GridcadeError(
        f"{problem}; give --path a name or a number from 1, or name one `{NAME}`: {naming}"
    )


def refuse_choice(wanted: str | None, path: FilePath) -> None:
    if wanted is not None:
        raise FileError(path, "this kind of file has no paths to choose from; leave out --path")


def drawn_curve(
    segments: Sequence[Segment],
    properties: Mapping[str, object],
    pieces_of: Callable[[Curve], Pieces],
    jumps: frozenset[int] = frozenset(),
) -> Curve:
    """`segments` are in the editor's pixels, and `jumps` tells which are gaps in its path."""
    check_segment_count(len(segments))
    unit, speed = _number(properties, UNIT) or 1, _number(properties, SPEED) or DEFAULT_SPEED
    segments = [each.mapped(lambda at: _in_units(at, unit)) for each in segments]
    curve = None
    if SOURCE in properties and SPEED not in properties:
        source = parse_curve(str(properties[SOURCE]).replace("|", "\n"), f"its {SOURCE}")
        curve = _restored(source, pieces_of(source), segments)
    if curve is None:
        moves = [(each, n in jumps) for n, each in enumerate(segments) if each.length > TOUCHING]
        if all(jump for _, jump in moves):
            raise GridcadeError("its path has no length; draw one of two or more points")
        parts = (_part(each, 0 if jump else None, speed) for each, jump in moves)
        curve = Curve(moves[0][0].start, tuple(parts))
    duration = _number(properties, DURATION)
    return curve if duration in (0, curve.duration_ms) else curve.lasting(duration)


def carried(curve: Curve) -> dict[str, str | int]:
    """The properties by which an export reads back."""
    return {DURATION: curve.duration_ms, SOURCE: " | ".join(format_curve(curve).splitlines())}


def drawn_pieces(curve: Curve) -> Pieces:
    """A pause draws nothing."""
    return [[each for each in part if each.length > TOUCHING] for part in curve.segments]


def refuse_rows(properties: Mapping[str, object], what: str) -> None:
    """Its units are not square, and it does not say how large they are."""
    if ROWS_PROPERTY in properties:
        raise GridcadeError(
            f"this is {what}, not a gridcade pattern; it was exported from rows, "
            "so give their .txt or .json"
        )


@contextmanager
def reading(path: FilePath, what: str) -> Iterator[None]:
    """Whatever is found wrong is reported with the file's name."""
    try:
        yield
    except GridcadeError as error:
        if isinstance(error, FileError) and error.path == path:
            raise
        raise FileError(path, str(error)) from None
    except RecursionError:
        raise FileError(path, f"this {what} is nested too deeply") from None
    except (ValueError, ArithmeticError) as error:
        raise FileError(path, f"this {what} is damaged: {str(error)[:200]}") from None


def _are_one(paths: list[int], drawing: Callable[[int], object]) -> bool:
    """Whether they are one path that is drawn a few times over, as for an outline."""
    try:
        return 0 < len(paths) <= MOST_NAMED and all(drawing(n) == drawing(paths[0]) for n in paths)
    except (GridcadeError, ValueError, ArithmeticError):  # Perhaps not the one that is meant.
        return False


def _restored(source: Curve, pieces: Pieces, segments: Sequence[Segment]) -> Curve | None:
    drawn = [each for part in pieces for each in part]
    if len(drawn) != len(segments):
        return None
    if drawn and distance(drawn[0].start, segments[0].start) > UNMOVED:
        gap = offset(drawn[0].start, segments[0].start)
        if all(map(_alike, (each.mapped(partial(ahead_of, way=gap)) for each in drawn), segments)):
            return source.shifted(*gap)  # It was moved as a whole.
    parts: list[Part] = []
    done = 0
    for part, exported in zip(source.parts, pieces, strict=True):
        found = segments[done : done + len(exported)]
        done += len(exported)
        parts += [part] if all(map(_alike, exported, found)) else _reshaped(part, found)
    moved = segments and distance(source.start, segments[0].start) > UNMOVED
    return Curve(segments[0].start if moved else source.start, tuple(parts))


def _reshaped(part: Part, segments: Sequence[Segment]) -> list[Part]:
    """A part for each segment, sharing the time. An easing cannot be shared."""
    length = sum(each.length for each in segments) or 1
    easing = part.easing if len(segments) == 1 else Easing.LINEAR
    return [
        replace(_part(each, part.ms and each.length / length * part.ms, part.speed), easing=easing)
        for each in segments
    ]


def _part(segment: Segment, ms: float | None, speed: float) -> Part:
    if segment.is_straight:
        return Part(Kind.LINE, (segment.end,), ms=ms, speed=speed)
    return Part(Kind.BEZIER, segment.points[1:], ms=ms, speed=speed)


def _alike(one: Segment, other: Segment) -> bool:
    return max(map(distance, one.points, other.points)) <= UNMOVED


def _in_units(point: Point, unit: float) -> Point:
    """Rounded, which hides the last digits of an editor's rotations and arcs."""
    x, y = checked_point((point[0] / unit, point[1] / unit))
    return round(x, 6) + 0.0, round(y, 6) + 0.0


def _number(properties: Mapping[str, object], name: str) -> float:
    """0 where it is not given."""
    text = str(properties.get(name, 0))
    with suppress(ValueError):
        if 0 <= float(text) < inf:
            return float(text)
    raise GridcadeError(f"its {name} must be a number above 0, not {quoted(text)}")
