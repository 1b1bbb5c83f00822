"""What the characters of a grid stand for.

`--solid` says which are wall. Without it they are the usual ones or, in a grid that has none of
those, the character of the outer wall.
"""

import shlex
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.formats.hints import remark
from gridcade.formats.text.lines import ALPHABET, SPELLINGS, WALLS, TextLine, characters_in, unknown
from gridcade.formats.tile_codes import TileCode

USUAL = "write # % █ or 1 for wall, . 0 or a space for floor, S for the start and E for an exit"
FLOORS = set(SPELLINGS[TileCode.FLOOR])
ENDS = set(SPELLINGS[TileCode.START] + SPELLINGS[TileCode.EXIT])
PLAIN_SHARE = 0.75  # So much of the border is one character, if that is the outer wall.
GLANCE = 100  # So many rows and columns are enough to base advice on.

Legend = dict[str, TileCode]
Names = Mapping[str, str]  # The table's cell that a character stands in for, such as `-1`.


def find_legend(
    lines: list[TextLine], typed: list[TextLine], solid: str | None, names: Names, path: FilePath
) -> Legend:
    """`typed` are the lines as the file has them, for the column of a mistake."""
    rows = [TextLine(number, text.strip()) for number, text in lines if text.strip()]
    used = characters_in(rows)
    if solid:
        return _given(rows, used, solid, names, path)
    outer, is_plain = _outer_wall(rows)
    others = used - ENDS - {outer}
    flag = _flag(outer, names)
    if is_plain and outer not in WALLS and _are_floor(others, outer):
        remark(path, f"took {names.get(outer, outer)!r} for wall, as the outer wall is made of it")
        return _with_walls(used, {outer})
    if strangers := used - set(ALPHABET):
        if is_plain and len(strangers) > 1:
            strangers.discard(outer)  # The other one is what stands in the way.
        line = next(line for line in typed if not strangers.isdisjoint(line.text))
        column = min(line.text.index(each) for each in strangers if each in line.text)
        likely = _flag(_likely_walls(outer, is_plain, used, rows), names)
        advice = f"say what is wall, as with {likely}, or {USUAL}"
        stranger = line.text[column]
        raise unknown(names.get(stranger, stranger), line, column + 1, advice, path)
    if used.isdisjoint(WALLS) and len(used & FLOORS) > 1 and not _is_solved_field(rows, used):
        likely = _flag(next(each for each in "*0." if each in used), names)
        raise FileError(path, f"nothing in it is a usual wall; say what is, as with {likely}")
    if is_plain and outer in "0*" and others and _is_thin(outer, rows):
        remark(path, f"took the {outer!r} round its edge for floor; if that is wall, give {flag}")
    return ALPHABET


def _given(
    rows: list[TextLine], used: set[str], solid: str, names: Names, path: FilePath
) -> Legend:
    stand_ins = {name: character for character, name in names.items()}
    pieces = solid.split(",") if names and solid != "," else [solid]
    walls = {each for piece in pieces for each in stand_ins.get(piece.strip(), piece)}
    if used.isdisjoint(walls):
        likely = _flag(_likely_walls(*_outer_wall(rows), used, rows), names)
        raise FileError(path, f"it has no {solid!r} to be wall; try {likely}")
    legend = _with_walls(used, walls)
    starts = [each for each in used if legend[each] == TileCode.START]
    if sum(text.count(each) for each in starts for _, text in rows) > 1:
        # They are pits or apples, then, and no edit of the file should be needed to read it.
        keep = "S" if sum(text.count("S") for _, text in rows) == 1 else ""
        legend |= {each: TileCode.FLOOR for each in starts if each != keep}
        remark(path, f"several letters could be the start; took {keep or 'none'}")
    return legend


def _with_walls(used: set[str], walls: set[str]) -> Legend:
    legend = {each: ALPHABET[each] if each in ENDS else TileCode.FLOOR for each in used | {" "}}
    return legend | dict.fromkeys(walls, TileCode.WALL)


def _outer_wall(rows: list[TextLine]) -> tuple[str, bool]:
    """The commonest character round the edge, and whether it plainly is a wall."""
    sides = "".join(text[0] + text[-1] for _, text in rows[1:-1])
    border = rows[0].text + sides + rows[-1].text
    [(outer, count)] = Counter(border.replace(" ", "")).most_common(1)
    encloses = min(len(rows), len(rows[0].text)) > 2
    return outer, encloses and count >= PLAIN_SHARE * len(border)


def _are_floor(others: set[str], outer: str) -> bool:
    """Whether what an outer wall holds is all usual floor, or one character that is no wall."""
    if outer in FLOORS:  # In a field of dots, one odd character is an obstacle.
        return bool(others) and others <= FLOORS - {"*"}
    return others <= FLOORS or (len(others) == 1 and others.isdisjoint("#%█"))


def _likely_walls(outer: str, is_plain: bool, used: set[str], rows: list[TextLine]) -> str:
    if is_plain and outer not in FLOORS:
        return outer
    if usual := [each for each in WALLS if each in used]:
        return usual[0]
    return max(
        sorted(used - FLOORS - ENDS) or outer,
        key=lambda each: (each in "Xx*■", sum(text.count(each) for _, text in rows[:GLANCE])),
    )


def _is_thin(outer: str, rows: list[TextLine]) -> bool:
    """Whether the character lies in lines, as walls do, and nowhere in a patch of open ground."""
    return not any(
        upper.text[x : x + 2] == lower.text[x : x + 2] == 2 * outer
        for upper, lower in pairwise(rows[:GLANCE])
        for x in range(GLANCE)
    )


def _is_solved_field(rows: list[TextLine], used: set[str]) -> bool:
    """Whether the stars are just a way from start to exit over open ground, as we write one."""
    if not {"S", "E", "*"} <= used or len(used & FLOORS) > 2:
        return False
    [(x, y), *_], exits = (
        [(text.index(end), y) for y, (_, text) in enumerate(rows) if end in text] for end in "SE"
    )
    stars = sum(text.count("*") for _, text in rows)
    steps = [(abs(x - to_x), abs(y - to_y)) for to_x, to_y in exits]
    return any(stars + 1 in (sum(step), max(step)) for step in steps)


def _flag(walls: str, names: Names) -> str:
    return f"--solid {shlex.quote(names.get(walls, walls))}"
