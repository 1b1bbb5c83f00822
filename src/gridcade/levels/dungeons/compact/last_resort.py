"""A layout that works for every flat plan, at the price of long corridors.

Each room's corridors wind round it in rings, and then run down side by side. Those of a spanning
tree lead to the rooms below. The others all run down to one line, and meet there in pairs. In a
flat drawing those pairs nest like brackets, so none need cross.
"""

from collections.abc import Mapping
from typing import NamedTuple

from gridcade.core.geometry import Pos, Rect
from gridcade.levels.dungeons.compact.layout import Connection, PlacedRoom, corridor_along
from gridcade.levels.dungeons.compact.order import blocks_with_faces
from gridcade.levels.dungeons.compact.rooms import DoorPlace, RoomShape, doors_apart
from gridcade.levels.dungeons.graphs import Edge, Graph, edge, graph_of, reached


class Half(NamedTuple):
    """Of a link: one of its rooms, and its way from that room's door."""

    room: int
    door: DoorPlace
    way: list[Pos]


def spread_out(
    links: tuple[Edge, ...], shapes: Mapping[int, RoomShape], width: int
) -> tuple[dict[int, PlacedRoom], list[Connection]]:
    around, parents, pitch = _clockwise(links), reached(graph_of(links, [0]), 0), width + 1
    rooms: dict[int, PlacedRoom] = {}
    halves: dict[Edge, list[Half]] = {link: [] for link in links}

    def place(room: int, left: int, top: int) -> int:
        """It and all below it. Gives the first column that is then free."""
        first = around[room].index(parents[room]) if room else 0
        order = around[room][first:] + around[room][:first]
        margin = (len(order) + 1) * pitch
        rooms[room] = placed = PlacedRoom(shapes[room], Pos(left + margin, top + margin))
        column, row = placed.rect.right + margin, placed.rect.bottom + margin
        doors = doors_apart(placed.shape.doors, len(order))[::-1]
        for ring, (other, door) in enumerate(zip(order, doors, strict=True)):
            way = _round_and_down(placed, door, ring * pitch, width)
            if room and not ring:  # Back up its left side, to where its parent's corridor ends.
                way += [Pos(way[-1].x, row), Pos(left, row), Pos(left, top)]
            else:
                turn = row + (len(order) - ring) * pitch
                way += [Pos(way[-1].x, turn), Pos(column, turn)]
                is_child = other != 0 and parents[other] == room
                column = place(other, column, row + margin) if is_child else column + pitch
            halves[edge(room, other)].append(Half(room, door, way))
        return column

    place(0, 0, 0)
    rows = [pos.y for pair in halves.values() for half in pair for pos in half.way]
    bottom = max(rows + [room.rect.bottom for room in rooms.values()])
    connections = []
    for (one, door, way), (other, its_door, its_way) in sorted(
        halves.values(), key=lambda pair: abs(pair[0].way[-1].x - pair[1].way[-1].x)
    ):
        if way[-1].x != its_way[-1].x:  # The narrowest pairs meet highest.
            bottom += pitch
            way += [Pos(way[-1].x, bottom), Pos(its_way[-1].x, bottom)]
        whole = list(dict.fromkeys(way + its_way[::-1]))
        connections.append(Connection((one, other), (door, its_door), corridor_along(whole, width)))
    return rooms, connections


def _round_and_down(room: PlacedRoom, door: DoorPlace, distance: int, width: int) -> list[Pos]:
    """From a door out to a ring at that distance, and clockwise along it to the right side."""
    x, y, _, _ = room.at(door.outside)
    square = Pos(width, width)
    ring = Rect(*(room.corner - square), *(room.shape.size + square)).grown(distance)
    onto = Pos(x, ring.y), Pos(ring.right, y), Pos(x, ring.bottom), Pos(ring.x, y)
    corners = [Pos(ring.x, ring.bottom), Pos(ring.x, ring.y), Pos(ring.right, ring.y)]
    return [Pos(x, y), onto[door.side], *corners[(door.side + 2) % 4 :]]


def _clockwise(links: tuple[Edge, ...]) -> Graph:
    """Each room's neighbours, in the order in which a flat drawing has them round it."""
    around: Graph = {0: []}
    for block, faces in blocks_with_faces(links):
        # For a room and one of its neighbours, the next neighbour round it.
        after = {(face[n - 1], face[n - 2]): face[n] for face in faces for n in range(len(face))}
        for room, near in graph_of(block).items():
            order = near[:1]
            while len(order) < len(near):
                order.append(after[room, order[-1]])
            around.setdefault(room, []).extend(order)
    return around
