"""Enemy fire. Its shape tells how it flies, and its colour whether the ship's fire cancels it."""

from functools import cache
from math import cos, sin, tau

import numpy as np

from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import CLEAR, DOTS, Sprite
from gridcade.games.shapes import dot_places

HEADINGS = 16  # Clockwise from the right.
BALL, STAR, RING, DIAMOND, NEEDLE, ARROW = range(6)  # The last two point where they fly.
SOFT_COLORS = 0xFF4A24, 0xFFD030, 0xFF8C28
HARD_COLORS = 0xFF48D8, 0xB888FF, 0x20E8C0
# The shape of each kind of gun's shot, and which of the three colours it has.
GUNS = {
    "straight": (BALL, 0),
    "aimed": (ARROW, 0),
    "fan": (DIAMOND, 1),
    "ring": (RING, 2),
    "rocket": (NEEDLE, 1),
}
_TERMINAL = "11 11", "21 12", "11 11", "12 21", "22 11", "11 22"  # For each shape.


@cache
def shot(size: int, shape: int, color: int, hard: bool, heading: int) -> Sprite:
    """A gun's shot is 2 pixels wide. A script fires hundreds of bullets, so they are 1."""
    x, y = (np.array(places) * 2 / size for places in dot_places(size, size, DOTS))
    turn = tau * heading / HEADINGS
    ahead, aside = x * cos(turn) + y * sin(turn), abs(y * cos(turn) - x * sin(turn))
    reach = {  # From 0 at its brightest to 1 at its edge.
        BALL: np.hypot(x, y),
        STAR: np.maximum(abs(abs(x) - abs(y)) * 2.2, np.hypot(x, y) / 1.3),
        RING: abs(np.hypot(x, y) - 0.68) * 2 + 0.25,
        DIAMOND: (abs(x) + abs(y)) / 1.3,
        NEEDLE: np.hypot(ahead / 1.2, aside * 1.7),
        ARROW: np.maximum(1.3 * aside + 0.8 * ahead + 0.2, (-ahead - 0.6 * aside) * 2.5),
    }[shape]
    rim = (HARD_COLORS if hard else SOFT_COLORS)[color]
    light = mix(rim, Color.WHITE, 0.4)
    fine = np.select([reach < 0.36, reach < 0.62, reach < 1], [Color.WHITE, light, rim], CLEAR)
    glyph = ("o", "*", "()", "@@")[2 * (size - 1) + hard]
    drawing = _TERMINAL[shape] if size == 2 else "1"
    return Sprite(drawing, glyph=glyph, fine=fine, colors={"1": rim, "2": light})
