"""The numbered lines of a level file, and the characters that may stand for its tiles."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.tile_codes import TileCode, Tiles, check_size, too_large
from gridcade.levels.level import MAX_SIDE

WALLS = "#%█1"
SPELLINGS = {
    TileCode.WALL: WALLS,
    TileCode.FLOOR: ". 0*",  # A marked solution is floor.
    TileCode.START: "SAPsap",
    TileCode.EXIT: "EGBFegbf",
}
ALPHABET = {character: tile for tile, spelling in SPELLINGS.items() for character in spelling}

MAX_LINES = 4 * MAX_SIDE  # Room for the largest level with an empty line after every row, and more.
MAX_LINE_LENGTH = 32 * MAX_SIDE  # Room for a row of numbers written out as 1.000000000000000000e+00


class TextLine(NamedTuple):
    number: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text or self.text.isspace()


def split_lines(text: str, path: FilePath) -> list[TextLine]:
    # Web pages and word processors turn a run of spaces into no-break spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    if text.count("\n") > MAX_LINES:
        raise too_large(path)
    lines = [TextLine(number, line) for number, line in enumerate(text.split("\n"), 1)]
    if any(len(line.text) > MAX_LINE_LENGTH for line in lines):
        raise too_large(path)
    return lines


def characters_in(lines: Iterable[TextLine]) -> set[str]:
    seen: dict[int, None] = {}
    for line in lines:  # Deleting what was seen is much quicker than looking at each character.
        seen |= dict.fromkeys(map(ord, line.text.translate(seen)))
    return set(map(chr, seen))


def to_tiles(
    rows: list[TextLine], path: FilePath, alphabet: dict[str, TileCode] = ALPHABET
) -> Tiles:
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
