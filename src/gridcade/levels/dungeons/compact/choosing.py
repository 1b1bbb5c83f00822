"""Choosing one floor's plan, and for each of its rooms a drawing or a generated shape."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from gridcade.core.errors import GridcadeError
from gridcade.core.rng import Rng
from gridcade.core.text import counted, quoted
from gridcade.levels.dungeons.blueprint import Placement, Template
from gridcade.levels.dungeons.compact.made_up import made_up_plan
from gridcade.levels.dungeons.compact.rooms import (
    RoomShape,
    doors_apart,
    drawn_shapes,
    generated_shape,
    has_doors,
)
from gridcade.levels.dungeons.graphs import reached
from gridcade.levels.dungeons.layout.shapes import SMALLEST_SHAPE
from gridcade.levels.dungeons.plan import MAX_ROOMS, Plan
from gridcade.levels.dungeons.request import Design

Shapes = dict[int, list[RoomShape]]  # For each room, the turns of its drawing that will do.

# The least and the most tiles of a generated room's sides.
END_ROOM, USUAL_ROOM, GREAT_ROOM = (6, 10), (8, 14), (11, 17)


def choose_rooms(design: Design, rng: Rng, *, fullest: bool = False) -> tuple[Plan, Shapes]:
    if plan := design.blueprint.plan:
        pools = {room: design.blueprint.pool(plan.role(room)) for room in range(len(plan.names))}
        plan = plan if fullest else plan.chosen(rng)
    else:
        plan, pools = _made_up(design, rng, fullest=fullest)
    graph, shapes, used = plan.graph, Shapes(), Counter[Template | None]()
    names = list(design.shapes)
    rng.shuffle(names)
    drawings = {
        room: _with_doors(pools[room], len(near), plan.names[room], design.corridor_width)
        for room, near in graph.items()
        if pools[room]
    }
    # A room with no choice goes first, so that its neighbours can differ from it.
    for room in sorted(reached(graph, 0), key=lambda room: len(drawings.get(room, ())) != 1):
        links = len(graph[room])
        if choices := drawings.get(room):
            beside = Counter(shapes[near][0].template for near in graph[room] if near in shapes)
            rng.shuffle(choices)
            repeats = [(beside[turns[0].template], used[turns[0].template]) for turns in choices]
            shapes[room] = choices[repeats.index(min(repeats))]
            used[shapes[room][0].template] += 1
        else:
            is_great = room == plan.exit or links > 3
            least, most = GREAT_ROOM if is_great else END_ROOM if links == 1 else USUAL_ROOM
            if names != ["rect"]:
                least = max(least, SMALLEST_SHAPE)
            sides = [rng.between(least, most + 1), rng.between(least, most - 1)]
            if design.has_size:  # Small enough for the rooms to take up two fifths of it.
                side = isqrt(design.width * design.height * 2 // (5 * len(graph))) - 1
                sides = [min(each, side, design.width - 3, design.height - 3) for each in sides]
            name = names[len(shapes) % len(names)]
            shapes[room] = [generated_shape(name, sides, links, design.corridor_width, rng)]
    return plan, shapes


def _with_doors(
    pool: Sequence[Template], links: int, name: str, width: int
) -> list[list[RoomShape]]:
    """For each drawing, those of its turns that have so many doors."""
    turns = (drawn_shapes(each, width) for each in pool)
    choices = [[shape for shape in own if has_doors(shape.doors, links)] for own in turns]
    if not any(choices):
        most, best = max((_doors(each, width), each.name) for each in pool)
        wide = f" for corridors {width} wide" if width > 1 else ""
        raise GridcadeError(
            f"the room {quoted(name or best)} has {counted(links, 'link')}, but its drawing"
            f" {best} has places for only {counted(most, 'door')}{wide}; draw more +"
        )
    return [each for each in choices if each]


def _doors(template: Template, width: int) -> int:
    return len(doors_apart(drawn_shapes(template, width)[0].doors, MAX_ROOMS))


def _made_up(design: Design, rng: Rng, *, fullest: bool) -> tuple[Plan, dict[int, list[Template]]]:
    by_place: dict[str, list[Template | None]] = {"start": [], "other": [], "exit": []}
    for template in design.blueprint.templates:
        fewest, most = template.count
        count = most if fullest else rng.between(fewest, most + 1)
        by_place.get(template.place, by_place["other"]).extend([template] * count)
    start, others, last = by_place["start"], by_place["other"], by_place["exit"]
    others += [None] * (design.rooms - 2 - len(others))
    drawn = [*(start or [None]), *others, *(last or [None])][: design.rooms]
    pools = {room: [each, *each.others] if each else [] for room, each in enumerate(drawn)}
    places: list[Placement | None] = [each.place if each else None for each in drawn]
    doors = {
        room: max(_doors(each, design.corridor_width) for each in pool)
        for room, pool in pools.items()
        if pool
    }
    return made_up_plan(places, doors, design.loops, design.locks, rng), pools
