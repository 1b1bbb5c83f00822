"""A barrage as an animated GIF, with the emitter near the top and the target in sight."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from gridcade.core.geometry import Point
from gridcade.drawing.gif import encode_gif
from gridcade.patterns.bullets.barrage import Barrage

SIDE = 480  # In dots, each of which is a unit unless the target is far away.
ORIGIN = np.array([SIDE // 2, SIDE // 3])
REACH = np.array([SIDE * 0.45, SIDE * 0.6, SIDE * 0.3])  # Aside, below and above the origin.
TICKS_PER_FRAME = 2  # A GIF cannot show 60 frames a second.
FRAME_MS = TICKS_PER_FRAME * 1000 / 60

NIGHT, CORE, EMITTER, TARGET, FIRST_GLOW = range(5)
COLORS = ["#10121c", "#ffffff", "#9aa3c0", "#7dffa0"]
GLOWS = ["#ff4f7b", "#35b8ff", "#ffb52e", "#b67bff", "#2fd8b5", "#ff7a3d"]  # By kind of bullet.
PALETTE = [level for color in COLORS + GLOWS for level in ImageColor.getrgb(color)]
GLOW_RADIUS, CORE_RADIUS = 4, 2


def barrage_gif(steps: Iterator[Barrage], target: Point) -> Iterator[bytes]:
    x, y = target
    scale = 1 / max(1, *(np.array([abs(x), y, -y]) / REACH))
    shown = islice(steps, 0, None, TICKS_PER_FRAME)
    return encode_gif((_frame(barrage, target, scale), FRAME_MS) for barrage in shown)


def _frame(barrage: Barrage, target: Point, scale: float) -> Image.Image:
    dots = np.full((SIDE, SIDE), NIGHT, np.uint8)
    places = ORIGIN + barrage.positions * scale
    seen = ((places >= GLOW_RADIUS) & (places < SIDE - GLOW_RADIUS)).all(axis=1)
    middles = places[seen].astype(np.intp)
    _stamp(dots, middles, GLOW_RADIUS, FIRST_GLOW + barrage.kinds[seen, None] % len(GLOWS))
    _stamp(dots, middles, CORE_RADIUS, CORE)
    image = Image.fromarray(dots)
    image.putpalette(PALETTE)
    pen = ImageDraw.Draw(image)
    x, y = np.clip(ORIGIN + np.array(barrage.emitter) * scale, -SIDE, 2 * SIDE).tolist()
    pen.circle((x, y), 9, outline=EMITTER, width=2)
    x, y = (ORIGIN + np.array(target) * scale).tolist()
    pen.polygon([(x, y - 8), (x + 7, y + 7), (x, y + 3), (x - 7, y + 7)], TARGET)
    return image


def _stamp(
    dots: NDArray[np.uint8], middles: NDArray[np.intp], radius: int, colors: NDArray[np.int64] | int
) -> None:
    """Paint a disc around every middle at once."""
    dy, dx = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    inside = dx * dx + dy * dy <= radius * (radius + 1) - 1
    dots[middles[:, 1:] + dy[inside], middles[:, :1] + dx[inside]] = colors
