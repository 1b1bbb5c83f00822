"""What a dungeon's options may be."""

import re
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.layout.shapes import SHAPES
from gridcade.levels.dungeons.request import LAYOUTS, MAX_SIDE, MIN_SIDE

ALL_LAYOUTS = (*LAYOUTS, "caves", "compact")
WIDEST_CORRIDOR = 3


def checked_option(name: str, value: Any) -> Any:
    """An option's value in its one form, from any that a program or a blueprint may give."""
    match name:
        case "size":
            return _size(value)
        case "monsters" | "treasures":
            fewest, most = _two(value, "-–~") or (value, value)
            return _whole(name, fewest, 0), _whole(name, most, fewest)
        case "layout" if (value := str(value).lower()) not in ALL_LAYOUTS:
            choices = ", ".join(ALL_LAYOUTS)
            raise GridcadeError(f"there is no layout {value!r}; choose from {choices}")
        case "corridor_width" if _whole(name, value, 1) > WIDEST_CORRIDOR:
            raise GridcadeError(f"corridors are 1 to {WIDEST_CORRIDOR} tiles wide, not {value}")
        case "corridor_width" | "rooms" | "locks":
            return _whole(name, value, 0 if name == "locks" else 1)
        case "loops":
            return _loops(value)
        case "shapes":
            return _shapes(value)
        case "seed":
            Rng(value)  # It refuses what is no seed.
    return value


def _shapes(shapes: str | Iterable[str]) -> tuple[str, ...]:
    """The shapes in our own order, so that the order they are asked in changes no dungeon."""
    listed = shapes.replace(",", " ").split() if isinstance(shapes, str) else shapes
    names = [str(name).lower() for name in listed] if isinstance(listed, Iterable) else [shapes]
    for name in names or [""]:
        if name not in (*SHAPES, "all"):
            choices = ", ".join(SHAPES)
            raise GridcadeError(f"there is no shape {name!r}; choose from {choices}, or all")
    return tuple(name for name in SHAPES if name in names or "all" in names)


def _size(value: Any) -> tuple[int, int]:
    if not (size := _two(value, "xX×")):
        raise GridcadeError(f'a size is a number, or two such as "60x40", not {value!r}')
    width, height = _whole("width", size[0], 1), _whole("height", size[1], 1)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise GridcadeError(
            f"a dungeon is {MIN_SIDE} to {MAX_SIDE:,} tiles a side, not {width}x{height}"
        )
    return width, height


def _loops(share: float) -> float:
    if not isinstance(share, Real) or not 0 <= share <= 1:
        raise GridcadeError(f"loops is a share from 0 to 1, not {share!r}")
    return float(share)


def _whole(name: str, number: object, least: int) -> int:
    if not isinstance(number, Integral) or int(number) < least:
        raise GridcadeError(f"{name} is a whole number, {least} or more, not {number!r}")
    return int(number)


def _two(value: Any, between: str) -> tuple[Any, Any] | None:
    """From a pair, from text such as 2-4, or from one number that stands for both."""
    if isinstance(value, str):
        found = re.fullmatch(rf"(\d{{1,18}})\s*(?:[{between}]\s*(\d{{1,18}}))?", value.strip())
        return (int(found[1]), int(found[2] or found[1])) if found else None
    if isinstance(value, tuple | list):
        return (value[0], value[1]) if len(value) == 2 else None
    return value, value
