"""Looking at a plane of square units, as curves and bullets have, through an area of the canvas."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Point, Rect
from gridcade.core.palette import Color
from gridcade.drawing.sprite import Sprite
from gridcade.engine.canvas import Canvas


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Extent":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    @property
    def width(self) -> float:
        return self.right - self.left

    def scaled(self, factor: float) -> "Extent":
        return Extent(*(side * factor for side in self))

    def nearest(self, place: Point) -> Point:
        x, y = place
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def holds(self, places: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Which of these rows of x and y lie inside."""
        x, y = places.T
        return np.asarray(
            (x >= self.left) & (x <= self.right) & (y >= self.top) & (y <= self.bottom)
        )


class Viewport(NamedTuple):
    area: Rect
    middle: Point  # The place that is shown in the middle of the area.
    scale: float  # Pixels to a unit.

    @classmethod
    def fitted(cls, extent: Extent, area: Rect, *, margin: float = 1) -> "Viewport":
        """The closest look that shows the whole extent, and `margin` pixels around it."""
        across = (area.width - 2 * margin) / max(1, extent.width)
        down = (area.height - 2 * margin) / max(1, extent.bottom - extent.top)
        middle = (extent.left + extent.right) / 2, (extent.top + extent.bottom) / 2
        return cls(area, middle, min(across, down))

    def pixel(self, place: Point) -> Point:
        """Where to draw a dot, one pixel large, so that its middle is on a place."""
        x, y, width, height = self.area
        return (
            x + (width - 1) / 2 + (place[0] - self.middle[0]) * self.scale,
            y + (height - 1) / 2 + (place[1] - self.middle[1]) * self.scale,
        )

    def pixels(self, places: NDArray[np.floating]) -> list[Point]:
        """`pixel`, for many rows of x and y at once."""
        xs, ys = (places * self.scale + self.pixel((0, 0))).T.tolist()
        return list(zip(xs, ys, strict=True))

    def place(self, spot: Point) -> Point:
        """The place under a spot on the canvas, such as the mouse's."""
        x, y = self.pixel((0, 0))
        return (spot[0] - 0.5 - x) / self.scale, (spot[1] - 0.5 - y) / self.scale

    @property
    def view(self) -> Extent:
        x, y, width, height = self.area
        return Extent(*self.place((x, y)), *self.place((x + width, y + height)))

    def line(self, canvas: Canvas, places: Iterable[Point], color: int, glyph: str = ".") -> None:
        canvas.line([self.pixel(place) for place in places], color, glyph=glyph)

    def stamp(self, canvas: Canvas, sprite: Sprite, place: Point) -> None:
        """Put a sprite's middle on a place."""
        x, y = self.pixel(place)
        canvas.sprite(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def outline(self, canvas: Canvas, field: Extent) -> None:
        self.line(canvas, [*field.corners, field.corners[0]], Color.SLATE, ":")
