"""What a dungeon's options may be."""

import re
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.design import checked_shapes
from gridcade.levels.dungeons.plain import LAYOUTS
from gridcade.levels.dungeons.request import checked_loops, checked_size, checked_whole

ALL_LAYOUTS = (*LAYOUTS, "caves", "compact")
WIDEST_CORRIDOR = 3


def checked_option(name: str, value: Any) -> Any:
    """An option's value in its one form, from any that a program or a blueprint may give."""
    match name:
        case "size":
            if not (size := _two(value, "xX×")):
                raise GridcadeError(f'a size is a number, or two such as "60x40", not {value!r}')
            return checked_size(*size)
        case "monsters" | "treasures":
            fewest, most = _two(value, "-–~") or (value, value)
            return checked_whole(name, fewest, 0), checked_whole(name, most, fewest)
        case "layout" if (value := str(value).lower()) not in ALL_LAYOUTS:
            choices = ", ".join(ALL_LAYOUTS)
            raise GridcadeError(f"there is no layout {value!r}; choose from {choices}")
        case "corridor_width" if checked_whole(name, value, 1) > WIDEST_CORRIDOR:
            raise GridcadeError(f"corridors are 1 to {WIDEST_CORRIDOR} tiles wide, not {value}")
        case "corridor_width" | "rooms" | "locks":
            return checked_whole(name, value, 0 if name == "locks" else 1)
        case "loops":
            return checked_loops(value)
        case "shapes":
            return checked_shapes(value)
        case "seed":
            Rng(value)  # It refuses what is no seed.
    return value


def _two(value: Any, between: str) -> tuple[Any, Any] | None:
    """From a pair, from text such as 2-4, or from one number that stands for both."""
    if isinstance(value, str):
        found = re.fullmatch(rf"(\d{{1,18}})\s*(?:[{between}]\s*(\d{{1,18}}))?", value.strip())
        return (int(found[1]), int(found[2] or found[1])) if found else None
    if isinstance(value, tuple | list):
        return (value[0], value[1]) if len(value) == 2 else None
    return value, value
