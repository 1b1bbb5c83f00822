"""Text in a zoomed picture, where each letter has a square of cells but cannot grow to fill it.

Words stay close together, at the side that they are aligned to, so columns of figures stay
columns. Text that is really a drawing keeps its shape: tiles fill their squares, the lines of a
box stay joined, and any other sign, such as a heart, stands once in its square.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gridcade.engine.canvas import LINE, Fill, Text
from gridcade.render.lettering import spell

_TILES = re.compile(r"(ㅁ|● )+|([A-Z@])\2")  # Square on screen: a wide sign, or a capital twice.
_SOLID = "#█▓▒░"
_RIGHTWARD, _LEFTWARD = "─╭╰┌└├┬┴┼", "─╮╯┐┘┤┬┴┼"
_DOWNWARD, _UPWARD = "│╭╮┌┐├┤┬┼", "│╰╯└┘├┤┴┼"
_BOX = re.compile(f"([{_RIGHTWARD}{_LEFTWARD}│]+)")


class Typesetter:
    """Sets the texts of one view, in the order that they were written."""

    def __init__(self, texts: Sequence[Text], zoom: int) -> None:
        self._zoom = zoom
        self._columns = Counter(text.x for text in texts)
        # Where the latest words ended: their line, and their x before and after zooming.
        self._end: tuple[float, float, float] | None = None

    def set(self, text: Text) -> Iterator[Fill | Text]:
        zoom, width = self._zoom, _cells(text.text)
        left = text.x - {"left": 0, "center": width // 2, "right": width}[text.align]
        if text.background is not None:
            area = left * zoom, text.y * zoom, width * zoom, LINE * zoom
            yield Fill(text.background, *area, 1, " ")
        for piece in filter(None, _BOX.split(text.text)):
            if _is_words(piece):
                yield self._set_words(text._replace(text=piece), left)
            else:
                for row, line in enumerate(_drawing(piece, zoom)):
                    y = text.y * zoom + row * LINE + (zoom + 1) % 2
                    if line.strip() or row == (zoom - 1) // 2:
                        yield Text(line, left * zoom, y, text.color, None, "left")
            left += _cells(piece)

    def _set_words(self, text: Text, left: float) -> Text:
        zoom, words, width = self._zoom, text.text, _cells(text.text)
        before, after = len(words) - len(words.lstrip()), len(words) - len(words.rstrip())
        spare = width * (zoom - 1)
        if text.align == "center" or before == after > 0:
            x = left * zoom + spare // 2
        elif text.align == "right":
            x = left * zoom + spare
        else:
            x = self._following(text, left)
        self._end = (text.y, left + width, x + width) if text.background is None else None
        return text._replace(x=x, y=text.y * zoom + zoom - 1, align="left")

    def _following(self, text: Text, left: float) -> float:
        """A figure stays beside its label, unless it has a column to keep to."""
        if self._end and text.background is None and self._columns[text.x] == 1:
            y, end, zoomed_end = self._end
            if y == text.y and 0 <= left - end <= 1:
                return zoomed_end + left - end
        return left * self._zoom


def zoomed_glyph(glyph: str, zoom: int) -> str:
    """A sprite's drawing in signs, larger. Its strokes get longer, and no thicker."""

    def inked(sign: str, across: int, down: int) -> bool:
        last, middle = zoom - 1, (zoom - 1) // 2
        strokes = {
            "/": across + down == last,
            "\\": across == down,
            "|([": across == middle,
            ")]": across == last - middle,
            "-=~": down == middle,
            "_": down == last,
            ".,": (across, down) == (middle, last),
            "'`": (across, down) == (middle, 0),
        }
        return next((on for signs, on in strokes.items() if sign in signs), True)

    return "\n".join(
        "".join(
            sign if inked(sign, across, down) else " " for sign in row for across in range(zoom)
        )
        for row in glyph.splitlines()
        for down in range(zoom)
    )


def _cells(text: str) -> int:
    return len(spell(text, False))


@lru_cache(maxsize=1024)
def _is_words(text: str) -> bool:
    """Whether a third of its signs, or more, are letters or digits."""
    letters = sum(map(str.isalnum, text))
    signs = len(text.replace(" ", ""))
    return letters > 0 and 3 * letters >= signs and not _TILES.fullmatch(text)


@lru_cache(maxsize=1024)
def _drawing(text: str, zoom: int) -> tuple[str, ...]:
    if _TILES.fullmatch(text):
        return (text * zoom,) * zoom
    squares = [_square(sign, zoom) for sign in text]
    return tuple("".join(row) for row in zip(*squares, strict=True))


def _square(sign: str, zoom: int) -> list[str]:
    if sign in _SOLID:
        return [sign * zoom] * zoom
    cells = _cells(sign)
    before, after = (zoom - 1) // 2, zoom // 2

    def line(left: bool, middle: str, right: bool) -> str:
        start, end = ("─" if reaches else " " * cells for reaches in (left, right))
        return start * before + middle + end * after

    above, below = ("│" if sign in ways else " " * cells for ways in (_UPWARD, _DOWNWARD))
    return [
        *[line(False, above, False)] * before,
        line(sign in _LEFTWARD, sign, sign in _RIGHTWARD),
        *[line(False, below, False)] * after,
    ]
