"""Patterns of rows on the canvas, over the shooter's field.

A unit is one terminal cell whenever the paths fit, so that what you see is what a game shows.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from gridcade.app.viewer.viewport import Extent, Viewport
from gridcade.core.geometry import Point, Pos, Rect, bounding
from gridcade.core.palette import Color
from gridcade.drawing.sprite import CLEAR, Sprite
from gridcade.engine.canvas import LINE, Canvas
from gridcade.games.shooter.space import FIELD
from gridcade.patterns.pattern import Pattern

GRID = Pos(10, 5)  # Units between the field's guide dots.
MOST_LINES = 300  # A path with more rows is painted once, into a sprite.


class RowPlot:
    """Some patterns, fitted into an area of the canvas or seen through the viewport of curves."""

    def __init__(
        self, patterns: Mapping[int, Pattern], area: Rect, viewport: Viewport | None = None
    ) -> None:
        self.patterns, self.area = patterns, area
        self._sprites: dict[tuple[int, int], Sprite] = {}
        if viewport:
            x, y = viewport.place((area.x + 0.5, area.y + LINE / 2))  # Amid the first cell.
            self.scale = viewport.scale  # Cells to a unit.
            self._first = x - 0.5, y / LINE - 0.5  # The units that are shown in that cell.
        else:
            self._fit()

    def _fit(self) -> None:
        columns, lines = self.area.width, self.area.height // LINE
        paths = bounding([pattern.bounds for pattern in self.patterns.values()])
        whole = bounding([paths, FIELD])
        self.scale = min(columns // whole.width, lines // whole.height) or min(
            1, (columns - 1) / max(1, paths.width - 1), (lines - 1) / max(1, paths.height - 1)
        )
        self._first = (
            self._first_unit((paths.x, paths.width), (whole.x, whole.width), columns),
            self._first_unit((paths.y, paths.height), (whole.y, whole.height), lines),
        )

    def _first_unit(self, paths: tuple[int, int], whole: tuple[int, int], cells: int) -> float:
        """Along one axis, centre the paths with their field if both fit, or else alone."""
        span = (cells - 1) / self.scale
        start, length = whole if whole[1] - 1 <= span else paths
        spare_cells = max(0, span - (length - 1)) * self.scale
        return start - spare_cells // 2 / self.scale

    def cell(self, pos: Pos) -> Pos:
        """Where to write a letter that stands at `pos`."""
        left, top = self._first
        column, line = round((pos.x - left) * self.scale), round((pos.y - top) * self.scale)
        return Pos(self.area.x + column, self.area.y + line * LINE)

    def draw_field(self, canvas: Canvas) -> None:
        if self.scale * GRID.y < 1:  # Too small to tell anything.
            return
        first, last = self.cell(Pos(0, 0)), self.cell(Pos(FIELD.right - 1, FIELD.bottom - 1))
        field = Rect(*first, last.x - first.x + 1, last.y - first.y + LINE)
        if field.overlaps(self.area):
            rim = field.clipped(self.area.grown(1))
            corners = Extent(rim.x - 1, rim.y - 1, rim.right, rim.bottom).corners
            with canvas.camera(self.area.x, self.area.y, within=self.area):
                canvas.line([*corners, corners[0]], Color.SLATE, glyph=":")
        for y in range(0, FIELD.height, GRID.y):
            for x in range(0, FIELD.width, GRID.x):
                if self.area.contains(dot := self.cell(Pos(x, y))):
                    canvas.text("+", *dot, Color.SLATE)

    def draw_path(self, canvas: Canvas, number: int, color: int) -> None:
        corners = self.patterns[number].corners
        if len(corners) <= MOST_LINES:
            canvas.line(self._points(corners), color)
            return
        if (number, color) not in self._sprites:
            self._sprites[number, color] = self._sprite(corners, color)
        canvas.sprite(self._sprites[number, color], self.area.x, self.area.y)

    def draw_leg(self, canvas: Canvas, start: Pos, end: Pos) -> None:
        canvas.line(self._points([start, end]), Color.WHITE, glyph="*")

    def draw_labels(self, canvas: Canvas, labels: Iterable[tuple[Pos, str, int]]) -> None:
        """Write each on its spot, leaving out any that would run into an earlier one."""
        taken: list[Rect] = []
        for pos, text, color in labels:
            x, y = self.cell(pos)
            spot = Rect(min(x, self.area.right - len(text)), y, len(text), LINE)
            beside = Rect(spot.x - 1, y, spot.width + 2, LINE)
            if not any(beside.overlaps(other) for other in taken):
                taken.append(spot)
                canvas.text(text, spot.x, y, Color.INK, background=color)

    def _points(self, corners: Iterable[Pos]) -> list[Point]:
        return [(x, y + 0.5) for x, y in map(self.cell, corners)]  # The middle of each cell.

    def _sprite(self, corners: Sequence[Pos], color: int) -> Sprite:
        points = np.array([self.cell(corner) - self.area[:2] for corner in corners])
        starts, legs = points[:-1], np.diff(points, axis=0)
        pixels = np.full((self.area.height, self.area.width), CLEAR, np.int32)
        for share in np.linspace(0, 1, abs(legs).max() + 2):
            xs, ys = np.rint(starts + legs * share).astype(int).T
            pixels[ys, xs] = color
        return Sprite(pixels, glyph=".")
