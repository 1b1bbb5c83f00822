"""An SVG's `transform` as a matrix. The attribute takes bare numbers, and CSS wants units."""

import re
from math import degrees, isfinite

from svgelements import Matrix

from gridcade.core.errors import GridcadeError
from gridcade.core.text import quoted

# How many values each function may have.
IN_BOTH = {"matrix": [6], "translate": [1, 2], "scale": [1, 2]}
IN_ATTRIBUTE = IN_BOTH | {"rotate": [1, 3], "skewX": [1], "skewY": [1]}
IN_CSS = IN_BOTH | {"rotate": [1], "skew": [1, 2], "skewx": [1], "skewy": [1]}
IN_CSS |= {"translatex": [1], "translatey": [1], "scalex": [1], "scaley": [1]}

PIXELS = {"px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
DEGREES = {"deg": 1, "grad": 0.9, "rad": degrees(1), "turn": 360}
CSS_UNITS = {"translate": PIXELS, "rotate": DEGREES, "skew": DEGREES}

FUNCTION = re.compile(r"\b(\w++)\s*+\(([^()]*+)\)")
VALUE = re.compile(r"([-+]?(?:\d*+\.)?\d++(?:[eE][-+]?\d+)?)([a-z]*)")


def transform_matrix(text: str, *, is_css: bool) -> Matrix:
    steps = [_plain(name, inside, is_css=is_css) for name, inside in FUNCTION.findall(text)]
    if not all(steps) or FUNCTION.sub("", text).replace(",", "").strip():
        raise GridcadeError(f"the transform {quoted(text)} is not read; use a matrix")
    return Matrix(" ".join(steps))


def _plain(name: str, inside: str, *, is_css: bool) -> str:
    """One function in pixels and degrees, or nothing if it is not well written."""
    values, rest = VALUE.findall(inside), "".join(VALUE.sub("", inside).split())
    counts = (IN_CSS if is_css else IN_ATTRIBUTE).get(name, [])
    has_commas = rest == "," * (len(values) - 1)
    if len(values) not in counts or rest.strip(",") or (is_css and not has_commas):
        return ""
    units = CSS_UNITS.get(name.rstrip("xy"), {"": 1}) if is_css else {"": 1}
    if any(unit not in units and (unit or float(number)) for number, unit in values):
        return ""  # Only 0 may leave its unit out.
    numbers = [float(number) * units.get(unit, 1) for number, unit in values]
    if name == "skew" and len(numbers) == 1:  # svgelements would pass over it.
        name = "skewX"
    return f"{name}({','.join(map(str, numbers))})" if all(map(isfinite, numbers)) else ""
