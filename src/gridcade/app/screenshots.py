"""A replay as pictures, made one at a time with no display."""

from collections.abc import Iterator
from typing import Any

from PIL.Image import Image

from gridcade.app.scene import whole_size
from gridcade.engine.canvas import LINE, Canvas
from gridcade.engine.replay import Playback
from gridcade.engine.run import Run
from gridcade.render.image import canvas_image

FRAME_MS = 30  # Viewers slow down a GIF whose frames are much shorter.
LAST_FRAME_MS = 1500
LARGEST = 160  # Pixels a side. A game that needs more to show whole scrolls instead.


def still(run: Run[Any]) -> Image:
    width, height = whole_size(run)
    canvas = Canvas(width, height - LINE) if max(width, height) <= LARGEST else Canvas()
    run.draw(canvas)
    return canvas_image(canvas)


def frames(playback: Playback[Any]) -> Iterator[tuple[Image, int]]:
    """Each picture from here to the end, with the milliseconds that it stays."""
    tick_ms = playback.replay.tick_ms
    ticks = -(-FRAME_MS // tick_ms)
    while not playback.finished and playback.diverged_at is None:
        yield still(playback.run), ticks * tick_ms
        playback.skip_to(playback.run.ticks + ticks)
    yield still(playback.run), LAST_FRAME_MS
