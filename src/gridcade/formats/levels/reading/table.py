"""A level as CSV or TSV: 1 is wall and 0 is floor, and letters mark the ends."""

import csv
from collections.abc import Iterator
from functools import lru_cache

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.levels.reading.lines import ALPHABET, TextLine, unknown
from gridcade.formats.levels.reading.text import read_rows
from gridcade.formats.levels.tiles import Tiles

SEPARATORS = "\t;|,"  # The comma is last, since it may be a decimal comma.
ADVICE = "write 1 for wall, 0 for floor, S for the start and E for an exit"
UNKNOWN = "?"


def find_separator(lines: list[TextLine]) -> str | None:
    """What most lines have between their cells, if they are a table."""
    texts = [text.strip(" ") for _, text in lines if text.strip()]
    for separator in SEPARATORS:
        if 2 * sum(separator in text.strip() for text in texts) > len(texts):
            return separator
    # As NumPy saves an array. With no zeros, the spaces would themselves be the floor.
    if all(" " in text for text in texts) and any(" 0" in text for text in texts):
        return " "
    return None


def read_table(lines: list[TextLine], separator: str, path: FilePath) -> Tiles:
    rows: list[TextLine] = []
    first_column, started = 0, False
    for line, cells in _cells(lines, separator, path):
        if not started and _is_header(cells):
            first_column = int(_has_index(cells))
            continue
        text = "".join(map(_character, cells[first_column:]))
        if UNKNOWN in text:
            column = first_column + text.index(UNKNOWN)
            raise unknown(cells[column], line, column + 1, ADVICE, path)
        rows.append(TextLine(line.number, text))
        started = started or not rows[-1].is_blank
    if not started:
        raise FileError(path, f"there is no level in this table; {ADVICE}")
    _check_no_holes(rows, first_column, path)
    return read_rows(rows, path)


def _cells(
    lines: list[TextLine], separator: str, path: FilePath
) -> Iterator[tuple[TextLine, list[str]]]:
    for line in lines:
        try:
            [cells] = csv.reader([line.text], delimiter=separator, skipinitialspace=True)
        except csv.Error as error:
            raise FileError(path, f"this is no row of a table: {error}", line.number) from None
        yield line, cells


@lru_cache(maxsize=256)
def _character(cell: str) -> str:
    """A cell as one character of a text level."""
    cell = cell.strip() or " "
    if cell in ALPHABET:
        return cell
    try:
        return {0.0: "0", 1.0: "1"}.get(float(cell.replace(",", ".")), UNKNOWN)
    except ValueError:
        return UNKNOWN


def _is_header(cells: list[str]) -> bool:
    """Whether a row names the columns, or numbers them as pandas does."""
    names = [cell.strip() for cell in cells if cell.strip()]
    if len(names) > 2 and names in (_counting(0, len(names)), _counting(1, len(names))):
        return True
    characters = set(map(_character, names))
    named = UNKNOWN in characters and not characters & set("01#.")
    return named and len(set(names)) == len(names)


def _has_index(header: list[str]) -> bool:
    """Whether the first column holds the rows' numbers."""
    return header[:2] in (["", "0"], ["", "1"])


def _counting(first: int, count: int) -> list[str]:
    return [str(number) for number in range(first, first + count)]


def _check_no_holes(rows: list[TextLine], first_column: int, path: FilePath) -> None:
    """An empty cell is floor only in a table that has no zeros. Elsewhere it is a slip."""
    if not any("0" in text for _, text in rows):
        return
    margin = min(len(text) - len(text.lstrip()) for _, text in rows if text.strip())
    for number, text in rows:
        if (hole := text.rstrip().find(" ", margin)) >= 0:
            raise FileError(path, f"column {first_column + hole + 1} is empty; {ADVICE}", number)
