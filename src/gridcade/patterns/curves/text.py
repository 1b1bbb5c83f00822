"""The text form of a curve, as people type it.

start 30 -4
line 30 12  600ms ease-out     # to x y
arc 22 12 270                  # round a centre x y, by degrees clockwise
speed 35                       # units a second, for the parts below that give no time
bezier 40 4  50 20  40 30      # two handles, and the end
pause 400ms
through 30 36  20 30  10 50    # smoothly through any number of points
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Point
from gridcade.core.text import counted, quoted
from gridcade.patterns.curves.curve import MAX_SEGMENTS, Curve, check_segment_count
from gridcade.patterns.curves.parts import (
    DEFAULT_SPEED,
    Easing,
    Kind,
    Part,
    checked_point,
    checked_speed,
)
from gridcade.patterns.lines import COMMENT_HINT, SEPARATORS, line_number, lines_of

START, SPEED = "start", "speed"
# For each word that begins a line: how many numbers follow, what they are, and an example.
_STATEMENTS = {
    START: (2, "x and y", "start 30 0"),
    SPEED: (1, "units a second", "speed 25"),
    Kind.LINE: (2, "the x and y of its end", "line 30 20 800ms"),
    Kind.ARC: (3, "the x and y of its centre, and degrees clockwise", "arc 20 20 180"),
    Kind.BEZIER: (6, "the x and y of two handles and of its end", "bezier 30 10 50 10 50 30"),
    Kind.THROUGH: (None, "the x and y of each point", "through 20 10 40 20 30 40"),
    Kind.PAUSE: (0, "one time", "pause 500ms"),
}
_EASINGS = {easing.replace("-", ""): easing for easing in Easing}
_SURELY_MS = 50  # A smaller number with no unit may well be seconds.
_MS_IN = {"ms": 1, "s": 1000}

_FIELD = re.compile(rf"[^{SEPARATORS}():=\[\]]+")
_NUMBER = re.compile(r"([-+−]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(m?s|°|deg)?", re.IGNORECASE)
# 1,5s, or 1,5 in a cell of a spreadsheet.
_DECIMAL_COMMA = re.compile(r'(?i)\s\d+,\d+ ?s\b|^\w+"?[;\t].*\d,\d|"-?\d+,\d+"')
_MOST_FIELDS = 2 * MAX_SEGMENTS + 8
_MOST_LINES = 3 * MAX_SEGMENTS
_TITLE_LINES = 5  # A curve is still known as one below so many lines that are not its own.


class Number(NamedTuple):
    """A number, and where it stands in the text. A time is in ms, and `scale` ms were a unit."""

    value: float
    span: tuple[int, int]
    scale: int = 1


@dataclass
class Statement:
    """What one line says."""

    word: str
    offset: int
    numbers: list[Number] = field(default_factory=list)
    time: Number | None = None
    easing: Easing | None = None

    @property
    def points(self) -> tuple[Point, ...]:
        values = [number.value for number in self.numbers]
        return tuple(zip(values[::2], values[1::2], strict=False))


def is_curve(text: str) -> bool:
    """Rows begin with a number, and a curve with one of its words."""
    for _, line in islice(lines_of(text), _TITLE_LINES):
        if line[0].isdigit():
            return False
        if (first := _FIELD.search(line)) and _plain(first[0]) in _STATEMENTS:
            return True
    return False


def parse_curve(text: str, name: str = "curve") -> Curve:
    """Read a curve. `name` is the file that an error names."""
    start, speed, segments = None, DEFAULT_SPEED, 0
    parts: list[Part] = []
    for said in statements(text, name):
        with _blaming(name, text, said.offset):
            if said.word == SPEED:
                speed = checked_speed(said.numbers[0].value)
            elif said.word == START and start is None:
                start = checked_point(said.points[0])
            elif said.word == START:
                raise GridcadeError("a curve has one start; to jump, write `line X Y 0ms`")
            elif start is None:
                raise GridcadeError("the start is missing; add a line like `start 30 0` above")
            else:
                parts.append(_part(said, speed))
                segments += parts[-1].segment_count
                check_segment_count(segments)
    if start is None:
        raise FileError(name, "the start is missing; add a line like `start 30 0`")
    try:
        return Curve(start, tuple(parts))
    except GridcadeError as error:
        raise FileError(name, str(error)) from None


def statements(text: str, name: str = "curve") -> Iterator[Statement]:
    for count, (offset, line) in enumerate(lines_of(text)):
        with _blaming(name, text, offset):
            if count == _MOST_LINES:
                raise GridcadeError(f"more lines follow than the limit of {_MOST_LINES:,}")
            said = _statement(text, offset, line)
        yield said


def format_curve(curve: Curve) -> str:
    lines, speed = [f"{START} {_pair(curve.start)}"], DEFAULT_SPEED
    for part in curve.parts:
        if part.ms is None and part.speed != speed:
            speed = part.speed
            lines.append(f"{SPEED} {speed:.12g}")
        fields = list(map(_pair, part.points))
        if part.kind is Kind.ARC:
            fields.append(numeral(part.degrees))
        if part.ms is not None or part.kind is Kind.PAUSE:
            fields.append(f"{numeral(part.ms or 0)}ms")
        if part.easing is not Easing.LINEAR:
            fields.append(part.easing)
        lines.append(f"{part.kind} {'  '.join(fields)}")
    return "\n".join(lines) + "\n"


def numeral(number: float, decimals: int = 6) -> str:
    return f"{number:z.{decimals}f}".rstrip("0").removesuffix(".")


def point_name(point: Point) -> str:
    """As a message or a caption gives it."""
    return ",".join(str(n) if isinstance(n, int) else numeral(n, 2) for n in point)


def _pair(point: Point) -> str:
    return " ".join(map(numeral, point))


@contextmanager
def _blaming(name: str, text: str, offset: int) -> Iterator[None]:
    try:
        yield
    except GridcadeError as error:
        raise FileError(name, str(error), line_number(text, offset)) from None


def _part(said: Statement, speed: float) -> Part:
    return Part(
        Kind(said.word),
        said.points,
        degrees=said.numbers[-1].value if said.word == Kind.ARC else 0,
        ms=said.time.value if said.time else None,
        speed=speed,
        easing=said.easing or Easing.LINEAR,
    )


def _statement(text: str, offset: int, line: str) -> Statement:
    fields = list(islice(_FIELD.finditer(text, offset, offset + len(line)), _MOST_FIELDS))
    said = Statement(_word(fields[0][0] if fields else line), offset)
    if len(fields) == _MOST_FIELDS:
        check_segment_count(_MOST_FIELDS)
    if _DECIMAL_COMMA.search(line):
        raise GridcadeError("a comma separates numbers; write a fraction with a point, like 1.5")
    for each in fields[1:]:
        _add_field(said, each)
    if said.word == Kind.PAUSE and said.numbers and not said.time:
        said.time = said.numbers.pop()  # Its one number can be nothing but a time.
        if 0 < (ms := said.time.value) < _SURELY_MS:
            raise GridcadeError(f"a time needs its unit; write {ms:g}s or {ms:g}ms")
    _check_numbers(said)
    return said


def _word(typed: str) -> str:
    if (word := _plain(typed)) in _STATEMENTS:
        return word
    cure = f"use {', '.join(_STATEMENTS)}, or {COMMENT_HINT}"
    if near := get_close_matches(word[:20], _STATEMENTS, 1):
        cure = f"did you mean {near[0]}?"
    raise GridcadeError(f"{quoted(typed)} begins no line of a curve; {cure}")


def _add_field(said: Statement, typed: re.Match[str]) -> None:
    if number := _NUMBER.fullmatch(typed[0]):
        span = typed.start(), typed.start() + number.end(1)
        said.numbers.append(Number(float(number[1].replace("−", "-")), span))
        word = (number[2] or "").lower()
    else:
        word = _plain(typed[0])
    if word in _MS_IN and said.numbers and not said.time:
        value, span, _ = said.numbers.pop()
        said.time = Number(round(value * _MS_IN[word], 6), span, _MS_IN[word])
    elif word in _EASINGS and not said.easing:
        said.easing = _EASINGS[word]
    elif word in _MS_IN or word in _EASINGS:
        raise GridcadeError("a part has one time, like 800ms, and one easing")
    elif not number or (word and said.word != Kind.ARC):
        raise GridcadeError(
            f"{quoted(typed[0])} is not a number, a time like 800ms or 1.5s, "
            f"or one of {', '.join(Easing)}"
        )


def _check_numbers(said: Statement) -> None:
    (wanted, meaning, example), found = _STATEMENTS[said.word], len(said.numbers)
    if wanted is None:
        wanted = max(2, found - found % 2)
    usage = f"`{said.word}` takes {meaning} (like `{example}`)"
    if said.word in (START, SPEED) and (said.time or said.easing or found != wanted):
        raise GridcadeError(f"{usage}, and nothing else")
    if said.word == Kind.PAUSE and (found or not said.time):
        raise GridcadeError(usage)
    if found != wanted:
        cure = "; a time needs its unit, ms or s" if found == wanted + 1 and not said.time else ""
        raise GridcadeError(f"{usage}, but this has {counted(found, 'number')}{cure}")


def _plain(word: str) -> str:
    """Without capitals, hyphens or the accent of Bézier."""
    return re.sub("[-_\u0301]", "", normalize("NFKD", word).lower())
