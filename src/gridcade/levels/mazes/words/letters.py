"""A letter or a Hangul syllable as the strokes of a pen that is 1 wide."""

import tomllib
import unicodedata
from functools import cache
from importlib.resources import files

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.silhouettes import Reals

Strokes = list[Reals]  # Each has a row of x and y for each of its points.
APART = 2  # From one part of a syllable to the next, which leaves a gap as wide as the pen.


def is_hangul(letter: str) -> bool:
    return "가" <= letter <= "힣"


def strokes_of(letter: str) -> Strokes:
    parts = unicodedata.normalize("NFD", letter)
    if is_hangul(letter):
        return _syllable(*(unicodedata.name(part).split()[-1] for part in parts))
    if not all(part in _font()["latin"] for part in parts):
        raise GridcadeError(
            f"a word maze cannot draw {letter!r}; it has Latin letters, digits and Hangul syllables"
        )
    base, *accents = (_drawn("latin", part) for part in parts)
    return base + [stroke for accent in accents for stroke in _centred(accent, base, 0)]


def bounds(strokes: Strokes) -> tuple[Reals, Reals]:
    """The top left corner and the bottom right."""
    points = np.vstack(strokes)
    return points.min(axis=0), points.max(axis=0)


def _syllable(initial: str, vowel: str, final: str = "") -> Strokes:
    """A flat vowel goes under the first consonant, an upright one beside, and a final below."""
    vowels = _font()["double_vowels"].get(vowel, vowel).split()
    is_flat = vowels[0] in _font()["flat_vowels"]
    tallness = 1 if final else 1.5 if is_flat else 2
    strokes = _consonants(initial, "" if is_flat else "-BESIDE", tallness)
    if is_flat:
        right, bottom = _far_corner(strokes)
        stretch = (right + 2) / 8, 1 if final else 2
        flat = _drawn("flat_vowels", vowels.pop(0))
        strokes += [np.round(each * stretch) + np.array([-1, bottom + APART]) for each in flat]
    if vowels:
        right, bottom = _far_corner(strokes)
        top = -1 if final or is_flat else -2
        stretch = 1, (bottom - 2 * top) / 8
        upright, left = _drawn("upright_vowels", vowels[0]), right + APART + (vowels[0] == "I")
        strokes += [np.round(each * stretch) + np.array([left, top]) for each in upright]
    if final:
        is_tucked = final == "NIEUN" and (bool(vowels) or vowel == "U")  # Round the vowel's stem.
        down = _far_corner(strokes)[1] + APART - is_tucked
        strokes += _centred(_consonants(final, "-FINAL", 1), strokes, down)
    return strokes


def _consonants(name: str, form: str, tallness: float) -> Strokes:
    """One consonant, or two narrower ones side by side."""
    names = [name.removeprefix("SSANG")] * 2 if name.startswith("SSANG") else name.split("-")
    names = [each + form if each + form in _font()["consonants"] else each for each in names]
    stretch = 1.5 if len(names) == 1 else 1, tallness
    return [
        stroke * stretch + (place * (4 + APART), 0)
        for place, each in enumerate(names)
        for stroke in _drawn("consonants", each)
    ]


def _far_corner(strokes: Strokes) -> Reals:
    return bounds(strokes)[1].round()


def _centred(strokes: Strokes, on: Strokes, down: float) -> Strokes:
    across = np.ceil((np.sum(bounds(on), axis=0) - np.sum(bounds(strokes), axis=0))[0].round() / 2)
    return [stroke + np.array([across, down]) for stroke in strokes]


def _drawn(table: str, name: str) -> Strokes:
    from gridcade.core.svg_paths import polylines  # Other mazes need not wait for fontTools.

    return [np.array(line) for line in polylines(_font()[table][name])]


@cache
def _font() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("gridcade").joinpath("content/letters.toml").read_text("utf-8"))
