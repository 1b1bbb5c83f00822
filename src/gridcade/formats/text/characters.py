"""A level as text, one character a tile.

The hard part is that a space may be floor or may be nothing, since editors trim the ends of
lines and people indent what they paste. The outer wall tells which, where there is one.
"""

import re
from collections import Counter
from unicodedata import east_asian_width

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.text.legend import ENDS, Names, find_legend
from gridcade.formats.text.lines import (
    WALLS,
    TextLine,
    characters_in,
    check_same_length,
    to_tiles,
    unknown,
)
from gridcade.formats.text.second_level import check_one_level
from gridcade.formats.tile_codes import TileCode, Tiles, check_size

NO_TILE = re.compile(r"[\0-\x1f\ufffd]")
# A wide space is floor, and the mark that asks for an emoji's colours is no tile.
NARROW = str.maketrans({"\N{IDEOGRAPHIC SPACE}": ".", "\N{VARIATION SELECTOR-16}": ""})


def read_text(lines: list[TextLine], solid: str | None, path: FilePath) -> Tiles:
    for number, text in lines:
        if found := NO_TILE.search(text.rstrip()):
            raise unknown(found[0], TextLine(number, text), found.end(), "delete it", path)
    typed = lines
    if _is_spaced_out(_trimmed(lines)):
        first = _indent(lines) % 2
        lines = [TextLine(number, text[first::2]) for number, text in lines]
    elif any(map(_is_wide, characters_in(lines))):
        lines = _narrowed(lines)
    return read_rows(lines, typed, solid, {}, path)


def read_rows(
    lines: list[TextLine], typed: list[TextLine], solid: str | None, names: Names, path: FilePath
) -> Tiles:
    """The tiles in lines that have one character for each."""
    rows = _trimmed(lines)
    check_size(max(len(text) for _, text in rows), len(rows), path)
    legend = find_legend(lines, typed, solid, names, path)
    walls = "".join(each for each, tile in legend.items() if tile == TileCode.WALL)
    check_one_level(lines, walls, path)
    if not _has_spaces_for_floor(rows, walls):
        check_same_length(rows, path)
    else:
        _check_right_side(lines, rows, walls, path)
        rows = _with_open_rows(lines, rows, walls, path)
    return to_tiles(rows, path, legend)


def _is_wide(character: str) -> bool:
    """Whether a terminal may give it two cells. `■` has two in East Asia, and one elsewhere."""
    return character not in WALLS and east_asian_width(character) in ("W", "F", "A")


def _narrowed(lines: list[TextLine]) -> list[TextLine]:
    """Among wide characters two spaces are one tile, if that lines the rows up."""
    lines = [TextLine(n, text.translate(NARROW)) for n, text in lines]
    halved = [TextLine(n, re.sub(" +", lambda run: run[0][1::2], text)) for n, text in lines]
    before, after = (Counter(len(text) for _, text in _trimmed(each)) for each in (lines, halved))
    return halved if after[max(after)] > before[max(before)] else lines


def _indent(lines: list[TextLine]) -> int:
    return min(len(text) - len(text.lstrip()) for _, text in lines if text.strip())


def _trimmed(lines: list[TextLine]) -> list[TextLine]:
    """The lines that hold something, without their shared indent or trailing spaces."""
    indent = _indent(lines)
    return [TextLine(number, text[indent:].rstrip()) for number, text in lines if text.strip()]


def _is_spaced_out(rows: list[TextLine]) -> bool:
    """Whether a space follows every tile, as in `# # #`, to make tiles look square."""
    return len(rows) > 1 and not any(text[1::2].strip() for _, text in rows)


def _has_spaces_for_floor(rows: list[TextLine], walls: str) -> bool:
    floors = characters_in(rows) - set(walls) - ENDS - {"*"}
    return " " in floors or not floors


def _has_side_walls(rows: list[TextLine], walls: str) -> bool:
    width = max(len(text) for _, text in rows)
    walled = sum(len(text) == width and text[0] in walls and text[-1] in walls for _, text in rows)
    return 2 * walled > len(rows)


def _check_right_side(
    lines: list[TextLine], rows: list[TextLine], walls: str, path: FilePath
) -> None:
    """Refuse where floor that was trimmed or added cannot be told from floor that was meant."""
    drawn = [line.text for line in lines if not line.is_blank]
    if not _has_side_walls(rows, walls):
        if len(set(map(len, drawn))) == 1 and all(text.endswith(" ") for text in drawn):
            problem = "the blank last column could be floor; fill it with dots, or delete it"
            raise FileError(path, problem)
    elif len(rows) > 1 and len(drawn[-1]) < len(drawn[-2].rstrip()):
        left_open = rows[-2].text[len(rows[-1].text) :].strip(walls)
        if left_open:
            problem = "the last row stops short, as if cut off; finish it, with dots for any floor"
            raise FileError(path, problem, rows[-1].number)


def _with_open_rows(
    lines: list[TextLine], rows: list[TextLine], walls: str, path: FilePath
) -> list[TextLine]:
    """The rows of a level whose floor is spaces, where a blank line or an indent may be floor."""
    walled, width = _has_side_walls(rows, walls), max(len(text) for _, text in rows)
    indent = _indent(lines) if walled else 0
    drawn = [index for index, line in enumerate(lines) if not line.is_blank]
    found = []
    for index, line in enumerate(lines):
        inside = drawn[0] < index < drawn[-1]
        if not line.is_blank or (len(line.text) >= width and (inside or not walled)):
            found.append(TextLine(line.number, line.text[indent:].rstrip()))
        elif inside and not walled:
            problem = "this empty line could be a row of floor; fill it with dots, or delete it"
            raise FileError(path, problem, line.number)
    return found
