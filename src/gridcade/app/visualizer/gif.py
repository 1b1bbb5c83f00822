"""An animation as pictures, for a GIF."""

from collections.abc import Iterator
from math import ceil

from PIL.Image import Image

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.view import GAP, draw_animation, panes_of
from gridcade.core.geometry import Pos, Rect
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import LINE, WIDTH, Canvas
from gridcade.render.image import canvas_image

FRAME_MS = 50
MARGIN = 1
ROOMS = {1: Pos(720, 560), 2: Pos(560, 480)}  # The dots for each level, by the number of timelines.
LEAST_ZOOM = 4  # Dots for each pixel of a board's least size. A large one gets more room.
LARGEST_ROOM = 1200  # Dots a side, unless even the least size is more.


def frame_count(animation: Animation) -> int:
    return sum(ceil(clip.seconds * 1000 / FRAME_MS) for clip in animation.clips)


def frames(animation: Animation) -> Iterator[tuple[Image, float]]:
    area = _area(animation)
    animation.rewind()
    while not animation.is_over:
        canvas = Canvas(area.width, area.height + MARGIN)
        draw_animation(animation, canvas, area, fine=True)
        yield canvas_image(canvas), FRAME_MS
        animation.play(FRAME_MS / 1000)


def _area(animation: Animation) -> Rect:
    """Just enough for the levels, side by side, and their words."""
    board, count = animation.timelines[0].board, len(animation.timelines)
    wanted = (min(side * LEAST_ZOOM, LARGEST_ROOM) for side in board.size)
    size = board.size_in(Pos(*map(max, ROOMS[count], wanted)))
    across, down = (ceil(side / DOTS) + 2 * MARGIN for side in size)
    area = Rect(0, 0, max(WIDTH, count * (across + GAP) - GAP), ceil(down / LINE) * LINE)
    while panes_of(animation, area)[0].picture.height < down:
        area = area._replace(height=area.height + LINE)
    return area
