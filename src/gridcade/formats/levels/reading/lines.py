"""The numbered lines of a level file, and the characters that may stand for its tiles."""

import re
from typing import NamedTuple

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.levels.tiles import Tile, Tiles, check_size, too_large
from gridcade.levels.level import MAX_SIDE

WALLS = "#%█1"
SPELLINGS = {
    Tile.WALL: WALLS,
    Tile.FLOOR: ". 0*",  # A marked solution is floor.
    Tile.START: "SAPsap",
    Tile.EXIT: "EGBFegbf",
}
ALPHABET = {character: tile for tile, spelling in SPELLINGS.items() for character in spelling}
LEGEND = "write # % █ or 1 for wall, . 0 or a space for floor, S for the start and E for an exit"

MAX_LINES = 4 * MAX_SIDE  # Room for the largest level with an empty line after every row, and more.
MAX_LINE_LENGTH = 32 * MAX_SIDE  # Room for a row of numbers written out as 1.000000000000000000e+00
MAX_CAPTION_LENGTH = 500
SIZE = re.compile(r"(\d{1,5})(?:[\s,;xX]+(\d{1,5}))?[,;]*")
CELL = re.compile(r'[ "]*([01](\.0+)?|[#.])[ "]*')


class TextLine(NamedTuple):
    number: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


def split_lines(text: str, path: FilePath) -> list[TextLine]:
    # Web pages and word processors turn a run of spaces into no-break spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    if text.count("\n") > MAX_LINES:
        raise too_large(path)
    lines = [TextLine(number, line) for number, line in enumerate(text.split("\n"), 1)]
    if any(len(line.text) > MAX_LINE_LENGTH for line in lines):
        raise too_large(path)
    return lines


def without_captions(lines: list[TextLine]) -> list[TextLine]:
    """The lines without any title above the level or note below it, if that leaves a level."""
    rest = _after_caption(_after_caption(lines)[::-1])[::-1]
    return lines if all(line.is_blank for line in rest) else rest


def without_size(lines: list[TextLine]) -> list[TextLine]:
    """The lines without a first one that gives the size, since `10 10` could pass for tiles."""
    first, *rest = (TextLine(number, text.strip()) for number, text in lines if text.strip())
    if rest and (size := SIZE.fullmatch(first.text)):
        given = sorted(map(int, (size[1], size[2] or size[1])))
        widths = len(rest[0].text), len(re.split(r"[\s,;]+", rest[0].text))  # Tiles, or cells.
        if min(given) > 2 and any(given == sorted((width, len(rest))) for width in widths):
            return [line for line in lines if line.number > first.number]
    return lines


def to_tiles(rows: list[TextLine], path: FilePath, alphabet: dict[str, Tile] = ALPHABET) -> Tiles:
    """Rows of known characters as tile codes. Short rows are filled up with floor."""
    width = max(len(row.text) for row in rows)
    check_size(width, len(rows), path)
    codes = str.maketrans({character: tile.value for character, tile in alphabet.items()})
    tiles = np.zeros((len(rows), width), np.uint8)
    for y, row in enumerate(rows):
        tiles[y, : len(row.text)] = np.frombuffer(row.text.translate(codes).encode(), np.uint8)
    return tiles


def check_characters(lines: list[TextLine], known: str, advice: str, path: FilePath) -> None:
    stranger = re.compile(f"[^{re.escape(known)}]")
    for line in lines:
        if found := stranger.search(line.text.rstrip()):
            raise unknown(found[0], line, found.start() + 1, advice, path)


def check_same_length(rows: list[TextLine], path: FilePath) -> None:
    lengths = [len(row.text) for row in rows]
    usual = int(np.bincount(lengths).argmax())
    for row in rows:
        if len(row.text) != usual:
            problem = f"this row has {len(row.text)} tiles where others have {usual}"
            raise FileError(path, f"{problem}; make every row the same length", row.number)


def unknown(text: str, line: TextLine, column: int, advice: str, path: FilePath) -> FileError:
    if "\N{REPLACEMENT CHARACTER}" in text:
        return FileError(path, f"column {column} is not Unicode; save it as UTF-8", line.number)
    return FileError(path, f"column {column} has an unknown {text[:20]!r}; {advice}", line.number)


def _after_caption(lines: list[TextLine]) -> list[TextLine]:
    start = 0
    for index, line in enumerate(lines):
        if _is_caption(line.text):
            start = index + 1
        elif line.text.strip(" \t,;"):
            break
    return lines[start:]


def _is_caption(text: str) -> bool:
    """Whether a line is plainly words. One that might be a mistyped row is not."""
    if text.startswith("```"):  # The fence of a Markdown code block.
        return True
    if len(text) > MAX_CAPTION_LENGTH or _has_cells(text):
        return False
    letters = "".join(re.findall(r"\b[^\W\d_]{2,}\b", text)).lower()
    return len(set(letters) - set(ALPHABET)) >= 2 and len(letters) > sum(map(text.count, "#%█."))


def _has_cells(text: str) -> bool:
    """Whether it is a table's row, in which one cell may have become `#REF!` or the like."""
    cells, words = re.split("[,;|\t]", text), text.split()
    in_cells, in_words = (
        sum(bool(CELL.fullmatch(part)) for part in parts) for parts in (cells, words)
    )
    return in_cells >= 2 or 2 * in_words > len(words)
