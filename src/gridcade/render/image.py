"""A canvas as a Pillow image, for a PNG or a GIF."""

from PIL import Image

from gridcade.engine.canvas import Canvas
from gridcade.render.pixels import rasterize


def canvas_image(canvas: Canvas) -> Image.Image:
    """The canvas just as the window shows it."""
    dots = rasterize(canvas).astype("<u4", copy=False)
    return Image.frombytes("RGB", dots.shape[::-1], dots.data, "raw", "BGRX")
