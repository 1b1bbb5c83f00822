"""All 11,172 Hangul syllables, from the strokes of 14 consonants and 14 vowels.

A syllable is a consonant, a vowel and perhaps a final consonant, set in a square. An upright vowel
stands to the right of the first consonant, a flat one lies below it, and some vowels have both
parts. Each letter's strokes are stretched to fit the box that this leaves it.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.drawing.pixel_font.sheet import Ink, blank

# A stroke is a run of points, and a point is two digits: x and y, from 0 to 8 across the box.
SPAN = 8
STROKES = {
    "ㄱ": "00 80 88",
    "ㄴ": "00 08 88",
    "ㄷ": "80 00 08 88",
    "ㄹ": "00 80 84 04 08 88",
    "ㅁ": "00 80 88 08 00",
    "ㅂ": "00 08 88 80, 04 84",
    "ㅅ": "40 43 08, 43 88",
    "ㅇ": "20 60 82 86 68 28 06 02 20",
    "ㅈ": "00 80, 40 43 08, 43 88",
    "ㅊ": "40 44 08, 44 88, 02 82",
    "ㅋ": "00 80 88, 04 84",
    "ㅌ": "80 00 08 88, 04 84",
    "ㅍ": "00 80, 08 88, 20 28, 60 68",
    "ㅎ": "30 50, 02 82, 34 54 75 77 58 38 17 15 34",
    "ㅏ": "40 48, 44 84",
    "ㅐ": "20 28, 70 78, 24 74",
    "ㅑ": "40 48, 43 83, 45 85",
    "ㅒ": "20 28, 70 78, 23 73, 25 75",
    "ㅓ": "60 68, 04 64",
    "ㅔ": "30 38, 70 78, 04 34",
    "ㅕ": "60 68, 02 62, 05 65",
    "ㅖ": "30 38, 70 78, 02 32, 05 35",
    "ㅣ": "50 58",
    "ㅗ": "04 84, 44 40",
    "ㅛ": "04 84, 24 20, 64 60",
    "ㅜ": "04 84, 44 48",
    "ㅠ": "04 84, 24 28, 64 68",
    "ㅡ": "04 84",
}
# Beside an upright vowel, these two sweep away to the left.
SWEPT = {"ㄱ": "00 80 83 56 18", "ㅋ": "00 80 83 56 18, 03 83"}
# In a box five dots high, these need rounder or fewer strokes, or they would pass for ㅁ or a blot.
SQUAT = {"ㅇ": "30 50 72 76 58 38 16 12 30", "ㅎ": "40 42, 02 82, 14 16 38 58 76 74"}
SQUAT_HEIGHT = 5
FLAT_VOWELS = "ㅗㅛㅜㅠㅡ"

# In Unicode's order, which numbers the syllables. Some letters are two simpler ones.
FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
INITIALS = "ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ"
FINALS = (
    " ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ"
    " ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
)


class Block(NamedTuple):
    initial: Rect
    flat: Rect | None = None
    upright: Rect | None = None


# By whether the syllable has a flat vowel, an upright vowel and a final consonant.
LAYOUTS = {
    (False, True, False): Block(Rect(1, 3, 7, 9), upright=Rect(9, 1, 6, 14)),
    (False, True, True): Block(Rect(1, 1, 7, 7), upright=Rect(9, 0, 6, 9)),
    (True, False, False): Block(Rect(3, 1, 9, 7), Rect(1, 8, 13, 7)),
    (True, False, True): Block(Rect(3, 0, 9, 5), Rect(1, 5, 13, 5)),
    (True, True, False): Block(Rect(1, 1, 7, 7), Rect(0, 8, 9, 7), Rect(9, 1, 6, 14)),
    (True, True, True): Block(Rect(1, 0, 7, 5), Rect(0, 5, 9, 5), Rect(9, 0, 6, 10)),
}
FINAL = Rect(3, 10, 9, 5)
ALONE = Rect(3, 3, 9, 9)


def is_hangul(character: str) -> bool:
    return FIRST_SYLLABLE <= character <= LAST_SYLLABLE or character in STROKES


def letters_of(syllable: str) -> tuple[str, str, str]:
    """Its first consonant, its vowel and its final consonant, which may be empty."""
    choices = [letters.split(" ") for letters in (INITIALS, VOWELS, FINALS)]
    numbers = np.unravel_index(ord(syllable) - ord(FIRST_SYLLABLE), [len(c) for c in choices])
    initial, vowel, final = (choice[n] for choice, n in zip(choices, numbers, strict=True))
    return initial, vowel, final


def hangul(character: str) -> Ink:
    glyph = blank(2)
    if character in STROKES:
        _draw(glyph, STROKES[character], ALONE)
        return _emboldened(glyph)

    initial, vowel, final = letters_of(character)
    layout = LAYOUTS[vowel[0] in FLAT_VOWELS, vowel[-1] not in FLAT_VOWELS, bool(final)]

    _draw_consonants(glyph, initial, layout.initial, STROKES if layout.flat else STROKES | SWEPT)
    _draw_consonants(glyph, final, FINAL, STROKES)
    if layout.flat:
        _draw(glyph, STROKES[vowel[0]], layout.flat)
    if layout.upright:
        _draw(glyph, STROKES[vowel[-1]], layout.upright)
    return _emboldened(glyph)


def _draw_consonants(glyph: Ink, letters: str, box: Rect, strokes: dict[str, str]) -> None:
    boxes, strokes = [box], strokes | SQUAT if box.height <= SQUAT_HEIGHT else strokes
    if len(letters) == 2:  # Side by side, each borrowing a dot of the margin.
        width = (box.width + 1) // 2
        boxes = [box._replace(x=x, width=width) for x in (box.x - 1, box.x + width)]
    for letter, place in zip(letters, boxes, strict=False):
        _draw(glyph, strokes[letter], place)


def _draw(glyph: Ink, strokes: str, box: Rect) -> None:
    scale = np.array([box.width - 1, box.height - 1]) / SPAN
    for stroke in strokes.split(","):
        points = np.array([(int(point[0]), int(point[1])) for point in stroke.split()])
        for start, end in pairwise((points * scale).round()):
            xs, ys = np.linspace(start, end, int(abs(end - start).max()) + 1).round().astype(int).T
            glyph[box.y + ys, box.x + xs] = True


def _emboldened(glyph: Ink) -> Ink:
    """As heavy as the Latin letters: each stroke is a dot wider, unless that closes a gap."""
    crowded = np.roll(glyph, -1, axis=1)
    crowded[:, -1] = True
    return glyph | np.roll(glyph, 1, axis=1) & ~crowded
