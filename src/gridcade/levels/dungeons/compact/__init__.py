"""The compact layout: a plan's rooms, door to door or a few tiles apart.

`search` lays most plans out, with `order`, `guide` and `layout`. No seed can fail: one that finds
no layout takes the standard one, which is known to exist before any seed is tried.
"""

from functools import lru_cache

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.compact.choosing import Shapes, choose_rooms
from gridcade.levels.dungeons.compact.finishing import Floor, bounds_of, finished
from gridcade.levels.dungeons.compact.last_resort import spread_out
from gridcade.levels.dungeons.compact.layout import Layout
from gridcade.levels.dungeons.compact.search import Effort, Search
from gridcade.levels.dungeons.history import History
from gridcade.levels.dungeons.plan import MAX_ROOMS, Plan
from gridcade.levels.dungeons.request import MAX_SIDE, USUAL_ROOMS, Design, fewest_rooms

# Starting again is quicker than mending a bad start. So each effort is repeated until it has tried
# so many steps, and only then is a looser one made.
SHORT_EFFORTS = (
    (Effort(longest=13, setbacks=6), 250),
    (Effort(longest=22, setbacks=10), 120),
    (Effort(longest=40, setbacks=16), 120),
)
SPACINGS = (0, 2, 2, 4, 6, 9, 12)
STANDARD_SEEDS = 3
TILES_PER_ROOM = 320  # Of a floor whose size is given.


def dig_compact(design: Design, rng: Rng) -> History:
    design = design._replace(rooms=0 if design.blueprint.plan else _room_count(design))
    if design.has_size or not _last_resort(design):
        _standard(design)  # It is refused now, whatever the seed, or else it never will be.
    plan, shapes = choose_rooms(design, rng.fork("rooms"))
    floor = _searched(design, plan, shapes, rng.fork("layout"))
    if floor is None:
        floor = _standard(design)
        floor = floor.of(plan) if design.blueprint.plan else floor
    return finished(floor, design, rng.fork("contents"))


def _room_count(design: Design) -> int:
    if (fewest := fewest_rooms(design)) > MAX_ROOMS:
        raise GridcadeError(f"a compact floor has at most {MAX_ROOMS} rooms, not {fewest:,}")
    usual = max(USUAL_ROOMS, design.blueprint.most() * 3 // 2)
    suited = design.width * design.height // TILES_PER_ROOM if design.has_size else usual
    return design.rooms or min(MAX_ROOMS, max(fewest, suited))


def _searched(design: Design, plan: Plan, shapes: Shapes, rng: Rng) -> Floor | None:
    width, height = (design.width, design.height) if design.has_size else (MAX_SIDE, MAX_SIDE)
    if sum(own[0].size.x * own[0].size.y for own in shapes.values()) > width * height:
        return None
    loose = [(Effort(spacing), 1) for spacing in ((0, 0, 1) if design.has_size else SPACINGS)]
    for effort, steps in (*SHORT_EFFORTS, *loose):
        while steps > 0:
            layout = Layout(Pos(width, height), design.corridor_width)
            search = Search(plan.links, shapes, layout, effort, rng)
            if search.run():
                return Floor(plan, layout.rooms, layout.connections)
            steps -= max(1, search.steps_tried)
    return None


@lru_cache(maxsize=16)
def _last_resort(design: Design) -> Floor | None:
    plan, shapes = choose_rooms(design, Rng(0), fullest=True)
    first = {room: own[0] for room, own in shapes.items()}
    floor = Floor(plan, *spread_out(plan.links, first, design.corridor_width))
    return floor if max(bounds_of(floor)[2:]) <= MAX_SIDE else None


@lru_cache(maxsize=16)
def _standard(design: Design) -> Floor:
    """A layout with every room that the plan can have."""
    for rng in map(Rng, range(STANDARD_SEEDS)):
        if floor := _searched(design, *choose_rooms(design, rng, fullest=True), rng):
            return floor
    if design.has_size:
        floor = _standard(design._replace(has_size=False))
        _, _, width, height = bounds_of(floor)
        if width > design.width or height > design.height:
            problem = f"{len(floor.rooms):,} rooms cannot fit in {design.width}x{design.height}"
            raise GridcadeError(f"{problem}; a size of {width}x{height} would do, as would none")
    elif not (floor := _last_resort(design)):
        problem = f"this plan does not fit even in the largest dungeon, {MAX_SIDE:,} tiles a side"
        raise GridcadeError(f"{problem}; give it fewer loops or smaller rooms")
    return floor
