"""A level as an array of rows, as JSON, Python, NumPy or C writes one.

Each row is a list of cells, which is read as a table's row, or a string, which is read as text.
"""

import re

from gridcade.core.errors import FileError
from gridcade.formats.decoding import OPENING_LENGTH
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.text.characters import read_text
from gridcade.formats.text.lines import MAX_LINE_LENGTH, TextLine
from gridcade.formats.text.table import read_table
from gridcade.formats.tile_codes import Tiles, check_size, too_large

STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
GAP = r"(?:[\s,]++|(?:#|//)[^\n]*+|/\*[^*]*+\*/)*+"
CELLS = rf"""(?:[^\[\](){{}}"']++|{STRING})*+"""
OPENING = re.compile(
    rf"""(?:^|[=:(])\s{{0,80}}[\[({{](?={GAP}(?:[\[({{]\s*[-\w"']|{STRING}\s*[,\]]))""", re.M
)
BARE_LISTS = r"""\[ *[-\w"'][^\[\]\n]*[, ][^\[\]\n]*\],?\s*\["""
BARE_STRINGS = rf"(?:{STRING},?[ \r]*\n[ \t]*){{2}}{STRING},?[ \r]*$"
BARE_ROWS = re.compile(rf"^[ \t]*+(?={BARE_LISTS}|{BARE_STRINGS})", re.M)
ROW = re.compile(rf"{GAP}(?:[\[({{](?P<cells>{CELLS})[\])}}]|(?P<text>{STRING}))")
CLOSING = re.compile(rf"{GAP}[\])}}]")


def find_array(text: str) -> re.Match[str] | None:
    """What comes before the first row."""
    found = (each.search(text, 0, OPENING_LENGTH) for each in (OPENING, BARE_ROWS))
    return min(filter(None, found), key=re.Match.start, default=None)


def read_array(text: str, opening: re.Match[str], solid: str | None, path: FilePath) -> Tiles:
    rows: list[TextLine] = []
    kinds = set()
    at = opening.end()
    number = 1 + text.count("\n", 0, at)
    while row := ROW.match(text, at):
        check_size(1, len(rows) + 1, path)
        if row.end() - at > MAX_LINE_LENGTH:
            raise too_large(path)
        if rows and opening.re is BARE_ROWS and text.count("\n", at, row.end()) > 1:
            rows.append(TextLine(number + 1, ""))  # It may part two levels.
        number += text.count("\n", at, row.end())
        at = row.end()
        kinds.add(row.lastgroup)
        drawn = row["text"][1:-1] if row["text"] else _with_commas(row["cells"])
        rows.append(TextLine(number, drawn))
    is_closed = CLOSING.match(text, at) if opening.re is OPENING else not text[at:].strip(", \r\n")
    if not is_closed or len(kinds) != 1 or all(row.is_blank for row in rows):
        problem = "the array breaks off here; write rows like [1, 0, 1] or '#.#', and close it"
        raise FileError(path, problem, number)
    if second := OPENING.search(text, at, at + OPENING_LENGTH):
        number += text.count("\n", at, second.end())
        raise FileError(path, "a second array starts here; keep only the level's", number)
    if "{" in text[: opening.start()]:
        remark(path, "read only its array of rows; give any ends as --from and --to")
    if (any if kinds == {"cells"} else all)("," in row.text for row in rows):
        return read_table(rows, ",", solid, path)
    return read_text([TextLine(n, text.strip('"')) for n, text in rows], solid, path)


def _with_commas(cells: str) -> str:
    cells = cells.replace("'", '"').replace("\n", " ").replace("\r", " ").strip().removesuffix(",")
    if '"' in cells:
        return ",".join(re.findall(r'"[^"]*"|[^\s,"]+', cells))
    return cells.replace(", ", ",") if "," in cells else ",".join(cells.split())
