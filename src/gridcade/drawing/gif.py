"""A run of pictures as an animated GIF.

Pillow holds every frame of an animation in memory until the end, and a replay may last hours. So
it only compresses one frame at a time here, and the file around the frames is our own.
"""

import struct
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from gridcade.core.errors import GridcadeError

Dots = NDArray[np.uint32]

GRAIN_MS = 10  # A GIF's delays are whole numbers of these.
SHORTEST_DELAY = 2  # Browsers show a frame with a shorter delay for a tenth of a second.
LARGEST = 0xFFFF  # Of a delay, a width or a height.
COLORS = 255  # In one frame. One more entry of its palette means "as it was".
LEAVE_IN_PLACE = 1  # What becomes of a frame when the next is drawn over it.
LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
TRAILER = b";"


def encode_gif(frames: Iterable[tuple[Image.Image, float]]) -> Iterator[bytes]:
    """Pictures of one size, each with its duration in ms, as a GIF that loops."""
    shown = None
    for dots, delay in _timed(frames):
        if shown is None:
            yield _header(dots)
        while delay:
            yield from _frame(dots, shown, min(delay, LARGEST))
            shown, delay = dots, max(0, delay - LARGEST)
    if shown is None:
        raise GridcadeError("there is nothing to show in the GIF")
    yield TRAILER


def _timed(frames: Iterable[tuple[Image.Image, float]]) -> Iterator[tuple[Dots, int]]:
    """The frames worth writing, and their delays.

    Each delay is counted from the start of the animation, so rounding never adds up. A frame too
    brief to show gives its time to the next.
    """
    waiting, elapsed_ms, written = None, 0.0, 0
    for image, duration_ms in frames:
        packed = image.convert("RGB").tobytes("raw", "BGRX")
        dots = np.frombuffer(packed, "<u4").reshape(image.height, image.width)
        delay = round(elapsed_ms / GRAIN_MS) - written
        if waiting is not None and delay >= SHORTEST_DELAY and (dots != waiting).any():
            yield waiting, delay
            written += delay
        waiting = dots
        elapsed_ms += duration_ms
    if waiting is not None:
        yield waiting, max(SHORTEST_DELAY, round(elapsed_ms / GRAIN_MS) - written)


def _header(dots: Dots) -> bytes:
    height, width = dots.shape
    if max(width, height) > LARGEST:
        raise GridcadeError(f"a GIF is at most {LARGEST:,} pixels a side, not {width}x{height}")
    no_shared_palette = 0x70
    return struct.pack("<6sHHBxx", b"GIF89a", width, height, no_shared_palette) + LOOP_FOR_EVER


def _frame(dots: Dots, shown: Dots | None, delay: int) -> list[bytes]:
    """The rectangle around what has changed, see-through wherever nothing has."""
    changed = np.ones(dots.shape, bool) if shown is None else dots != shown
    changed[0, 0] |= not changed.any()  # A frame cannot be empty.
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    region = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    changed = changed[region]
    palette, entries = _indexed(dots[region][changed])
    as_it_was = len(palette) // 3
    indexes = np.full(changed.shape, as_it_was, np.uint8)
    indexes[changed] = entries
    image = Image.fromarray(indexes)
    image.putpalette(palette + bytes(3))
    return GifImagePlugin.getdata(
        image,
        offset=(int(columns[0]), int(rows[0])),
        duration=delay * GRAIN_MS,
        disposal=LEAVE_IN_PLACE,
        include_color_table=True,
        **({} if shown is None else {"transparency": as_it_was}),
    )


def _indexed(dots: Dots) -> tuple[bytes, NDArray[np.integer]]:
    """A palette for a row of dots, and each one's place in it. It is exact wherever it can be."""
    row = Image.frombytes("RGB", (len(dots), 1), dots.data, "raw", "BGRX")
    if counted := row.getcolors(COLORS):
        colors = sorted(bytes(color) for _, color in counted)  # type: ignore[arg-type]
        numbers = np.array([int.from_bytes(color) for color in colors], np.uint32)
        return b"".join(colors), numbers.searchsorted(dots)
    reduced = row.quantize(COLORS, Image.Quantize.MAXCOVERAGE)
    return bytes(reduced.getpalette() or ())[: 3 * COLORS], np.asarray(reduced)[0]
