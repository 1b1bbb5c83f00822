"""A reel as pictures, for a GIF."""

from collections.abc import Iterator
from math import ceil

from PIL.Image import Image

from gridcade.app.carving.reel import Reel
from gridcade.app.carving.view import draw_reel, scale_for, size_at
from gridcade.core.geometry import Pos, Rect
from gridcade.engine.canvas import LINE, Canvas
from gridcade.formats.pictures import canvas_image

FRAME_MS = 50
MARGIN = 2
ROOM = Rect(0, 0, 90, 70)  # The level is drawn as large as fits in this, if it can be.


def frame_count(film: Reel) -> int:
    return sum(ceil(act.seconds * 1000 / FRAME_MS) for act in film.acts)


def frames(film: Reel) -> Iterator[tuple[Image, float]]:
    size = size_at(film.level, scale_for(film, ROOM))
    heading = len(film.title) + max(len(act.caption) for act in film.acts)
    width = max(size.x, heading) + 2 * MARGIN
    stage = Rect((width - size.x) // 2, LINE + MARGIN, *size)
    film.rewind()
    while not film.is_over:
        canvas = Canvas(width, stage.bottom + MARGIN)
        draw_reel(film, canvas, stage, Pos(0, 0))
        yield canvas_image(canvas), FRAME_MS
        film.play(FRAME_MS / 1000)
