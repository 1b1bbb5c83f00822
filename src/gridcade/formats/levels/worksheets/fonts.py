"""The fonts of a worksheet. A title that cannot be drawn is refused, never printed as boxes."""

import hashlib
import struct
import unicodedata
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.levels.options import MissingLettersError

RIGHT_TO_LEFT = ("R", "AL")


def bundled_font(file: str) -> str:
    """The name to draw with, for a font that comes with reportlab."""
    return _registered(TTFont(file, file))


def title_font(title: str, path: FilePath | None) -> str:
    """The name of the user's font, or of our own, once it is known to have all of `title`."""
    font = TTFont("VeraBd.ttf", "VeraBd.ttf") if path is None else _users_font(path)
    if any(unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in title):
        raise GridcadeError("a title that runs from right to left cannot be set; choose another")
    missing = [letter for letter in title if not font.face.charToGlyph.get(ord(letter))]
    if missing:
        raise MissingLettersError(
            f"{path or 'the built-in font'} cannot draw {''.join(dict.fromkeys(missing))!r} in the"
            " title; name a TrueType font that can"
        )
    return _registered(font)


def _users_font(path: FilePath) -> TTFont:
    data = read_bytes(path, "font")
    try:
        # reportlab remembers fonts by name, so the name must differ when the font does.
        return TTFont(hashlib.sha256(data).hexdigest(), BytesIO(data))
    except (TTFError, struct.error, LookupError, ValueError):
        problem = (
            "this font cannot be put in a PDF; give a .ttf or .ttc file with TrueType outlines"
        )
        raise FileError(path, problem) from None


def _registered(font: TTFont) -> str:
    pdfmetrics.registerFont(font)
    return str(font.fontName)
