"""Proofreading a canvas: for words that spill, collide, or are left in English."""

import re
from functools import cache
from math import floor
from string import Formatter

import numpy as np

from gridcade.engine.canvas import LINE, Fill, Text, View
from gridcade.render.lettering import spell

KEYS = {"Enter", "Esc", "Space", "Tab", "Home", "End", "PgUp", "PgDn", "WASD", "HJKL"}
SYMBOLS = {"ms", "gridcade"}
OPENING = 18  # Letters.


def layout_faults(canvas, *, cropped=False):
    """A picture that is `cropped` on purpose may leave words out, but not a part of them."""
    shape = canvas.height // LINE, canvas.width
    boxes, writers = np.zeros(shape, int), np.zeros(shape, int)  # The item that each cell is of.
    for number, item in enumerate(canvas.items):
        match item:
            case View():
                view = item
            case Fill(opacity=1, height=height) if height >= LINE:
                cells = cells_of(item, view)
                boxes[cells], writers[cells] = number, 0
            case Text() if item.text.strip():
                row, columns = place_of(item, view)
                left, top, width, height = view.clip
                inside = (
                    (left <= columns)
                    & (columns < left + width)
                    & (top <= row * LINE < top + height)
                )
                if is_words(item.text) and not inside.all() and (inside.any() or not cropped):
                    yield f"{item.text!r} overflows the screen or its pane"
                if not inside.any():
                    continue
                columns = columns[inside]
                if is_words(item.text) and item.background is None and np.ptp(boxes[row, columns]):
                    yield f"{item.text!r} overflows its box"
                span = slice(max(0, columns[0] - 1), columns[-1] + 2)
                touched = {
                    *writers[row, columns],
                    *(writers[row, span] if is_words(item.text) else ()),
                }
                for other in (canvas.items[each].text for each in sorted(touched) if each):
                    if is_words(other) or (is_words(item.text) and "│" in other):
                        yield f"{item.text!r} runs into {other!r}"
                writers[row, columns] = number


def cells_of(fill, view):
    left, top = floor(fill.x + view.dx), floor(fill.y + view.dy)
    x, y, width, height = view.clip
    right, bottom = min(left + int(fill.width), x + width), min(top + int(fill.height), y + height)
    rows = slice(max(top, y) // LINE, max(0, -(-bottom // LINE)))
    return rows, slice(max(left, x), max(0, right))


def place_of(text, view):
    """Its row, and the column of each cell that is not a space."""
    cells = spell(text.text, False)
    left = (
        floor(text.x + view.dx)
        - {"left": 0, "center": len(cells) // 2, "right": len(cells)}[text.align]
    )
    return floor(text.y + view.dy) // LINE, left + np.flatnonzero(cells != ord(" "))


def is_words(text):
    """As against a lone letter or number that marks a place on a map."""
    return bool(re.search(r"[^\W\d]{2}|[가-힣]|\d[\d,.:/]{2}", text))


def texts_of(canvas):
    return [item.text for item in canvas.items if isinstance(item, Text)]


def english_in(text, *, own_words=()):
    text = f" {text} "
    for own in own_words:
        text = text.replace(own, "")
    return [word for word in re.findall("[A-Za-z]{2,}", text) if word not in KEYS | SYMBOLS]


def shows_whole(phrase, text):
    """Whether all of a phrase is in a text, however it was wrapped, and whatever its fields."""
    pieces = (re.escape(squeezed(words)) for words, *_ in Formatter().parse(phrase))
    return bool(re.search("[^\n]{1,120}?".join(pieces), text))


def cut_short(phrases, text):
    """Those that a text begins and does not finish. A short opening could be anything's."""
    begun = [
        (opening, each)
        for each in phrases
        if len(opening := _opening(each)) == OPENING and opening in text
    ]
    finished = {opening for opening, each in begun if shows_whole(each, text)}
    return [each for opening, each in begun if opening not in finished]


@cache
def _opening(phrase):
    return squeezed(phrase.partition("{")[0])[:OPENING]


def squeezed(text):
    return "".join(text.split())
