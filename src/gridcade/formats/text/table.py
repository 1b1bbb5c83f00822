"""A level as CSV or TSV. Each cell becomes one character, and the rows are then read as text."""

import csv
import re
from collections import Counter

from gridcade.core.errors import FileError
from gridcade.formats.decoding import NOT_UNICODE, UNREADABLE
from gridcade.formats.files import FilePath
from gridcade.formats.text.characters import read_rows
from gridcade.formats.text.lines import ALPHABET, TextLine
from gridcade.formats.tile_codes import Tiles, check_size

SEPARATORS = "\t;|,"  # The comma is last, since it may be a decimal comma.
ADVICE = "write 1 for wall, 0 for floor, S for the start and E for an exit"
NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
TRUTHS = {"true": "1", "false": "0"}
FIRST_STAND_IN = 0xE000  # Unicode's private use area.
MAX_KINDS = 4096


class Characters(dict[str, str]):
    """One character for each cell. A longer cell, such as `-1`, gets one to stand in for it."""

    def __init__(self, path: FilePath) -> None:
        super().__init__()
        self._path = path
        self.stand_ins: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        if len(self) > MAX_KINDS:
            raise FileError(self._path, f"it has over {MAX_KINDS:,} kinds of cell; {ADVICE}")
        name = _name(cell)
        if len(name) > 1:
            name = self.stand_ins.setdefault(name, chr(FIRST_STAND_IN + len(self.stand_ins)))
        self[cell] = name
        return name


def find_separator(lines: list[TextLine]) -> str | None:
    """What most lines have between their cells, if they are a table."""
    texts = [text.strip(" ") for _, text in lines if text.strip()]
    for separator in SEPARATORS:
        if 2 * sum(separator in text.strip() for text in texts) > len(texts):
            return separator
    # As NumPy saves an array. With no zeros, or with runs of them, the spaces are the floor.
    if all(" " in text for text in texts) and any(" 0" in text for text in texts):
        rows = [text.split() for text in texts[:100]]
        [(_, alike)] = Counter(map(len, rows)).most_common(1)
        has_runs = any(re.fullmatch(r"0\d+|(\D)\1+", cell) for cell in set().union(*rows))
        return " " if 2 * alike >= len(rows) and not has_runs else None
    return None


def read_table(lines: list[TextLine], separator: str, solid: str | None, path: FilePath) -> Tiles:
    rows: list[TextLine] = []
    characters = Characters(path)
    first_column, started = 0, False
    for line in lines:
        if started and not first_column and (plain := _plain_row(line.text, separator)):
            rows.append(TextLine(line.number, plain))
            continue
        cells = _cells(line, separator, path)
        if not started and _is_header(cells):
            first_column = int(_has_index(cells))
            continue
        check_size(len(cells) // 2, 1, path)  # Leaves room for spare cells.
        text = "".join(map(characters.__getitem__, cells[first_column:]))
        rows.append(TextLine(line.number, text))
        started = started or not rows[-1].is_blank
    if not started:
        raise FileError(path, f"there is no level in this table; {ADVICE}")
    if not (solid and "0" in solid):
        _check_no_holes(rows, first_column, path)
    read = {row.number for row in rows}
    for number, text in lines:
        if number in read and UNREADABLE in text:
            raise FileError(path, NOT_UNICODE, number)
    names = {character: name for name, character in characters.stand_ins.items()}
    return read_rows(rows, rows, solid, names, path)


def _plain_row(text: str, separator: str) -> str | None:
    """The cells of a row that has one character in each. It spares a large table the parser."""
    cells, between = text[::2], text[1::2]
    is_plain = between == separator * len(between) and separator not in cells and '"' not in cells
    return cells if is_plain and len(text) % 2 else None


def _cells(line: TextLine, separator: str, path: FilePath) -> list[str]:
    try:
        [cells] = csv.reader([line.text], delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise FileError(path, f"this is no row of a table: {error}", line.number) from None
    return cells


def _name(cell: str) -> str:
    """A cell in its plainest spelling: `1.0` and `TRUE` are `1`."""
    cell = cell.strip() or " "
    if NUMBER.fullmatch(cell):
        return f"{float(cell.replace(',', '.')) + 0:.12g}"
    return TRUTHS.get(cell.lower(), cell)


def _is_header(cells: list[str]) -> bool:
    """Whether a row names the columns, or numbers them as pandas does."""
    names = [cell.strip() for cell in cells if cell.strip()]
    numbers = [str(number) for number in range(len(names) + 1)]
    if len(names) > 2 and names in (numbers[:-1], numbers[1:]):
        return True
    tiles = set(map(_name, names))
    named = tiles - set(ALPHABET) and not tiles & set("01#.") and not all(map(str.isdigit, tiles))
    return bool(named) and len(set(names)) == len(names)


def _has_index(header: list[str]) -> bool:
    """Whether the first column holds the rows' numbers, as pandas and R write them."""
    names = [name.strip().upper() for name in header[:2]]
    return names in (["", "0"], ["", "1"], ["", "V1"], ["", "X1"])


def _check_no_holes(rows: list[TextLine], first_column: int, path: FilePath) -> None:
    """An empty cell is floor only in a table that has no zeros. Elsewhere it is a slip."""
    if not any("0" in text for _, text in rows):
        return
    margin = min(len(text) - len(text.lstrip()) for _, text in rows if text.strip())
    for number, text in rows:
        if (hole := text.rstrip().find(" ", margin)) >= 0:
            raise FileError(path, f"column {first_column + hole + 1} is empty; {ADVICE}", number)
