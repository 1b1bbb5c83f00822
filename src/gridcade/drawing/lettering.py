"""Users' own names in a PNG or PDF, whose fonts would show Hangul and much else as boxes."""

from collections.abc import Iterator
from dataclasses import replace

from gridcade.drawing.pixel_font import lettering
from gridcade.drawing.shapes import BEFORE_ANCHOR, Box, Drawing, Label, Shape, row_runs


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
    for y, x, end in row_runs(ink).tolist():
        yield Box(left + x * dot, top + y * dot, (end - x) * dot, dot, fill=label.color)
