"""The fonts of a worksheet. A title that cannot be drawn is refused, never printed as boxes."""

import hashlib
import string
import unicodedata
from contextlib import suppress
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from gridcade.core.errors import FileError, GridcadeError
from gridcade.formats.files import FilePath, read_bytes
from gridcade.formats.options import MissingLettersError

RIGHT_TO_LEFT = ("R", "AL")


class Typeface:
    """A font file. Where a PDF cannot use it as it is, the letters needed are remade from it."""

    def __init__(self, file: bytes) -> None:
        self._file = file
        self._name = hashlib.sha256(file).hexdigest()[:16]  # reportlab knows fonts by name.
        self._whole: TTFont | None = None
        self._remade: dict[str, TTFont] = {}
        with suppress(TTFError):  # Such as for PostScript outlines.
            self._whole = TTFont(self._name, BytesIO(file))

    def font_for(self, words: str) -> TTFont:
        """It depends on the words alone, so that a PDF is the same whatever was made before."""
        if self._whole and not lacking(self._whole, words):
            return self._whole
        letters = "".join(sorted({*words, *string.digits}))  # The next page has other numbers.
        if letters not in self._remade:
            from gridcade.drawing.print_font.truetype import truetype

            name = f"{self._name}-{hashlib.sha256(letters.encode()).hexdigest()[:16]}"
            self._remade[letters] = TTFont(name, BytesIO(truetype(self._file, letters, name)))
        return self._remade[letters]

    def name_for(self, words: str) -> str:
        """The name to draw these words with."""
        font = self.font_for(words)
        pdfmetrics.registerFont(font)
        return str(font.fontName)


def lacking(font: TTFont, words: str) -> str:
    glyphs = font.face.charToGlyph
    return "".join(sign for sign in dict.fromkeys(words) if not glyphs.get(ord(sign)))


def bundled_font(file: str) -> Typeface:
    """One that comes with reportlab."""
    return Typeface(files("reportlab").joinpath("fonts", file).read_bytes())


PLAIN, BOLD = bundled_font("Vera.ttf"), bundled_font("VeraBd.ttf")


def title_font(title: str, path: FilePath | None) -> Typeface:
    """The user's font, or our own, once it is known to have all of `title`."""
    if any(unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in title):
        raise GridcadeError("a title that runs from right to left cannot be set; choose another")
    if path is None:
        typeface = BOLD
        font = typeface.font_for(title)
    else:
        file = read_bytes(path, "font")
        try:
            typeface = Typeface(file)
            font = typeface.font_for(title)
        except Exception:  # Both readers of fonts fail in whatever way a damaged table leads to.
            problem = "this font cannot be put in a PDF; give a .ttf, .otf or .ttc that allows it"
            raise FileError(path, problem) from None
    if missing := lacking(font, title):
        raise MissingLettersError(
            f"{path or 'the built-in font'} cannot draw {missing!r} in the title;"
            " name a font that can"
        )
    return typeface
