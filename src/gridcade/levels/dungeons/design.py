"""Checking what is asked of a shaped dungeon, and proving before any seed that it can be built.

The proof is one arrangement of the blueprint at its fullest. A seed makes its own arrangement, and
in a dungeon so tight that it cannot, takes that one. So no seed can fail.
"""

from collections.abc import Iterable
from functools import lru_cache

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.blueprint import Blueprint
from gridcade.levels.dungeons.layout.arrangement import (
    Arrangement,
    Design,
    arrange,
    footprint_of,
    room_list_of,
    spaces_needed,
)
from gridcade.levels.dungeons.layout.bsp import SMALLEST_PLOT
from gridcade.levels.dungeons.layout.partition import shelved, snaked
from gridcade.levels.dungeons.layout.shapes import SHAPES
from gridcade.levels.dungeons.request import (
    DEFAULT_SIZE,
    MAX_SIDE,
    check_locks,
    checked_size,
    checked_whole,
)

CELLS_PER_ROOM = {1: 72, 2: 50, 3: 40}  # For each width of corridor: a dozen in its usual size.
USUAL_ROOMS = 12
USUAL_CAVES = 11
ATTEMPTS = 4
BLOCKED_SIZES = 8  # That hold the rooms but no way through them. After these, space will not help.


def checked_shapes(shapes: str | Iterable[str]) -> tuple[str, ...]:
    """The shapes in our own order, so that the order they are asked in changes no dungeon."""
    listed = shapes.replace(",", " ").split() if isinstance(shapes, str) else shapes
    names = [str(name).lower() for name in listed] if isinstance(listed, Iterable) else [shapes]
    for name in names or [""]:
        if name not in (*SHAPES, "all"):
            raise GridcadeError(
                f"there is no shape {name!r}; choose from {', '.join(SHAPES)}, or all"
            )
    return tuple(name for name in SHAPES if name in names or "all" in names)


def checked_design(
    size: tuple[int, int] | None,
    rooms: int | None,
    locks: int,
    layout: str,
    shapes: tuple[str, ...],
    corridor_width: int,
    blueprint: Blueprint,
) -> Design:
    """The design, with its size and rooms filled in, if every seed can make a dungeon of it."""
    usual = (side * (corridor_width + 3) // 4 for side in DEFAULT_SIZE)
    width, height = checked_size(*size) if size else usual
    design = Design(width, height, 0, layout, shapes, corridor_width, blueprint)
    _check_doors(design)
    fewest = fewest_rooms(blueprint, rooms, locks)
    if size is None:
        design = _roomy(design, rooms or max(fewest, _usual_rooms(design)))
    else:
        suited = max(fewest, blueprint.most() + _spare_rooms(design))
        design = design._replace(rooms=int(rooms or suited))
        if _proof(design) is None:
            design = design._replace(rooms=fewest)  # Then the size that we name is sure to do.
    asked, design = design, _proved(design)
    if size and design != asked:
        among = f", with those of {blueprint.name}," if blueprint.most() else ""
        what = "a room" if design.rooms == 1 else f"{design.rooms:,} rooms"
        raise GridcadeError(
            f"{what}{among} cannot fit in {width}x{height}; "
            f"a size of {design.width}x{design.height} would do"
        )
    return design


def arrangement_for(design: Design, rng: Rng) -> Arrangement:
    for _ in range(ATTEMPTS):
        if arrangement := arrange(design, room_list_of(design, rng), rng):
            return arrangement
    proof = _proof(design)
    arrangement = None if proof is None else _fullest(design, proof)
    assert arrangement, "a design is checked before it is built"
    return arrangement


def _proved(design: Design) -> Design:
    """The design, grown until it has a proof. Only a few sizes are dug in, since that is slow."""
    blocked = 0
    while _proof(design) is None:
        blocked += _has_space(design)
        if blocked == BLOCKED_SIZES:
            stops = (each.name for each in design.blueprint.templates if each.place == "on-the-way")
            raise GridcadeError(
                f"we found no way through {', '.join(dict.fromkeys(stops))} in any size up to "
                f"{design.width}x{design.height}; put fewer rooms on the way, or give them doors "
                f"on more sides"
            )
        if not _can_grow(design):
            raise GridcadeError(
                f"{design.rooms:,} rooms do not fit even in the largest dungeon, "
                f"{MAX_SIDE:,} tiles a side"
            )
        design = _grown(design)
    return design


@lru_cache(maxsize=16)
def _has_space(design: Design) -> bool:
    area, rng = design.area, Rng(0)
    if (
        min(area.width, area.height) < SMALLEST_PLOT
        or design.rooms > area.width * area.height // SMALLEST_PLOT**2
    ):
        return False
    claims = spaces_needed(design, room_list_of(design, rng, fullest=True), rng)
    return bool(shelved(area, claims) and (not design.in_rows or snaked(area, claims, rng)))


@lru_cache(maxsize=16)
def _proof(design: Design) -> int | None:
    """A seed whose layout fits every room at its highest `count`."""
    if not _has_space(design):
        return None
    if not design.blueprint.most("on-the-way"):
        return 0  # Nothing else can go wrong.
    return next((seed for seed in range(ATTEMPTS) if _fullest(design, seed)), None)


def _fullest(design: Design, seed: int) -> Arrangement | None:
    rng = Rng(seed)
    return arrange(design, room_list_of(design, rng, fullest=True), rng)


def _check_doors(design: Design) -> None:
    for template in design.blueprint.templates:
        if template.place == "on-the-way" and len(footprint_of(template, design).doorways) < 2:
            marked = any("+" in row for row in template.rows)
            places = "its doors" if marked else "the thinnest parts of its wall"
            raise GridcadeError(
                f"{template.name} is on the way, but {places} are too close together for two "
                f"corridors {design.corridor_width} wide; draw two + further apart"
            )


def fewest_rooms(blueprint: Blueprint, rooms: int | None, locks: int) -> int:
    """Those asked for, if they are enough, or else as many as the blueprint and locks need."""
    drawn = blueprint.most()
    least = drawn + 2 - blueprint.most("start") - blueprint.most("exit") if drawn else 1
    if rooms is None:
        return max(2, least, locks + 1)
    rooms = checked_whole("rooms", rooms, 1)
    if rooms < least:
        raise GridcadeError(
            f"{blueprint.name} may need {least} rooms, with the start and the exit; "
            f"ask for at least that many"
        )
    check_locks(rooms, locks)
    return rooms


def _usual_rooms(design: Design) -> int:
    usual = USUAL_CAVES if design.layout == "caves" else USUAL_ROOMS
    return max(usual, design.blueprint.most() * 3 // 2)


def _roomy(design: Design, rooms: int) -> Design:
    """With that many rooms, and grown until the generated ones have two thirds of their comfort."""
    design = design._replace(rooms=int(rooms))
    while 3 * _spare_rooms(design) < 2 * (rooms - design.blueprint.most()) and _can_grow(design):
        design = _grown(design)
    return design


def _spare_rooms(design: Design) -> int:
    """How many generated rooms there is comfortable space for, beside the blueprint's."""
    cells = max(0, design.area.width) * design.area.height
    for template in design.blueprint.templates:
        footprint = footprint_of(template, design)
        cells -= template.count[1] * (footprint.width + 2) * (footprint.height + 2)
    if design.layout == "caves":
        cells = cells * 11 // 12  # Tunnels need rock to wander in.
    return cells // CELLS_PER_ROOM[design.corridor_width]


def _can_grow(design: Design) -> bool:
    return min(design.width, design.height) < MAX_SIDE


def _grown(design: Design) -> Design:
    width, height = (min(MAX_SIDE, side + max(design.pitch, side // 16)) for side in design[:2])
    return design._replace(width=width, height=height)
