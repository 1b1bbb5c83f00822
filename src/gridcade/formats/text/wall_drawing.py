"""Mazes drawn with posts and walls, where n×m cells become (2n+1)×(2m+1) tiles.

+---+---+      #####
| S | E |      #S#E#
+   +   +  ->  #.#.#
|       |      #...#
+---+---+      #####
"""

import re
from itertools import pairwise

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.text.lines import SPELLINGS, TextLine, check_characters, to_tiles
from gridcade.formats.text.second_level import check_one_level
from gridcade.formats.tile_codes import TileCode, Tiles, check_size

POSTS = "+oO"
MARKS = SPELLINGS[TileCode.START] + SPELLINGS[TileCode.EXIT]
FLOOR = " .*"
ADVICE = (
    "draw posts with + or o, walls with - and |, the start with S and an exit with E;"
    " or give --solid '+-|' to read each character as a tile"
)


def is_wall_drawing(lines: list[TextLine]) -> bool:
    drawn = [line.text.strip() for line in lines if not line.is_blank]
    top = drawn[0]  # Posts that stand side by side are the tiles of a grid.
    return top[0] in POSTS and 2 * top[0] not in top and any("-" in text for text in drawn)


def read_wall_drawing(lines: list[TextLine], path: FilePath) -> Tiles:
    check_characters(lines, POSTS + "-|" + MARKS + FLOOR, ADVICE, path)
    check_one_level(lines, POSTS + "-|", path)
    drawn = _alternating(lines, path)
    posts = _post_columns(drawn, path)
    if len(drawn[-1].text.rstrip()) <= posts[-1]:
        raise FileError(path, "the bottom wall stops short of its last post", drawn[-1].number)
    check_size(2 * len(posts) - 1, len(drawn), path)
    # Tiles lie by turns on a post's column and on the stretch between two.
    edges = [edge for column in posts for edge in (column, column + 1)]
    rows = []
    for y, line in enumerate(drawn):
        if line.text[: edges[0]].strip() or line.text[edges[-1] :].strip():
            problem = "this line sticks out beyond the top wall; line it up"
            raise FileError(path, problem, line.number)
        walls = (POSTS + "-|", "-") if y % 2 == 0 else ("|", "")
        row = (_tile(line, *span, walls[x % 2], path) for x, span in enumerate(pairwise(edges)))
        rows.append(TextLine(line.number, "".join(row)))
    return to_tiles(rows, path)


def _alternating(lines: list[TextLine], path: FilePath) -> list[TextLine]:
    """A line of posts, a line of cells, and so on to a last line of posts."""
    drawn: list[TextLine] = []
    for above, line in pairwise([lines[0], *lines]):
        if line.is_blank:
            continue
        has_posts = any(post in line.text for post in POSTS)
        if has_posts and len(drawn) % 2 and above.is_blank:
            drawn.append(TextLine(line.number - 1, ""))  # A row of cells with no wall in it.
        if has_posts == bool(len(drawn) % 2):
            problem = "lines of posts and lines of cells should take turns, one of each"
            raise FileError(path, problem, line.number)
        drawn.append(line)
    if len(drawn) % 2 == 0 or len(drawn) == 1:
        raise FileError(path, "the drawing stops short of its bottom wall", drawn[-1].number)
    return drawn


def _post_columns(drawn: list[TextLine], path: FilePath) -> range:
    """Where posts stand. A long wall may leave some out, so the second line of posts helps."""
    top, second = ([m.start() for m in re.finditer(f"[{POSTS}]", drawn[y].text)] for y in (0, 2))
    if len(top) < 2:
        raise FileError(path, "the top wall needs a post at each end", drawn[0].number)
    pitch = min(b - a for a, b in pairwise(second if len(second) > len(top) else top))
    return range(top[0], top[-1] + 1, max(pitch, 2))


def _tile(line: TextLine, start: int, stop: int, walls: str, path: FilePath) -> str:
    """The text character for one stretch of a line, where `walls` are the strokes that fit."""
    drawn = line.text[start:stop].strip(FLOOR)
    if not drawn:
        return "."
    if not drawn.strip(walls):
        return "#"
    if len(drawn) == 1 and drawn in MARKS:
        return drawn
    column = line.text.index(drawn, start) + 1
    problem = f"column {column} has {drawn[:20]!r} out of place; line it up with the posts"
    raise FileError(path, problem, line.number)
