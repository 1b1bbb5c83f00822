"""A small TrueType font of just the letters that a text needs.

They are copied from a font with outlines of any kind, and Hangul that it lacks is our own.
"""

import logging
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from gridcade.drawing.pixel_font.hangul import is_hangul
from gridcade.drawing.print_font.hangul import Stroke, strokes_of

# In hundredths of the font's size.
HANGUL_TOP, HANGUL_ADVANCE = 86, 102
PEN_RADIUS, BOLD_PEN_RADIUS = 3.8, 4.9
CURVE_ERROR = 0.05
BOLD_WEIGHT = 600
CORNER = 0.7  # The cosine of the least turn that is one.
NO_DATE = 2_082_844_800  # 1970, so that the same letters give the same file.

# It would print a line for each flaw in a font, even in the letters that no one needs.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def truetype(font_file: bytes, letters: str, name: str) -> bytes:
    """A letter that can be neither copied nor drawn is left out."""
    source = TTFont(BytesIO(font_file), fontNumber=0, lazy=True)
    size, originals, named = source["head"].unitsPerEm, source.getGlyphSet(), source.getBestCmap()
    unit = size / 100
    radius = BOLD_PEN_RADIUS if source["OS/2"].usWeightClass >= BOLD_WEIGHT else PEN_RADIUS
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": size}
    names = {}
    for letter in dict.fromkeys(letters):
        pen = TTGlyphPen(None)
        if original := originals.get(named.get(ord(letter))):
            outline = DecomposingRecordingPen(originals)
            original.draw(outline)
            outline.replay(Cu2QuPen(pen, CURVE_ERROR * unit))
            advance = original.width
        elif is_hangul(letter):
            _draw_hangul(pen, letter, unit, radius)
            advance = round(HANGUL_ADVANCE * unit)
        else:
            continue
        names[ord(letter)] = glyph = f"u{ord(letter):05X}"
        glyphs[glyph], advances[glyph] = pen.glyph(), advance

    font = FontBuilder(size)
    font.updateHead(created=NO_DATE, modified=NO_DATE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (advances[name], glyphs[name].xMin) for name in glyphs})
    font.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    font.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    font.setupOS2(fsType=source["OS/2"].fsType)  # Its maker's leave to embed it, or not.
    font.setupPost()
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def _draw_hangul(pen: TTGlyphPen, letter: str, unit: float, radius: float) -> None:
    for stroke in strokes_of(letter):
        for run in _between_corners(stroke):
            _draw_ribbon(pen, (run * (1, -1) + (0, HANGUL_TOP)) * unit, radius * unit)


def _between_corners(stroke: Stroke) -> Iterator[Stroke]:
    ways = _of_length_one(np.diff(stroke, axis=0))
    corners = 1 + np.flatnonzero((ways[:-1] * ways[1:]).sum(axis=1) < CORNER)
    return (stroke[start : end + 1] for start, end in pairwise([0, *corners, len(stroke)]))


def _draw_ribbon(pen: TTGlyphPen, points: Stroke, radius: float) -> None:
    """Up its left side, round its end, and back. All ribbons wind one way, so overlaps fill."""
    ahead = radius * _of_length_one(np.gradient(points, axis=0))
    left = ahead[:, ::-1] * (-1, 1)
    pen.moveTo(tuple(points[0] + left[0]))
    for way in (1, -1):
        for point in (points + way * left)[::way]:
            pen.lineTo(tuple(point))
        tip, out, side = points[::way][-1], way * ahead[::way][-1], way * left[::way][-1]
        pen.qCurveTo(*map(tuple, (tip + side + out, tip - side + out, tip - side)))
    pen.closePath()


def _of_length_one(vectors: Stroke) -> Stroke:
    lengths: Stroke = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / lengths
