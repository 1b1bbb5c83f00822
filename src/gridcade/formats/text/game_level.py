"""A level drawn for a user's game, which gives characters of its own a meaning."""

from collections.abc import Mapping, Sequence
from textwrap import dedent

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.files import FilePath
from gridcade.formats.text.lines import split_lines
from gridcade.levels.level import Level, Marker

MAX_SIDE = 501
WALL, FLOORS, START, EXIT = "#", " .", "S", "E"


def read_drawn_level(
    text: str, markers: Mapping[str, str | Sequence[str]], path: FilePath, walls: str = WALL
) -> Level:
    """A marker stands on floor, and a row that stops short goes on as floor."""
    rows = _rows(text, path)
    width = max(map(len, rows.values()))
    if max(width, len(rows)) > MAX_SIDE:
        raise FileError(path, f"larger than the limit of {MAX_SIDE} tiles a side")
    solid = np.zeros((len(rows), width), np.bool_)
    found: list[Marker] = []
    start, exits = None, []
    for y, (number, row) in enumerate(rows.items()):
        for x, character in enumerate(row):
            if character in walls:
                solid[y, x] = True
            elif character in markers:
                kinds = markers[character]
                kinds = [kinds] if isinstance(kinds, str) else kinds
                found += [Marker(kind, Pos(x, y)) for kind in kinds]
            elif character == START:
                if start:
                    raise FileError(path, f"there is a second start; keep one {START}", number)
                start = Pos(x, y)
            elif character == EXIT:
                exits.append(Pos(x, y))
            elif character not in FLOORS:
                known = " ".join(dict.fromkeys([*walls, *markers, ".", START, EXIT]))
                problem = f"{character!r} means nothing in this game, which knows {known} and space"
                raise FileError(path, problem, number)
    return Level(solid, start=start, exits=tuple(exits), markers=tuple(found))


def _rows(text: str, path: FilePath) -> dict[int, str]:
    """By line number, without their shared indent or the blank lines around them."""
    lines = dedent("\n".join(line.text.rstrip() for line in split_lines(text, path))).split("\n")
    rows = {number: line for number, line in enumerate(lines, 1) if line}
    if not rows:
        raise FileError(path, "it is empty")
    for number in range(min(rows), max(rows)):
        if number not in rows:
            problem = "an empty line parts the drawing; a file holds one level, and nothing else"
            raise FileError(path, problem, number)
    return rows
