"""Which pixels of a user's picture are drawn, and which are paper. It needs only NumPy."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gridcade.levels.grids.contours import area, contours, grown
from gridcade.levels.grids.masks import is_picture
from gridcade.levels.level import Grid

LEAST_CONTRAST = 16  # Shades of grey that differ by less than this are one colour.
HALF_OPAQUE = 128
VIVID = 80  # The least saturation of a colour that is not paper.
LEAST_DRAWING = 0.05  # Of a photo. Smaller lines are only the tips of a solid shape.
SIDE = 1000  # Pixels, at which photos and colours are looked at.
BRIGHTNESS = np.array([19595, 38470, 7471], np.uint32)  # Of red, green and blue, in 65,536ths.

Bytes = NDArray[np.uint8]


def ink_in(picture: Bytes) -> Grid:
    """The darker pixels of RGBA, unless they are a photo's shadows or only a figure's details."""
    small = _reduced(picture, SIDE)
    dark = _darker(small)
    is_flat = np.bincount(_shades(small)[dark], minlength=1).max() >= dark.sum() / 2
    if is_picture(dark) and not is_flat and _edge_share(dark) > 0.05:  # A shadow or a desk?
        lines = _lines(small)
        pieces = contours(grown(lines, max(dark.shape) // 80))
        if any(area(piece) > LEAST_DRAWING * lines.size for piece in pieces):
            return lines
    least, most = small[..., :3].min(axis=2), small[..., :3].max(axis=2)
    saturation = 255.0 * (most - least) / most.clip(1)
    figure: Grid = dark | (_opaque(small) & (saturation >= VIVID))
    if figure.sum() > 2 * dark.sum() and _edge_share(figure) < 0.5:
        outline = grown(~np.pad(figure, 1), 1)[1:-1, 1:-1] & figure
        return dark | outline
    return dark if small is picture else _darker(picture)


def _darker(picture: Bytes) -> Grid:
    """The darker of its shades or, if it has only one, whatever is not see-through."""
    shades, opaque = _shades(picture), _opaque(picture)
    darkest = int(shades.min(where=opaque, initial=255))
    lightest = int(shades.max(where=opaque, initial=0))
    if lightest - darkest >= LEAST_CONTRAST:
        return opaque & (shades <= (darkest + lightest) // 2)
    is_blank_paper = opaque.all() and darkest > 255 - LEAST_CONTRAST
    return ~opaque if is_blank_paper else opaque


def _lines(photo: Bytes) -> Grid:
    """What is narrow, and darker than the paper beside it. A shadow or a desk is too wide."""
    shades, blank = _shades(photo), _shades(_reduced(photo, 160))
    for reach, pick in (4, np.max), (6, np.min):  # The lines go, and what is wide keeps its size.
        around = sliding_window_view(np.pad(blank, reach, "edge"), (2 * reach + 1,) * 2)
        blank = pick(around, axis=(2, 3))
    rows, columns = (np.arange(n) * m // n for n, m in zip(shades.shape, blank.shape, strict=True))
    paper = blank[np.ix_(rows, columns)]
    lines: Grid = (shades < 0.75 * paper) & (paper > 0.4 * paper.max())
    return lines & _opaque(photo)


def _reduced(picture: Bytes, side: int) -> Bytes:
    """By a whole factor, to no less than that side."""
    height, width, _ = picture.shape
    if (step := min(height, width, max(height, width) // side)) < 2:
        return picture
    blocks = picture[: height // step * step, : width // step * step]
    return np.asarray(blocks.reshape(height // step, step, -1, step, 4).mean(axis=(1, 3)), np.uint8)


def _shades(picture: Bytes) -> Bytes:
    """A row at a time, since the sums take four times the memory."""
    return np.array([((row[:, :3] @ BRIGHTNESS + 2**15) >> 16).astype(np.uint8) for row in picture])


def _opaque(picture: Bytes) -> Grid:
    return picture[..., 3] >= HALF_OPAQUE


def _edge_share(ink: Grid) -> float:
    return float(np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]]).mean())
