"""Dungeons: rooms joined by corridors, with doors, locks and keys, monsters and treasure.

`plain` makes those of rectangles and narrow corridors, and `shaped` all others. Both go through
`layout`, `connect` and `furnish`. `connect/corridor_grid.py` says why every seed comes out right.
`compact` is a generator of its own, which follows a plan.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng, fresh_seed
from gridcade.levels.dungeons.blueprint import NO_BLUEPRINT, Blueprint
from gridcade.levels.dungeons.compact import dig_compact
from gridcade.levels.dungeons.furnish.contents import with_counts
from gridcade.levels.dungeons.history import History
from gridcade.levels.dungeons.option_values import checked_option
from gridcade.levels.dungeons.plain import dig_plain
from gridcade.levels.dungeons.request import DEFAULT_LOOPS, Design
from gridcade.levels.dungeons.request import DEFAULT_SIZE as DEFAULT_SIZE
from gridcade.levels.dungeons.request import LAYOUTS as LAYOUTS
from gridcade.levels.dungeons.shaped import dig_shaped
from gridcade.levels.level import Level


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
    if width is not None or height is not None:
        width = DEFAULT_SIZE[0] if width is None else width
        given["size"] = width, width if height is None else height
    typed = {key: checked_option(key, value) for key, value in given.items() if value is not None}
    options = {**blueprint.options, **typed}
    design, seed = design_of(options, blueprint), options.get("seed", fresh_seed())
    rng = Rng(seed)
    if design.layout == "compact":
        history = dig_compact(design, rng)
    else:
        history = dig_plain(design, rng) if design.is_plain else dig_shaped(design, rng)

    level, recipe = history.level, _recipe(design, history.level, seed)
    counts = {it: options[f"{it}s"] for it in ("monster", "treasure") if f"{it}s" in options}
    if counts:
        level = with_counts(level, counts, rng.fork("counts"))
        recipe |= {f"{kind}s": "{}-{}".format(*count) for kind, count in counts.items()}
    return history._replace(level=replace(level, recipe=recipe))


def design_of(options: Mapping[str, Any], blueprint: Blueprint) -> Design:
    """From options that are checked already. The rest take their defaults."""
    needs_compact = blueprint.plan or any(each.others for each in blueprint.templates)
    layout = options.get("layout", "compact" if needs_compact else "scatter")
    if needs_compact and layout != "compact":
        has = "a plan" if blueprint.plan else "a pool of drawings"
        raise GridcadeError(f"{blueprint.name} has {has}, which only the layout compact follows")
    corridor_width = options.get("corridor_width", 1)
    width, height = options.get("size", (side * (corridor_width + 3) // 4 for side in DEFAULT_SIZE))
    return Design(
        width,
        height,
        has_size="size" in options,
        rooms=options.get("rooms", 0),
        loops=options.get("loops", DEFAULT_LOOPS),
        locks=options.get("locks", 0),
        layout=layout,
        shapes=options.get("shapes", ("cave",) if layout == "caves" else ("rect",)),
        corridor_width=corridor_width,
        blueprint=blueprint,
    )


def _recipe(design: Design, level: Level, seed: int) -> dict[str, object]:
    recipe: dict[str, object] = {"generator": "dungeon", "seed": int(seed), "layout": design.layout}
    recipe |= {"width": level.width, "height": level.height, "rooms": len(level.rooms)}
    recipe |= {"loops": design.loops, "locks": design.locks}
    if design.layout == "compact" and not design.has_size:
        recipe |= {"width": None, "height": None}  # Asking for that size would change the floor.
    if design.blueprint.plan:
        recipe["locks"] = sum(link.kind == "lock" for link in level.links)
    if not design.is_plain:
        recipe |= {"shapes": ",".join(design.shapes), "corridor_width": design.corridor_width}
    if design.blueprint is not NO_BLUEPRINT:
        recipe["blueprint"] = design.blueprint.name
    return recipe
