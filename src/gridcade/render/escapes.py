"""The escape sequences that turn one frame of cells into the next."""

from functools import lru_cache

import numpy as np

from gridcade.engine.canvas import Canvas, Item, Line, SpriteBatch, Tiles
from gridcade.render.cells import HALF_BLOCK, SPACE, Cells, CellStyle, to_cells
from gridcade.render.lettering import TAIL, WIDE

TRUE_COLOR = 2**24

_WORTH_COMPARING = 16_384  # Tiles.
_CUBE = (0, 95, 135, 175, 215, 255)  # The levels of red, green and blue among the 256 colours.
_GRAYS = range(8, 248, 10)


class Painter:
    """Remembers what the terminal shows, and writes only the cells that change."""

    def __init__(self, colors: int) -> None:
        self.colors = colors
        self._shown: Cells | None = None
        self._items: list[object] = []

    def forget(self) -> None:
        """The screen has been disturbed, so the next frame is written whole."""
        self._shown = None

    def paint_canvas(self, canvas: Canvas, look: CellStyle, *, ambiguous_wide: bool = False) -> str:
        """Like `paint`, but a canvas that lists what the last one did costs almost nothing."""
        before, self._items = self._items, [*map(_snapshot, canvas.items)]
        if self._shown and before == self._items:
            return ""
        return self.paint(to_cells(canvas, look, ambiguous_wide=ambiguous_wide))

    def paint(self, cells: Cells) -> str:
        shown, self._shown = self._shown, cells
        changed = cells.characters != TAIL
        if shown is not None and shown.characters.shape == cells.characters.shape:
            differs = (
                (cells.characters != shown.characters)
                | (cells.ink != shown.ink)
                | (cells.paper != shown.paper)
            )
            # In some fonts a block overhangs the next cell by a hair, and would leave a trail.
            differs[:, 1:] |= differs[:, :-1] & (shown.characters[:, :-1] == HALF_BLOCK)
            changed &= differs
        columns = [array.tolist() for array in (*changed.nonzero(), *(c[changed] for c in cells))]

        out = []
        cursor = pen = brush = None
        for row, column, code, ink, paper in zip(*columns, strict=True):
            if cursor != (row, column):
                out.append(f"\x1b[{row + 1};{column + 1}H")
            foreground, background = _styles(ink, paper, code == HALF_BLOCK, self.colors)
            if background != brush:
                out.append(brush := background)
            if foreground != pen and code != SPACE:
                out.append(pen := foreground)
            out.append(chr(code % WIDE))
            cursor = row, column + 1 + (code >= WIDE)
        return "".join(out)


def _snapshot(item: Item) -> object:
    """An item as it is now, for a game may change its grid or its points in place."""
    if isinstance(item, Tiles):
        small = item.grid.size <= _WORTH_COMPARING
        return (item.grid.shape, item.grid.tobytes(), item[1:]) if small else object()
    if isinstance(item, SpriteBatch):
        return item.sprite, item.places.tobytes()
    if isinstance(item, Line):
        small = len(item.points) <= _WORTH_COMPARING // 16
        return ([*map(tuple, item.points)], item[1:]) if small else object()
    return item


@lru_cache(maxsize=4096)  # Fading explosions keep making new pairs of colours.
def _styles(ink: int, paper: int, is_picture: bool, colors: int) -> tuple[str, str]:
    """The sequences that choose an ink and a paper, as nearly as the terminal can."""
    if colors >= TRUE_COLOR:
        return "\x1b[38;2;{};{};{}m".format(*_rgb(ink)), "\x1b[48;2;{};{};{}m".format(*_rgb(paper))
    if colors >= 256:
        return f"\x1b[38;5;{_nearest_of_256(ink)}m", f"\x1b[48;5;{_nearest_of_256(paper)}m"
    if colors >= 8:
        pen, brush = _nearest_of_8(ink), _nearest_of_8(paper)
        if pen == brush and not is_picture:  # Text must never vanish into its background.
            pen = 0 if brush else 7
        return f"\x1b[3{pen}m", f"\x1b[4{brush}m"
    highlighted = sum(_rgb(paper)) > sum(_rgb(0x808080))
    return "", "\x1b[7m" if highlighted else "\x1b[27m"


def _rgb(color: int) -> tuple[int, int, int]:
    return color >> 16 & 255, color >> 8 & 255, color & 255


@lru_cache(maxsize=4096)
def _nearest_of_256(color: int) -> int:
    rgb = np.array(_rgb(color))
    cube_errors = (np.array(_CUBE) - rgb[:, None]) ** 2
    gray_errors = ((np.array(_GRAYS) - rgb[:, None]) ** 2).sum(axis=0)
    if gray_errors.min() < cube_errors.min(axis=1).sum():
        return 232 + int(gray_errors.argmin())
    return 16 + int(cube_errors.argmin(axis=1) @ (36, 6, 1))


def _nearest_of_8(color: int) -> int:
    """By hue, not by distance, which would turn every dim colour black."""
    rgb = _rgb(color)
    if max(rgb) < 0x50:
        return 0
    return sum(1 << bit for bit, level in enumerate(rgb) if level * 100 > max(rgb) * 68)
