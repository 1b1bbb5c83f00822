"""Opening a user's picture, to read as a mask or a level."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from gridcade.core.errors import FileError
from gridcade.formats.files import FilePath
from gridcade.levels.level import MAX_SIDE


@contextmanager
def open_bitmap(data: bytes, path: FilePath) -> Iterator[Image.Image]:
    """Pillow decodes a part only when it is used, so convert the picture inside the block."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=safe_formats())
            if max(image.size) > MAX_SIDE:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            yield image
    except Image.DecompressionBombError:
        raise FileError(path, f"larger than the limit of {MAX_SIDE:,} pixels a side") from None
    except MemoryError:
        raise
    except Exception:  # Damage comes out of Pillow as nearly any kind of error.
        raise FileError(path, "this picture is damaged; save it again") from None


def is_bitmap(data: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(BytesIO(data), formats=safe_formats())
    except Exception as error:
        return isinstance(error, Image.DecompressionBombError)
    return True


def safe_formats() -> list[str]:
    """All but PostScript, which Pillow would hand to another program to run."""
    Image.init()
    return [name for name in Image.ID if name != "EPS"]


def in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would make nearly every 16-bit grey white."""
    if not image.mode.startswith("I"):
        return image
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
