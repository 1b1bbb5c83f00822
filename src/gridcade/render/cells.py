"""A canvas as terminal cells: a character, an ink and a paper colour for each.

The items are painted on a sheet. Each look has its own way to make one cell of the two pixels
that it holds, and a letter takes their place if it was painted after both.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from gridcade.drawing.sprite import CLEAR, Pixels
from gridcade.engine.canvas import LINE, Canvas
from gridcade.render.cell_buffer import CellBuffer
from gridcade.render.lettering import TAIL, WIDE

HALF_BLOCK = ord("▄")  # In many fonts the upper half stops short of the top of its cell.
SPACE = ord(" ")


class CellStyle(Enum):
    HALF_BLOCKS = auto()  # Two pixels to a cell.
    WHOLE_CELLS = auto()  # One colour to a cell, for terminals that draw ▄ two cells wide.
    GLYPHS = auto()  # No colour.


class Cells(NamedTuple):
    characters: Pixels
    ink: Pixels
    paper: Pixels


def to_cells(canvas: Canvas, look: CellStyle, *, ambiguous_wide: bool = False) -> Cells:
    glyphs, half_lines = look is CellStyle.GLYPHS, look is CellStyle.HALF_BLOCKS
    sheet = CellBuffer(canvas, glyphs=glyphs, ambiguous_wide=ambiguous_wide, half_lines=half_lines)
    cells = _cells(sheet, look)
    _lay_letters(cells, sheet)
    _blank_broken_pairs(cells.characters)
    cells.ink[cells.characters <= SPACE] = 0  # Ink that does not show must not count as a change.
    return cells


def _cells(sheet: CellBuffer, look: CellStyle) -> Cells:
    if look is CellStyle.HALF_BLOCKS:
        upper, lower = _halves(sheet.pixels)
        characters = np.where(upper == lower, np.int32(SPACE), np.int32(HALF_BLOCK))
        return Cells(characters, ink=lower.copy(), paper=upper.copy())
    top = _topmost(sheet)
    if look is CellStyle.WHOLE_CELLS:
        return Cells(np.full_like(top, SPACE), ink=np.zeros_like(top), paper=top)
    return Cells(top, ink=np.zeros_like(top), paper=np.zeros_like(top))


def _halves(pixels: Pixels) -> tuple[Pixels, Pixels]:
    return pixels[::LINE], pixels[1::LINE]


def _topmost(sheet: CellBuffer) -> Pixels:
    """The later of each cell's two pixels or, if one item painted both, the larger."""
    upper, lower = _halves(sheet.pixels)
    upper_layer, lower_layer = _halves(sheet.pixel_layers)
    upper_wins = np.where(upper_layer == lower_layer, upper > lower, upper_layer > lower_layer)
    return np.where(upper_wins, upper, lower)


def _lay_letters(cells: Cells, sheet: CellBuffer) -> None:
    on_top = sheet.letter_layers > np.maximum(*_halves(sheet.pixel_layers))
    np.copyto(cells.characters, sheet.letters, where=on_top)
    np.copyto(cells.ink, sheet.ink, where=on_top)
    np.copyto(cells.paper, sheet.paper, where=on_top & (sheet.paper != CLEAR))


def _blank_broken_pairs(characters: Pixels) -> None:
    """A wide character that has lost one of its two cells cannot be shown."""
    heads, tails = characters >= WIDE, characters == TAIL
    if heads.any() or tails.any():
        whole = heads[:, :-1] & tails[:, 1:]
        heads[:, :-1] &= ~whole
        tails[:, 1:] &= ~whole
        characters[heads | tails] = SPACE
