"""Users' own names in a PNG or PDF, whose fonts would show Hangul and much else as boxes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridcade.drawing.pixel_font import lettering
from gridcade.drawing.shapes import Box, Drawing, Label, Shape

BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def lettered(drawing: Drawing) -> Drawing:
    """The drawing with each label that is not plain ASCII set in the games' pixel font."""
    shapes: list[Shape] = []
    for shape in drawing.shapes:
        if isinstance(shape, Label) and not shape.text.isascii():
            shapes += _strokes(shape)
        else:
            shapes.append(shape)
    return replace(drawing, shapes=shapes)


def _strokes(label: Label) -> Iterator[Box]:
    ink = lettering(label.text)
    height, width = ink.shape
    dot = label.size / height
    left = label.at[0] - BEFORE_ANCHOR[label.anchor] * width * dot
    top = label.at[1] - label.size / 2
    rows, edges = np.nonzero(np.diff(ink, prepend=False, append=False))
    for y, (x, end) in zip(rows[::2].tolist(), edges.reshape(-1, 2).tolist(), strict=True):
        yield Box(left + x * dot, top + y * dot, (end - x) * dot, dot, fill=label.color)
