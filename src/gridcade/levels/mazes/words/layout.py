"""A word on square cells. One bridge joins each letter to the next, so the way passes all."""

import unicodedata
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.fitting import Stencil, fitted
from gridcade.levels.grids.silhouettes import Reals
from gridcade.levels.grids.tilings.tiling import Place
from gridcade.levels.level import Grid
from gridcade.levels.mazes.words.letters import Strokes, bounds, is_hangul, strokes_of

MOST_LETTERS = 12
USUAL_GRADE = 4
CELLS_A_GRADE = 160  # More than a grade's effort, since a word is solved a letter at a time.
WIDEST_PEN = 12  # Cells.
LAST_TRACING_GRADE = 2  # Above it, a usual name's strokes are wide enough to have forks.
LONGEST_NAME = 180  # In cells of thin strokes. A longer one would be too fine for a child.
BLEED = 0.08  # Beyond the pen's width, so that no cell's centre lies just on the edge.
DETOUR = 3  # Rows that a bridge will move, to be one cell shorter.


class Word(NamedTuple):
    text: str
    cells: CellGrid
    ends: tuple[Place, Place]  # At the top of the first letter, and the foot of the last.
    stencil: Stencil


def word_for(text: object, grade: int | None) -> Word:
    """In capitals, with the widest strokes that the grade allows."""
    if not isinstance(text, str) or not text.strip():
        raise GridcadeError(f"a word is some letters, such as 'EMMA', not {text!r}")
    text = unicodedata.normalize("NFC", " ".join(text.replace("’", "'").split()))
    if (count := len(text.replace(" ", ""))) > MOST_LETTERS:
        raise GridcadeError(f"a word has at most {MOST_LETTERS} letters, and this has {count:,}")
    return _laid_out(text.upper(), grade or USUAL_GRADE)


@lru_cache(maxsize=16)
def _laid_out(text: str, grade: int) -> Word:
    strokes = [stroke for letter in _typeset(text, 2) for stroke in letter]
    length = sum(np.sqrt((np.diff(each, axis=0) ** 2).sum(axis=1)).sum() for each in strokes) / 2
    pen = max(n for n in range(1, WIDEST_PEN) if n == 1 or length * n * n <= grade * CELLS_A_GRADE)
    if grade > LAST_TRACING_GRADE and length <= LONGEST_NAME:
        pen = max(pen, 2)
    letters = _typeset(text, pen)
    parts = [_cells_of(_stencil(letter, pen)) for letter in letters]
    links = [
        (part.places[cell], part.places[near])
        for part in parts
        for cell, nears in enumerate(part.neighbours)
        for near in nears
    ]
    for to_come, (one, other) in enumerate(reversed(list(pairwise(parts)))):
        links += pairwise(_bridge(one, other, is_high=to_come % 2 == 0))
    start = min(parts[0].places, key=lambda place: place[0] + place[1])
    exit_ = max(parts[-1].places, key=lambda place: place[0] + 2 * place[1])
    whole = _stencil([stroke for letter in letters for stroke in letter], pen)
    whole = whole._replace(parts=tuple(bounds(letter)[0][0] - pen for letter in letters))
    return Word(text, CellGrid.joining("square", links), (start, exit_), whole)


def _typeset(text: str, pen: int) -> list[Strokes]:
    """Each letter's strokes, in cells. The first row and column of cells are at 0."""
    letters, left = [], 0
    for letter in text:
        if letter == " ":
            left += 2 * pen
            continue
        tallness = pen if is_hangul(letter) else (5 * pen + 1) // 2 / 2
        strokes = [stroke * (pen, tallness) for stroke in strokes_of(letter)]
        first, last = (corner.round() for corner in bounds(strokes))
        middle = (first[1] + last[1]) // 2 if is_hangul(letter) else 2 * tallness
        letters.append([stroke + np.array([left - first[0], -middle]) for stroke in strokes])
        left += last[0] - first[0] + pen + (3 * pen if is_hangul(letter) else (pen + 1) // 2)
    top = min(bounds(letter)[0][1] for letter in letters).round()
    return [[stroke + (pen - 1) / 2 - (0, top) for stroke in letter] for letter in letters]


def _stencil(strokes: Strokes, pen: int) -> Stencil:
    first, last = bounds(strokes)
    return Stencil(partial(_inked, strokes, pen / 2 + BLEED), (*first - pen / 2, *last + pen / 2))


def _inked(strokes: Strokes, radius: float, xs: Reals, ys: Reals) -> Grid:
    ink = np.zeros((len(ys), len(xs)), np.bool_)
    for (x0, y0), (x1, y1) in (pair for stroke in strokes for pair in pairwise(stroke.tolist())):
        columns = slice(*xs.searchsorted([min(x0, x1) - radius, max(x0, x1) + radius]))
        rows = slice(*ys[:, 0].searchsorted([min(y0, y1) - radius, max(y0, y1) + radius]))
        x, y, dx, dy = xs[columns] - x0, ys[rows] - y0, x1 - x0, y1 - y0
        along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        ink[rows, columns] |= (x - along * dx) ** 2 + (y - along * dy) ** 2 < radius * radius
    return ink


def _cells_of(stencil: Stencil) -> CellGrid:
    left, _, right, bottom = stencil.box
    columns, rows = range(round(left + 0.4), round(right + 0.6)), range(round(bottom + 0.6))
    return fitted(CellGrid("square", tuple((x, y) for y in rows for x in columns)), stencil)


def _bridge(one: CellGrid, other: CellGrid, *, is_high: bool) -> list[Place]:
    """A short one. They are high and low by turns, to lead the way up and down the letters."""
    lasts = {y: x for x, y in one.places}
    firsts = {y: x for x, y in reversed(other.places)}

    def cost(rows: tuple[int, int]) -> int:
        y, far_y = rows
        return DETOUR * (firsts[far_y] - lasts[y] + 9 * abs(far_y - y)) + (y if is_high else -y)

    y, far_y = min(((y, far_y) for y in lasts for far_y in firsts), key=cost)
    turn = max(lasts.values()) + 1  # Only where they share no row, as a hyphen and an apostrophe.
    return [
        *((x, y) for x in range(lasts[y], turn)),
        *((turn, row) for row in range(y, far_y, 1 if far_y > y else -1)),
        *((x, far_y) for x in range(turn, firsts[far_y] + 1)),
    ]
