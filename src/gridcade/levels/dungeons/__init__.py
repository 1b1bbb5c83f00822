"""Dungeons: rooms joined by corridors, with doors, locks and keys, monsters and treasure.

`plain` makes those of rectangles and narrow corridors, and `shaped` all others. Both go through
`layout`, `connect` and `furnish`. `connect/corridor_grid.py` says why every seed comes out right.
`compact` is a generator of its own, which follows a plan.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng, fresh_seed
from gridcade.levels.dungeons.blueprint import NO_BLUEPRINT, Blueprint
from gridcade.levels.dungeons.compact import dig_compact
from gridcade.levels.dungeons.compact.choosing import CompactDesign
from gridcade.levels.dungeons.design import (
    USUAL_ROOMS,
    checked_design,
    checked_shapes,
    fewest_rooms,
)
from gridcade.levels.dungeons.furnish.contents import with_counts
from gridcade.levels.dungeons.history import History
from gridcade.levels.dungeons.option_values import checked_option
from gridcade.levels.dungeons.plain import LAYOUTS as LAYOUTS
from gridcade.levels.dungeons.plain import dig_plain
from gridcade.levels.dungeons.plan import MAX_ROOMS
from gridcade.levels.dungeons.request import DEFAULT_SIZE as DEFAULT_SIZE
from gridcade.levels.dungeons.request import (
    checked_request,
)
from gridcade.levels.dungeons.shaped import dig_shaped
from gridcade.levels.level import Level

DEFAULT_LOOPS = 0.2
TILES_PER_ROOM = 320  # Of a compact floor whose size is given.
DEFAULTS = {"loops": DEFAULT_LOOPS, "locks": 0, "corridor_width": 1}


def generate_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    layout: str | None = None,
    rooms: int | None = None,
    loops: float | None = None,
    locks: int | None = None,
    seed: int | None = None,
    shapes: str | Iterable[str] | None = None,
    corridor_width: int | None = None,
    blueprint: Blueprint | None = None,
    monsters: int | tuple[int, int] | None = None,
    treasures: int | tuple[int, int] | None = None,
) -> Level:
    """A dungeon of `width` by `height` tiles: a square with only a width, and 80×50 with no size,
    or whatever its layout, shapes, corridors or blueprint need.

    `rooms` suits the size unless it is given. `loops` is the share, from 0 to 1, of neighbouring
    rooms that are joined although there is another way between them. `locks` is the number of
    locked doors, each with its key. `shapes` are those of the generated rooms, such as
    "round,cross" or "all", and `monsters` and `treasures` say how many each of them gets.

    A `blueprint` adds hand-made rooms, and its options stand for any that are not given here. If it
    has a plan, that decides the rooms, loops and locks. The level's `recipe` holds all of these.
    """
    return watch_dungeon(**locals()).level


def watch_dungeon(width: int | None = None, height: int | None = None, **given: Any) -> History:
    """The same dungeon as `generate_dungeon` makes, as `.level`, with the `.steps()` to it."""
    if not isinstance(blueprint := given.get("blueprint") or NO_BLUEPRINT, Blueprint):
        raise GridcadeError(f"a blueprint is what load_blueprint returns, not {blueprint!r}")
    given["size"] = _size(width, height)
    options = {**DEFAULTS, **blueprint.options}
    options |= {
        key: checked_option(key, value) for key, value in given.items() if value is not None
    }
    size, rooms = options.get("size"), options.get("rooms")
    loops, locks = options["loops"], options["locks"]
    layout = _layout(options.get("layout"), blueprint)
    shapes = checked_shapes(options.get("shapes", "cave" if layout == "caves" else "rect"))
    corridor_width, seed = options["corridor_width"], options.get("seed", fresh_seed())
    counts = {
        kind: options[f"{kind}s"] for kind in ("monster", "treasure") if f"{kind}s" in options
    }
    rng = Rng(seed)

    shaping: dict[str, object] = {"shapes": ",".join(shapes), "corridor_width": corridor_width}
    if layout == "compact":
        rooms = 0 if blueprint.plan else _compact_rooms(blueprint, size, rooms, locks)
        compact = CompactDesign(size, rooms, loops, locks, shapes, corridor_width, blueprint)
        history = dig_compact(compact, rng)
        locks = (
            sum(link.kind == "lock" for link in history.level.links) if blueprint.plan else locks
        )
    elif (
        layout in LAYOUTS
        and shapes == ("rect",)
        and corridor_width == 1
        and not blueprint.templates
    ):
        width, height = size or DEFAULT_SIZE
        request = checked_request(width, height, rooms, loops, locks)
        history, shaping = dig_plain(request, layout, rng), {}
    else:
        design = checked_design(size, rooms, locks, layout, shapes, corridor_width, blueprint)
        history = dig_shaped(design, loops, locks, rng)
    if blueprint is not NO_BLUEPRINT:
        shaping["blueprint"] = blueprint.name

    level = with_counts(history.level, counts, rng.fork("counts")) if counts else history.level
    shaping |= {f"{kind}s": "{}-{}".format(*count) for kind, count in counts.items()}
    recipe = {"generator": "dungeon", "seed": int(seed), "layout": layout}
    recipe |= {"width": level.width, "height": level.height, "rooms": len(level.rooms)}
    recipe |= {"loops": loops, "locks": locks}
    if layout == "compact" and not size:  # To ask for the size that came out would change it.
        recipe |= {"width": None, "height": None}
    return history._replace(level=replace(level, recipe=recipe | shaping))


def _layout(layout: str | None, blueprint: Blueprint) -> str:
    needs_compact = blueprint.plan or any(each.others for each in blueprint.templates)
    layout = ("compact" if needs_compact else "scatter") if layout is None else layout
    if needs_compact and layout != "compact":
        has = "a plan" if blueprint.plan else "a pool of drawings"
        raise GridcadeError(f"{blueprint.name} has {has}, which only the layout compact follows")
    return layout


def _compact_rooms(
    blueprint: Blueprint, size: tuple[int, int] | None, rooms: int | None, locks: int
) -> int:
    fewest = fewest_rooms(blueprint, rooms, locks)
    if fewest > MAX_ROOMS:
        raise GridcadeError(f"a compact floor has at most {MAX_ROOMS} rooms, not {fewest:,}")
    usual = (
        size[0] * size[1] // TILES_PER_ROOM if size else max(USUAL_ROOMS, blueprint.most() * 3 // 2)
    )
    return fewest if rooms else min(MAX_ROOMS, max(fewest, usual))


def _size(width: int | None, height: int | None) -> tuple[int, int] | None:
    if width is None:
        return None if height is None else (DEFAULT_SIZE[0], height)
    return width, width if height is None else height
