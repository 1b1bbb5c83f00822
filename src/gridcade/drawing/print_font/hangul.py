"""Hangul for print: every syllable as the strokes of a round pen, in a square of 100 by 100.

It is put together like the pixel font's, from letters stretched to fit their boxes. On paper there
is room for curves, and for boxes that make way for a vowel's stem.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.drawing.pixel_font.hangul import FLAT_VOWELS, SPAN, STROKES, VOWELS, letters_of

Stroke = NDArray[np.float64]  # A row of x and y for each point. y runs down.

BEND_STEPS, RING_STEPS = 8, 24
# The pixel font's strokes, but for these. A point is two digits: x and y, from 0 to 8 across the
# box. The pen bends toward one marked `~`, and `O` is a ring between two corners.
LETTERS = STROKES | {
    "ㅅ": "40 41 ~46 08, 41 ~46 88",
    "ㅇ": "O 00 88",
    "ㅈ": "00 80, 40 41 ~46 08, 41 ~46 88",
    "ㅊ": "40 43 ~47 08, 43 ~47 88, 02 82",
    "ㅎ": "40 42, 02 82, O 14 78",
    "ㅓ": "60 68, 14 64",
    "ㅕ": "60 68, 12 62, 15 65",
    "ㅣ": "60 68",
    "ㅗ": "08 88, 40 48",
    "ㅛ": "08 88, 30 38, 50 58",
    "ㅜ": "00 80, 40 48",
    "ㅠ": "00 80, 20 28, 60 68",
    "ㅡ": "00 80",
}
BESIDE_UPRIGHT = {"ㄱ": "00 80 ~86 08", "ㅋ": "00 80 ~86 08, 03 73"}
STEMS = {"ㅗ": "up", "ㅛ": "up", "ㅜ": "down", "ㅠ": "down", "ㅡ": "none"}
# In 워 and 웨 the arm passes under the bar of ㅜ. By whether there is a final consonant.
BELOW_BAR = {
    ("ㅜㅓ", False): "60 68, 16 66",
    ("ㅜㅓ", True): "60 68, 18 68",
    ("ㅜㅔ", False): "30 38, 70 78, 06 36",
    ("ㅜㅔ", True): "30 38, 70 78, 08 38",
}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Bands(NamedTuple):
    """Heights in a syllable with a flat vowel: its consonant's, and those of the vowel's bar."""

    consonant: tuple[float, float]
    bar: float
    stem_end: float


# By which way the flat vowel's stem points, and whether there is a final consonant.
BANDS = {
    ("up", False): Bands((12, 56), 84, 62),
    ("up", True): Bands((6, 37), 54, 41),
    ("down", False): Bands((8, 44), 60, 95),
    ("down", True): Bands((6, 34), 47, 62),
    ("none", False): Bands((12, 58), 82, 82),
    ("none", True): Bands((6, 37), 52, 52),
}


def strokes_of(character: str) -> Iterator[Stroke]:
    if character in FLAT_VOWELS:
        return _strokes(LETTERS[character], Box(12, 42, 88, 66))
    if character in LETTERS:
        box = Box(30, 10, 66, 90) if character in VOWELS else Box(22, 22, 78, 78)
        return _strokes(LETTERS[character], box)
    return (stroke for part in _parts(*letters_of(character)) for stroke in _strokes(*part))


def _parts(initial: str, vowel: str, final: str) -> Iterator[tuple[str, Box]]:
    """Each letter's drawing, and the box that it fills."""
    has_flat, has_upright = vowel[0] in FLAT_VOWELS, vowel[-1] not in FLAT_VOWELS
    if has_flat:
        (top, bottom), bar, stem_end = BANDS[STEMS[vowel[0]], bool(final)]
        left, right, bar_end = (13, 50, 57) if has_upright else (20, 80, 93)
        yield from _consonants(initial, Box(left, top, right, bottom), LETTERS)
        yield LETTERS[vowel[0]], Box(7, min(bar, stem_end), bar_end, max(bar, stem_end))
    else:
        box = Box(9, 9, 52, 48) if final else Box(9, 16, 50, 76)
        yield from _consonants(initial, box, LETTERS | BESIDE_UPRIGHT)
    if has_upright:
        drawing = BELOW_BAR.get((vowel, bool(final)), LETTERS[vowel[-1]])
        yield drawing, Box(58, 5, 94, 57 if final else 95)
    if final:
        box = Box(26, 68, 85, 95) if has_upright else Box(20, 67, 80, 94)
        yield from _consonants(final, box, LETTERS)


def _consonants(letters: str, box: Box, drawings: dict[str, str]) -> Iterator[tuple[str, Box]]:
    if len(letters) == 1:
        yield drawings[letters], box
    else:  # Side by side, each borrowing from the margin.
        middle = (box.left + box.right) / 2
        yield drawings[letters[0]], box._replace(left=box.left - 4, right=middle - 5.5)
        yield drawings[letters[1]], box._replace(left=middle + 5.5, right=box.right + 4)


def _strokes(drawing: str, box: Box) -> Iterator[Stroke]:
    corner, size = np.array(box[:2]), np.subtract(box[2:], box[:2])
    for stroke in drawing.split(", "):
        yield corner + size * _traced(stroke.split()) / SPAN


def _traced(words: list[str]) -> Stroke:
    points = np.array([(int(word[-2]), int(word[-1])) for word in words if word != "O"], float)
    if words[0] == "O":
        turn = np.linspace(0, 2 * np.pi, RING_STEPS + 1)
        middle, radii = (points[0] + points[1]) / 2, (points[1] - points[0]) / 2
        ring: Stroke = middle + radii * np.column_stack([np.cos(turn), np.sin(turn)])
        return ring
    t = np.linspace(0, 1, BEND_STEPS + 1)[1:-1, None]
    pieces = []
    for place, word in enumerate(words):
        if word.startswith("~"):
            before, bend, after = points[place - 1 : place + 2]
            pieces.append((1 - t) ** 2 * before + 2 * t * (1 - t) * bend + t**2 * after)
        else:
            pieces.append(points[place])
    return np.vstack(pieces)
