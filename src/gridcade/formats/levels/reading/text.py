"""A level as text, one character a tile.

The hard part is that a space may be floor or may be nothing, since editors trim the ends of
lines and people indent what they paste. The outer wall tells which, where there is one.
"""

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.levels.reading.lines import (
    ALPHABET,
    LEGEND,
    WALLS,
    TextLine,
    check_characters,
    check_same_length,
    to_tiles,
)
from gridcade.formats.levels.tiles import Tiles


def read_text(lines: list[TextLine], path: FilePath) -> Tiles:
    check_characters(lines, "".join(ALPHABET), LEGEND, path)
    if _is_spaced_out(_trimmed(lines)):
        first = _indent(lines) % 2
        lines = [TextLine(number, text[first::2]) for number, text in lines]
    return read_rows(lines, path)


def read_rows(lines: list[TextLine], path: FilePath) -> Tiles:
    """The tiles in lines of known characters."""
    rows = _trimmed(lines)
    if not _has_spaces_for_floor(rows):
        check_same_length(rows, path)
    else:
        _check_right_side(lines, rows, path)
        rows = _with_open_rows(lines, rows, path)
    return to_tiles(rows, path)


def _indent(lines: list[TextLine]) -> int:
    return min(len(text) - len(text.lstrip()) for _, text in lines if text.strip())


def _trimmed(lines: list[TextLine]) -> list[TextLine]:
    """The lines that hold something, without their shared indent or trailing spaces."""
    indent = _indent(lines)
    return [TextLine(number, text[indent:].rstrip()) for number, text in lines if text.strip()]


def _is_spaced_out(rows: list[TextLine]) -> bool:
    """Whether a space follows every tile, as in `# # #`, to make tiles look square."""
    return len(rows) > 1 and not any(text[1::2].strip() for _, text in rows)


def _has_spaces_for_floor(rows: list[TextLine]) -> bool:
    space, dot, zero = (any(floor in text for _, text in rows) for floor in " .0")
    return space or not (dot or zero)


def _has_side_walls(rows: list[TextLine]) -> bool:
    width = max(len(text) for _, text in rows)
    walled = sum(len(text) == width and text[0] in WALLS and text[-1] in WALLS for _, text in rows)
    return 2 * walled > len(rows)


def _check_right_side(lines: list[TextLine], rows: list[TextLine], path: FilePath) -> None:
    """Refuse where floor that was trimmed or added cannot be told from floor that was meant."""
    drawn = [line.text for line in lines if not line.is_blank]
    if not _has_side_walls(rows):
        if len(set(map(len, drawn))) == 1 and all(text.endswith(" ") for text in drawn):
            problem = "the blank last column could be floor; fill it with dots, or delete it"
            raise FileError(path, problem)
    elif len(rows) > 1 and len(drawn[-1]) < len(drawn[-2].rstrip()):
        left_open = rows[-2].text[len(rows[-1].text) :].strip(WALLS)
        if left_open:
            problem = "the last row stops short, as if cut off; finish it, with dots for any floor"
            raise FileError(path, problem, rows[-1].number)


def _with_open_rows(lines: list[TextLine], rows: list[TextLine], path: FilePath) -> list[TextLine]:
    """The rows of a level whose floor is spaces, where a blank line or an indent may be floor."""
    walled, width = _has_side_walls(rows), max(len(text) for _, text in rows)
    if not walled:
        rows = [TextLine(line.number, line.text.rstrip()) for line in lines if not line.is_blank]
    found = list(rows)
    for line in lines:
        inside = rows[0].number < line.number < rows[-1].number
        if line.is_blank and len(line.text) >= width and (inside or not walled):
            found.append(TextLine(line.number, ""))
        elif line.is_blank and inside and not walled:
            problem = "this empty line could be a row of floor; fill it with dots, or delete it"
            raise FileError(path, problem, line.number)
    return sorted(found)
