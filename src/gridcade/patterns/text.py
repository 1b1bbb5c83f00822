"""The text form of a pattern, as people type it.

2              # the number of rows
30 0           # the start, x y
4 10 1000 1    # direction, steps, interval in ms, distance a step
down-left, 7, 500, 1
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from unicodedata import normalize

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Direction, Pos
from gridcade.core.text import quoted
from gridcade.patterns.lines import COMMENT_HINT, SEPARATORS, line_number, lines_of
from gridcade.patterns.pattern import LARGEST, MAX_ROWS, SMALLEST, Pattern, Row

_FIELD = re.compile(f"[^{SEPARATORS}]+")
# Nearly every row matches this, which leaves nothing about its numbers to check.
_USUAL_ROW = re.compile(r"([\w-]+)[ \t,;]+(\d{1,9})[ \t,;]+(\d{1,9})[ \t,;]+(-?\d{1,9})\s*")
_WHOLE = re.compile(r"[-+]?\d+")
_LONGEST_NUMBER = 20  # Characters. Python refuses to convert very long ones.
_FRACTIONAL = re.compile(r"[-+]?\d*[./]\d+")
_LONGEST_LINE = 10_000

_DIRECTIONS = {
    spelling: way for way in Direction for spelling in (str(way), way.name.replace("_", "").lower())
}
_BACKWARDS_HINT = "; to go backwards, make the distance negative"
_DIRECTION_HINT = "use 0 to 7, clockwise from up, or a name such as down-left"

# What each kind of line is called, the numbers on it, and an example.
_COUNT = ("the first line", ("number of rows",), "2")
_START = ("the start", ("x", "y"), "30 0")
_ROW = ("a row", ("direction", "steps", "interval", "distance"), "4 10 1000 1")


def parse_pattern(text: str, name: str = "pattern") -> Pattern:
    """Read a pattern. `name` is the file that an error names."""
    if "\0" in text:
        raise FileError(name, "it is not a text file; a pattern is plain text, or JSON")
    lines = lines_of(text)
    heading = list(islice(lines, 2))
    if not heading:
        raise FileError(name, "it is empty; a pattern begins with its number of rows")
    offset, line = heading[0]
    try:
        count = _count(line)
        if len(heading) < 2:
            raise GridcadeError("the start is missing; add a line with its x and y, like `30 0`")
        offset, line = heading[1]
        x, y = _fields(line, *_START)
        start = Pos(_number(x, "x"), _number(y, "y"))
        rows = []
        for offset, line in islice(lines, MAX_ROWS + 1):  # noqa: B007 - an error needs the offset
            rows.append(_row(line))
        offset, _ = heading[0]
        _check_count(count, len(rows))
    except GridcadeError as mistake:
        raise FileError(name, str(mistake), line_number(text, offset)) from None
    return Pattern(start, tuple(rows))


def format_pattern(pattern: Pattern) -> str:
    """Numbers and spaces only, which any program that knows the format can read."""
    lines = [(len(pattern.rows),), pattern.start, *pattern.rows]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def direction_name(direction: Direction) -> str:
    return direction.name.lower().replace("_", "-")


def row_fields(text: str) -> list[list[tuple[int, int]]]:
    """Where in `text` each of every row's four numbers begins and ends."""
    return [
        [field.span() for field in _FIELD.finditer(text, offset, offset + len(line))]
        for offset, line in islice(lines_of(text), 2, None)
    ]


def _count(line: str) -> int:
    [field] = _fields(line, *_COUNT)
    count = _number(field, "the number of rows", lowest=0)
    if count > MAX_ROWS:
        raise GridcadeError(f"{count:,} rows are more than the limit of {MAX_ROWS:,}")
    return count


def _check_count(count: int, found: int) -> None:
    if found > MAX_ROWS:
        raise GridcadeError(f"more rows follow than the limit of {MAX_ROWS:,}")
    if found != count:
        raise GridcadeError(
            f"the number of rows says {count} but the file has {found}; "
            f"change it to {found}, or {'remove' if found > count else 'add'} {abs(found - count)}"
        )


def _row(line: str) -> Row:
    if usual := _USUAL_ROW.fullmatch(line):
        way, steps, interval, distance = usual.groups()
        return Row(_direction(way), int(steps), int(interval), int(distance))
    direction, steps, interval, distance = _fields(line, *_ROW)
    return Row(
        _direction(direction),
        _number(steps, "steps", lowest=0, hint=_BACKWARDS_HINT),
        _number(interval, "the interval", lowest=0),
        _number(distance, "the distance"),
    )


def _fields(line: str, what: str, names: Sequence[str], example: str) -> list[str]:
    fields: list[str] = _FIELD.findall(line, 0, _LONGEST_LINE)
    if len(line) > _LONGEST_LINE:
        raise GridcadeError(f"this line is longer than the limit of {_LONGEST_LINE:,} characters")
    if len(fields) == len(names):
        return fields
    if len(fields) < len(names):
        cure = f"add the {' and '.join(names[len(fields) :])}"
    elif not all(_WHOLE.fullmatch(field) for field in fields[len(names) :]):
        cure = COMMENT_HINT
    elif len(names) == 1:
        cure = "add that line above this one"
    elif len(fields) == len(_ROW[1]):
        cure = "add the start above this row"
    else:
        cure = "write whole numbers with no comma or space inside them"
    raise GridcadeError(
        f"{what} holds {', '.join(names)} (like `{example}`), not {quoted(line.strip())}; {cure}"
    )


@lru_cache
def _direction(field: str) -> Direction:
    plain = re.sub(r"^\+?0*(?=\d)|(?<=[a-z])[-_]", "", normalize("NFKC", field).lower())
    if plain not in _DIRECTIONS:
        raise GridcadeError(f"{quoted(field)} is not a direction; {_DIRECTION_HINT}")
    return _DIRECTIONS[plain]


def _number(field: str, what: str, *, lowest: int = SMALLEST, hint: str = "") -> int:
    field = field.replace("−", "-")
    if not _WHOLE.fullmatch(field):
        fractional = _FRACTIONAL.fullmatch(field)
        cure = "round it, and write no point" if fractional else f"use digits, or {COMMENT_HINT}"
        raise GridcadeError(f"{what} must be a whole number, not {quoted(field)}; {cure}")
    number = int(field) if len(field) <= _LONGEST_NUMBER else LARGEST + 1
    if number < 0 == lowest:
        raise GridcadeError(f"{what} cannot be negative; write 0 or more, not {number}{hint}")
    if not lowest <= number <= LARGEST:
        raise GridcadeError(f"{what} must fit 32 bits: {lowest} to {LARGEST}, not {quoted(field)}")
    return number
