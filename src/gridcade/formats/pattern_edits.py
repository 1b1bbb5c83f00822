"""Changing a few numbers in the file of a pattern or a curve, and no other byte.

The file is decoded in a way that can be undone exactly: a BOM stays in the text, and bytes that are
not Unicode, such as a comment in an old Windows code page, are carried along as surrogates.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from gridcade.core.errors import FileError
from gridcade.formats.decoding import decode_loosely, opening
from gridcade.formats.files import FilePath
from gridcade.formats.pattern_files import decode_movement, decode_pattern
from gridcade.patterns.curves.curve import Curve
from gridcade.patterns.curves.rewriting import rewritten, same_parts
from gridcade.patterns.curves.text import format_curve, is_curve
from gridcade.patterns.pattern import Pattern, Row
from gridcade.patterns.text import row_fields

Column = Literal["interval", "distance"]
Edits = dict[tuple[int, Column], int]  # The new number for a row, counted from 0, and a column.


def edited(pattern: Pattern, edits: Edits) -> Pattern:
    rows = list(pattern.rows)
    for (row, column), number in edits.items():
        rows[row] = rows[row]._replace(**{column: number})  # type: ignore[arg-type]
    return Pattern(pattern.start, tuple(rows))


def edited_bytes(data: bytes, edits: Edits, path: FilePath) -> bytes:
    """A text or JSON pattern file with the edits made in it."""
    encoding, errors = _exact_codec(data)
    with suppress(UnicodeError):
        text = data.decode(encoding, errors)
        for (start, end), number in sorted(_spans(text, edits), reverse=True):
            text = f"{text[:start]}{number}{text[end:]}"
        result = text.encode(encoding, errors)
        if decode_pattern(result, path) == edited(decode_pattern(data, path), edits):
            return result
    raise FileError(path, "its numbers cannot be changed in place; change them in an editor")


def is_curve_text(data: bytes) -> bool:
    """Whether edits can be written back. A drawing, a map or JSON needs a text file beside it."""
    return not opening(data).startswith(("<", "{", "[")) and is_curve(decode_loosely(data))


def edited_curve_bytes(data: bytes, curve: Curve, path: FilePath) -> bytes:
    """A curve's text file with the points and times of `curve`, which was made from it."""
    encoding, errors = _exact_codec(data)
    saved = decode_movement(data, path) if is_curve_text(data) else None
    if isinstance(saved, Curve) and same_parts(saved, curve):
        with suppress(UnicodeError):
            result = rewritten(data.decode(encoding, errors), curve).encode(encoding, errors)
            written = decode_movement(result, path)
            if isinstance(written, Curve) and format_curve(written) == format_curve(curve):
                return result
    raise FileError(path, "its numbers cannot be changed in place; change them in an editor")


def _spans(text: str, edits: Edits) -> Iterator[tuple[tuple[int, int], int]]:
    """Where each edited number stands in the text, and what it becomes."""
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        for column in "interval", "distance":
            for row, match in enumerate(re.finditer(rf'"{column}"\s*:\s*(-?\d+)', text)):
                if (row, column) in edits:
                    yield match.span(1), edits[row, column]
    else:
        fields = row_fields(text)
        for (row, column), number in edits.items():
            yield fields[row][Row._fields.index(column)], number


def _exact_codec(data: bytes) -> tuple[str, str]:
    encoding: str = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return "utf-8", "surrogateescape"
    if encoding in ("utf-16", "utf-32"):  # These names would drop the BOM and forget its order.
        encoding += "-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be"
    return encoding, "surrogatepass"
