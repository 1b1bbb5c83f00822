"""Reading drawings that are laid out side by side under their names."""

import numpy as np
from numpy.typing import NDArray

Ink = NDArray[np.bool]  # True where there is ink, indexed [y, x]

CELL_WIDTH, CELL_HEIGHT = 8, 16


def read_sheet(sheet: str) -> dict[str, Ink]:
    drawings = {}
    for band in sheet.strip().split("\n\n"):
        names, *rows = (line.split() for line in band.splitlines())
        for name, *drawing in zip(names, *rows, strict=True):
            drawings[name] = np.array([list(row) for row in drawing]) == "#"
    return drawings


def blank(cells: int) -> Ink:
    return np.zeros((CELL_HEIGHT, cells * CELL_WIDTH), bool)


def ink(glyph: Ink, drawing: Ink, top: int) -> Ink:
    """Add a drawing to a glyph, from this row down."""
    height, width = drawing.shape
    glyph[top : top + height, :width] |= drawing
    return glyph
