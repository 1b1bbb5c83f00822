"""The pixel font. Every character is as many cells wide as it is in a terminal.

Letters and symbols each have a drawing. Accented letters and Hangul are put together from their
parts, and anything else shows as an empty frame.
"""

from functools import lru_cache
from unicodedata import combining, normalize

import numpy as np

from gridcade.core.text import printable
from gridcade.core.widths import letter_width
from gridcade.drawing.pixel_font.boxes import BOXES, box
from gridcade.drawing.pixel_font.hangul import hangul, is_hangul
from gridcade.drawing.pixel_font.letters import ACCENTS, LETTERS, LOOKALIKES
from gridcade.drawing.pixel_font.sheet import CELL_HEIGHT, Ink, blank, ink, read_sheet

CAPITAL_TOP, BASELINE = 3, 13  # Rows of a cell.
ABOVE = 230  # Unicode's combining class for an accent that sits on top.
DOTLESS = {"i": "ı", "j": "ȷ"}
DOT_TILE = "● "  # A text of nothing but these is a maze's wall.
DOT_RADIUS = 6

_LETTERS = read_sheet(LETTERS)
_ACCENTS = {normalize("NFD", name)[1]: drawing for name, drawing in read_sheet(ACCENTS).items()}


@lru_cache(maxsize=512)
def lettering(text: str) -> Ink:
    """Where a line of text has ink."""
    if text and not text.replace(DOT_TILE, ""):
        return np.tile(_dot_tile(), text.count(DOT_TILE))
    return np.hstack([blank(0), *map(glyph, normalize("NFC", printable(text)))])


@lru_cache(maxsize=4096)
def glyph(character: str) -> Ink:
    cells = letter_width(character)
    if cells == 0 or character.isspace():
        return blank(cells)
    if character in BOXES:
        return box(character, cells)
    if is_hangul(character):
        return hangul(character)
    letter, *accents = list(normalize("NFD", LOOKALIKES.get(character, character)))
    if cells == 1 and letter in _LETTERS and (letter.isalpha() or not accents):
        return _accented(letter, [accent for accent in accents if accent in _ACCENTS])
    return _placeholder(cells)


def _accented(letter: str, accents: list[str]) -> Ink:
    if any(combining(accent) == ABOVE for accent in accents):
        letter = DOTLESS.get(letter, letter)
    drawn = ink(blank(1), _LETTERS[letter], CAPITAL_TOP)
    for accent in accents:
        drawing = _ACCENTS[accent]
        top = int(drawn.any(axis=1).argmax())
        y = max(0, top - 1 - len(drawing)) if combining(accent) == ABOVE else BASELINE
        ink(drawn, drawing, y)
    return drawn


def _dot_tile() -> Ink:
    """A terminal's dot sits in the left half of its tile. Here it can fill the middle."""
    offsets = np.arange(CELL_HEIGHT) - (CELL_HEIGHT - 1) / 2
    disc: Ink = np.hypot(offsets, offsets[:, None]) < DOT_RADIUS
    return disc


def _placeholder(cells: int) -> Ink:
    frame = blank(cells)
    frame[[CAPITAL_TOP, BASELINE - 1], 2:-2] = True
    frame[CAPITAL_TOP + 1 : BASELINE - 1, [1, -2]] = True
    return frame
