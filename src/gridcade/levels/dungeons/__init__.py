"""Dungeons: rooms joined by corridors, with doors, locks and keys, monsters and treasure.

`plain` makes those of rectangles and narrow corridors, and `shaped` all others. Both go through
`layout`, `connect` and `furnish`. `connect/corridor_grid.py` says why every seed comes out right.
"""

from collections.abc import Iterable
from dataclasses import replace

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng, fresh_seed
from gridcade.levels.dungeons.blueprint import NO_BLUEPRINT, Blueprint
from gridcade.levels.dungeons.design import checked_design, checked_shapes
from gridcade.levels.dungeons.history import History
from gridcade.levels.dungeons.plain import LAYOUTS as LAYOUTS
from gridcade.levels.dungeons.plain import dig_plain
from gridcade.levels.dungeons.request import DEFAULT_SIZE as DEFAULT_SIZE
from gridcade.levels.dungeons.request import checked_loops, checked_request, checked_whole
from gridcade.levels.dungeons.shaped import dig_shaped
from gridcade.levels.level import Level

DEFAULT_LOOPS = 0.2
ALL_LAYOUTS = (*LAYOUTS, "caves")
WIDEST_CORRIDOR = 3


def generate_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    layout: str = "scatter",
    rooms: int | None = None,
    loops: float = DEFAULT_LOOPS,
    locks: int = 0,
    seed: int | None = None,
    shapes: str | Iterable[str] | None = None,
    corridor_width: int = 1,
    blueprint: Blueprint | None = None,
) -> Level:
    """A dungeon of `width` by `height` tiles: a square with only a width, and 80×50 with no size,
    or larger if shapes, wide corridors or a blueprint need it.

    `rooms` suits the size unless it is given. `loops` is the share, from 0 to 1, of neighbouring
    rooms that are joined although there is another way between them. `locks` is the number of
    locked doors, each with its key. `shapes` are those of the generated rooms, such as
    "round,cross" or "all", and `blueprint` adds hand-made ones. The level's `recipe` holds all of
    these, and the seed.
    """
    return watch_dungeon(
        width,
        height,
        layout=layout,
        rooms=rooms,
        loops=loops,
        locks=locks,
        seed=seed,
        shapes=shapes,
        corridor_width=corridor_width,
        blueprint=blueprint,
    ).level


def watch_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    layout: str = "scatter",
    rooms: int | None = None,
    loops: float = DEFAULT_LOOPS,
    locks: int = 0,
    seed: int | None = None,
    shapes: str | Iterable[str] | None = None,
    corridor_width: int = 1,
    blueprint: Blueprint | None = None,
) -> History:
    """The same dungeon as `generate_dungeon` makes, as `.level`, with the `.steps()` to it."""
    if layout not in ALL_LAYOUTS:
        raise GridcadeError(f"there is no layout {layout!r}; choose from {', '.join(ALL_LAYOUTS)}")
    if checked_whole("corridor_width", corridor_width, 1) > WIDEST_CORRIDOR:
        raise GridcadeError(
            f"corridors are 1 to {WIDEST_CORRIDOR} tiles wide, not {corridor_width}"
        )
    if not isinstance(blueprint, Blueprint | None):
        raise GridcadeError(f"a blueprint is what load_blueprint returns, not {blueprint!r}")
    usual_shape = "cave" if layout == "caves" else "rect"
    shapes = checked_shapes(usual_shape if shapes is None else shapes)
    loops, locks = checked_loops(loops), checked_whole("locks", locks, 0)
    size = _size(width, height)
    seed = fresh_seed() if seed is None else seed
    rng = Rng(seed)

    shaping: dict[str, object] = {}  # A plain dungeon's recipe has none of this.
    if layout in LAYOUTS and shapes == ("rect",) and corridor_width == 1 and blueprint is None:
        request = checked_request(*(size or DEFAULT_SIZE), rooms, loops, locks)
        history = dig_plain(request, layout, rng)
    else:
        design = checked_design(
            size, rooms, locks, layout, shapes, int(corridor_width), blueprint or NO_BLUEPRINT
        )
        history = dig_shaped(design, loops, locks, rng)
        shaping = {"shapes": ",".join(shapes), "corridor_width": corridor_width}
        if blueprint:
            shaping["blueprint"] = blueprint.name

    level = history.level
    recipe = {"generator": "dungeon", "seed": int(seed), "layout": layout}
    recipe |= {"width": level.width, "height": level.height, "rooms": len(level.rooms)}
    recipe |= {"loops": loops, "locks": locks}
    return history._replace(level=replace(level, recipe=recipe | shaping))


def _size(width: int | None, height: int | None) -> tuple[int, int] | None:
    if width is None:
        return None if height is None else (DEFAULT_SIZE[0], height)
    return width, width if height is None else height
