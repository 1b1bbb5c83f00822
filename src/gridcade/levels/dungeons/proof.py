"""Checking what is asked of a shaped dungeon, and proving before any seed that it can be built.

The proof is one arrangement of the blueprint at its fullest. A seed makes its own arrangement, and
in a dungeon so tight that it cannot, takes that one. So no seed can fail.
"""

from functools import lru_cache

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.layout.arrangement import (
    Arrangement,
    arrange,
    footprint_of,
    room_list_of,
    spaces_needed,
)
from gridcade.levels.dungeons.layout.bsp import SMALLEST_PLOT
from gridcade.levels.dungeons.layout.partition import shelved, snaked
from gridcade.levels.dungeons.request import MAX_SIDE, USUAL_ROOMS, Design, fewest_rooms

CELLS_PER_ROOM = {1: 72, 2: 50, 3: 40}  # For each width of corridor: a dozen in its usual size.
USUAL_CAVES = 11
ATTEMPTS = 4
BLOCKED_SIZES = 8  # That hold the rooms but no way through them. After these, space will not help.


def checked_design(design: Design) -> Design:
    """The design, with its size and rooms filled in, if every seed can make a dungeon of it."""
    _check_doors(design)
    fewest, drawn = fewest_rooms(design), design.blueprint.most()
    if not design.has_size:
        return _proved(_roomy(design, fewest))
    design = design._replace(rooms=design.rooms or max(fewest, drawn + _spare_rooms(design)))
    if _proof(design) is None:
        design = design._replace(rooms=fewest)  # Then the size that we name is sure to do.
    if (larger := _proved(design)) != design:
        among = f", with those of {design.blueprint.name}," if drawn else ""
        what = "a room" if design.rooms == 1 else f"{design.rooms:,} rooms"
        raise GridcadeError(
            f"{what}{among} cannot fit in {design.width}x{design.height}; "
            f"a size of {larger.width}x{larger.height} would do"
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


def _roomy(design: Design, fewest: int) -> Design:
    """With its rooms, and grown until the generated ones have two thirds of their comfort."""
    drawn, usual = design.blueprint.most(), USUAL_CAVES if design.layout == "caves" else USUAL_ROOMS
    design = design._replace(rooms=design.rooms or max(fewest, usual, drawn * 3 // 2))
    while 3 * _spare_rooms(design) < 2 * (design.rooms - drawn) and _can_grow(design):
        design = _grown(design)
    return design


def _spare_rooms(design: Design) -> int:
    """How many generated rooms there is comfortable space for, beside the blueprint's."""
    cells = max(0, design.area.width) * design.area.height
    for template in design.blueprint.templates:
        cells -= template.count[1] * footprint_of(template, design).roomy_area
    if design.layout == "caves":
        cells = cells * 11 // 12  # Tunnels need rock to wander in.
    return cells // CELLS_PER_ROOM[design.corridor_width]


def _can_grow(design: Design) -> bool:
    return min(design.width, design.height) < MAX_SIDE


def _grown(design: Design) -> Design:
    width, height = (min(MAX_SIDE, side + max(design.pitch, side // 16)) for side in design[:2])
    return design._replace(width=width, height=height)
