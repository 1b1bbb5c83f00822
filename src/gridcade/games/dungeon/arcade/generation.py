"""Making an arcade floor: some of the blueprint's rooms, joined with generated ones.

A generated room is given hazards of its own. Each pit or keg has clear floor all the way round it,
so none can cut off a door, a key or a monster.
"""

from collections.abc import Iterator
from dataclasses import replace

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect, tiles_in
from gridcade.core.rng import Rng
from gridcade.games.dungeon.tuning import Arcade, DrawnRoom, FloorPlan, FloorTheme
from gridcade.levels.dungeons import generate_dungeon
from gridcade.levels.dungeons.blueprint import Blueprint, Placement, Template
from gridcade.levels.dungeons.layout.footprints import openings
from gridcade.levels.level import Level, Marker, Room

LEGEND = {
    "S": "start",
    "E": "exit",
    "M": "monster",
    "T": "treasure",
    "O": "pit",
    "^": "spikes",
    "K": "keg",
    "A": "altar",
    "W": "shop",
}
SHAPES = "round,pillars,l"
MIRRORINGS = 4  # A room is never turned on its side, where it would not fit the screen.
HAZARDS = (("pit", 2, 2), ("pit", 3, 1), ("spikes", 2, 2), ("spikes", 3, 1), ("keg", 1, 1))
TILES_PER_HAZARD, TILES_PER_STATUE = 24, 14
DOOR_ROOM = 3  # The steps from a door within which nothing is put.


def drawn_rooms(blueprint: Blueprint) -> tuple[DrawnRoom, ...]:
    """A blueprint's rooms in the form that a tuning keeps, with a letter for each marker."""
    letters = {kind: letter for letter, kind in LEGEND.items()}
    rooms = []
    for template in blueprint.templates:
        rows = [list(row) for row in template.rows]
        for marker in template.markers:
            rows[marker.pos.y][marker.pos.x] = letters[marker.kind]
        room = DrawnRoom(
            name=template.name,
            role=template.role,
            place=template.place,
            floor=template.properties.get("floor", 0),
            rows=tuple(map("".join, rows)),
        )
        rooms.append(room)
    return tuple(rooms)


def template_of(room: DrawnRoom) -> Template:
    markers = tuple(
        Marker(LEGEND[letter], Pos(x, y))
        for y, row in enumerate(room.rows)
        for x, letter in enumerate(row)
        if letter in LEGEND
    )
    bare = str.maketrans(dict.fromkeys(LEGEND, "."))
    rows = tuple(row.translate(bare) for row in room.rows)
    if not openings(rows):  # The blueprint's reader saw to that, but a replay may be damaged.
        raise GridcadeError(f"the room {room.name!r} has no place for a door")
    place: Placement = "exit" if room.role == "throne" else room.place
    return Template(room.name, room.role, rows, markers, place)


def dig(
    arcade: Arcade, depth: int, plan: FloorPlan, theme: FloorTheme, layout: str, rng: Rng
) -> Level:
    rooms = [room for room in arcade.rooms if room.floor in (0, depth + 1)]
    arenas = [room for room in rooms if room.role == "arena"]
    rng.shuffle(arenas)
    chosen = [room for room in rooms if room.role != "arena"] + arenas[: theme.arenas]
    templates = tuple(template_of(room).turned(rng.below(MIRRORINGS)) for room in chosen)
    level = generate_dungeon(
        *plan.size_in(layout),
        layout=layout,
        rooms=plan.rooms,
        locks=plan.locks,
        seed=rng.bits(),
        shapes=None if layout == "caves" else SHAPES,
        blueprint=Blueprint("arcade", templates),
    )
    generated = [room for room in level.rooms if room.template is None and room.role != "start"]
    markers = [
        marker
        for marker in level.markers
        if marker.kind != "monster" or not any(room.contains(marker.pos) for room in generated)
    ]
    for room in generated:
        markers += _furnish(room, level, theme.crowd, rng)
    return replace(level, markers=tuple(markers))


def _furnish(room: Room, level: Level, crowd: int, rng: Rng) -> Iterator[Marker]:
    """Hazards first, and then statues on the floor that is left."""
    taken = {marker.pos for marker in level.markers if marker.kind != "monster"} | {*level.exits}
    doors = [marker.pos for marker in level.markers if marker.kind in ("door", "lock")]
    free = {tile for tile in tiles_in(room.rect) if room.contains(tile)} - taken
    spots = [tile for tile in sorted(free) if all(tile.steps_to(d) > DOOR_ROOM for d in doors)]
    rng.shuffle(spots)
    statues = min(crowd, len(free) // TILES_PER_STATUE + 1)
    for _ in range(len(free) // TILES_PER_HAZARD + 1):
        kind, width, height = rng.choice(HAZARDS)
        for spot in spots:
            patch = Rect(*spot, width, height)
            if free.issuperset(tiles_in(patch.grown(1))):
                free.difference_update(tiles_in(patch))
                yield from (Marker(kind, tile) for tile in tiles_in(patch))
                break
    yield from [Marker("monster", tile) for tile in reversed(spots) if tile in free][:statues]
