"""Drawings in box characters or underscores, redrawn with the posts and walls of `+--+`.

┌───┐       ___       +-+-+
│ ╷ │  or  |   |  ->  |   |
└─┴─┘      |_|_|      + + +
                      | | |
                      +-+-+
"""

import math
import re
import shlex
import unicodedata
from functools import cache
from itertools import pairwise

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.text.lines import TextLine, characters_in, check_characters
from gridcade.formats.text.second_level import check_one_level
from gridcade.formats.text.wall_drawing import FLOOR, MARKS

BOXES = "".join(map(chr, range(0x2500, 0x2580)))
ARMS = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R", "VERTICAL": "UD", "HORIZONTAL": "LR"}
ACROSS, UPRIGHT = frozenset("LR"), frozenset("UD")


def redrawn(lines: list[TextLine], path: FilePath) -> list[TextLine]:
    """The lines of such a drawing as posts and walls. Any others are left as they are."""
    rows = [TextLine(number, text.rstrip()) for number, text in lines if text.strip()]
    top = set(rows[0].text)
    if len(top & set(BOXES)) > 1:
        check_one_level(lines, BOXES, path)
        return _from_boxes(rows, path)
    if "_" in top and top <= set("_ .") and any("|" in text for _, text in rows):
        return _from_underscores(rows, path)
    return lines


@cache
def _arms(character: str) -> frozenset[str]:
    words = unicodedata.name(character).split() if character in BOXES else []
    return frozenset("".join(ARMS.get(word, "") for word in words))


def _from_boxes(rows: list[TextLine], path: FilePath) -> list[TextLine]:
    strokes = "".join(sorted(characters_in(rows) & set(BOXES)))
    advice = f"give --solid {shlex.quote(strokes)} to read each character as a tile"
    check_characters(rows, BOXES + MARKS + FLOOR, advice, path)
    width = max(len(text) for _, text in rows)
    rows = [TextLine(number, text.ljust(width)) for number, text in rows]
    turns = {x for _, text in rows for x, each in enumerate(text) if _arms(each) - ACROSS}
    turns |= {x for _, text in rows for x, each in enumerate(text) if len(_arms(each)) == 1}
    pitch = math.gcd(*(x - min(turns) for x in turns))
    if pitch < 2:
        raise FileError(path, f"its corners are not evenly spaced, as a maze's are; {advice}")
    posts = range(min(turns), width, pitch)

    def of_posts(row: TextLine) -> TextLine:
        drawn = ("+" if x in posts else "-" if _arms(c) else c for x, c in enumerate(row.text))
        return TextLine(row.number, "".join(drawn))

    def of_cells(row: TextLine) -> TextLine:
        return TextLine(row.number, re.sub(f"[{BOXES}]", "|", row.text))

    def between(upper: TextLine, lower: TextLine) -> TextLine:
        pairs = zip(upper.text, lower.text, strict=True)
        drawn = ("|" if "D" in _arms(a) and "U" in _arms(b) else " " for a, b in pairs)
        return TextLine(lower.number, "".join(drawn))

    if len(rows) % 2 and all(_arms(each) in (UPRIGHT, set()) for each in characters_in(rows[1::2])):
        return [of_cells(row) if y % 2 else of_posts(row) for y, row in enumerate(rows)]
    # Every line has posts, and the cells lie between the lines.
    for number, text in rows:
        if any(text[x] in MARKS for x in posts):
            raise FileError(path, "a letter stands on a corner of the walls; move it", number)
    below = (line for a, b in pairwise(rows) for line in (between(a, b), of_posts(b)))
    return [of_posts(rows[0]), *below]


def _from_underscores(rows: list[TextLine], path: FilePath) -> list[TextLine]:
    """Each line holds a row of cells, with the wall below them."""
    check_characters(rows, "_| .", "draw with _ and |, and give the ends as --from and --to", path)
    for number, text in rows[1:-1]:
        if "|" not in text:
            raise FileError(path, "this line has no side walls; is it a second level?", number)
    bars = {bar.start() for _, text in rows for bar in re.finditer(r"\|", text)}
    left, right = min(bars), max(bars)
    pitch = math.gcd(*(x - left for x in bars))
    if pitch < 2:
        raise FileError(path, "its | are not evenly spaced, as a maze's are; line them up")
    drawn = []
    for number, text in rows:
        padded = text[left:].ljust(right - left + 1)
        under = ("-" if each == "_" else " " for each in padded[: right - left + 1])
        posts = "".join(each if x % pitch else "+" for x, each in enumerate(under))
        drawn += [TextLine(number, re.sub("[^|]", " ", padded)), TextLine(number, posts)]
    return drawn[1:]
