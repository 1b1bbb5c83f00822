"""Box drawing and blocks, which run to the edges of their cells so that neighbours join up."""

import numpy as np

from gridcade.drawing.pixel_font.sheet import Ink, blank

# Rectangles of a cell, as [rows, columns].
UP, DOWN = np.s_[:9, 3:5], np.s_[7:, 3:5]
LEFT, RIGHT = np.s_[7:9, :5], np.s_[7:9, 3:]
# A rounded corner's arms stop short of the middle, and a bend joins them.
SHORT_UP, SHORT_DOWN = np.s_[:7, 3:5], np.s_[9:, 3:5]
SHORT_LEFT, SHORT_RIGHT = np.s_[7:9, :3], np.s_[7:9, 5:]

BOXES: dict[str, list[tuple[slice, slice]]] = {
    "─": [LEFT, RIGHT],
    "│": [UP, DOWN],
    "┌": [DOWN, RIGHT],
    "┐": [DOWN, LEFT],
    "└": [UP, RIGHT],
    "┘": [UP, LEFT],
    "├": [UP, DOWN, RIGHT],
    "┤": [UP, DOWN, LEFT],
    "┬": [LEFT, RIGHT, DOWN],
    "┴": [LEFT, RIGHT, UP],
    "┼": [LEFT, RIGHT, UP, DOWN],
    "╭": [SHORT_DOWN, SHORT_RIGHT, np.s_[8:10, 4:6]],
    "╮": [SHORT_DOWN, SHORT_LEFT, np.s_[8:10, 2:4]],
    "╰": [SHORT_UP, SHORT_RIGHT, np.s_[6:8, 4:6]],
    "╯": [SHORT_UP, SHORT_LEFT, np.s_[6:8, 2:4]],
    "━": [np.s_[6:10, :]],
    "█": [np.s_[:, :]],
    "▀": [np.s_[:8, :]],
    "▄": [np.s_[8:, :]],
    "▌": [np.s_[:, :4]],
    "▐": [np.s_[:, 4:]],
    "░": [np.s_[::4, ::2], np.s_[2::4, 1::2]],
    "▒": [np.s_[::2, ::2], np.s_[1::2, 1::2]],
    "▓": [np.s_[::2, :], np.s_[1::4, ::2], np.s_[3::4, 1::2]],
    # A letter, but also a maze's wall. So it is square, and as far from a neighbour on every side.
    "ㅁ": [np.s_[2:4, 2:14], np.s_[12:14, 2:14], np.s_[2:14, 2:4], np.s_[2:14, 12:14]],
}


def box(character: str, cells: int) -> Ink:
    glyph = blank(cells)
    for part in BOXES[character]:
        glyph[part] = True
    return glyph
