"""The order in which a plan's rooms are placed, so that the floor only ever grows outward.

Rooms that share loops are placed a face at a time, each on the outside of those before. A branch
from a room that this will shut in is placed at once, and every other branch afterwards.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.graphs import (
    Edge,
    Face,
    Graph,
    blocks,
    faces_of,
    graph_of,
    reached,
    sides_of,
)


@dataclass(frozen=True, eq=False)
class Loops:
    """A block with loops in it, as it will lie."""

    entry: int  # The one of its rooms that is placed before it.
    outer: Face
    inner: list[Face]


class Step(NamedTuple):
    """Join `room` to `parent`, placing it if it is new, and then to `closes`."""

    parent: int
    room: int
    closes: int | None = None
    loops: Loops | None = None


@lru_cache(maxsize=8)
def blocks_with_faces(links: tuple[Edge, ...]) -> list[tuple[list[Edge], list[Face]]]:
    return [(block, (block[1:] and faces_of(block)) or []) for block in blocks(graph_of(links))]


def rooms_beyond(links: tuple[Edge, ...]) -> dict[int, int]:
    """For each room, how many the way from the start reaches through it."""
    came_from = reached(graph_of(links, [0]), 0)
    counts = dict.fromkeys(came_from, 0)
    for room in list(came_from)[:0:-1]:
        counts[came_from[room]] += counts[room] + 1
    return counts


def placing_order(links: tuple[Edge, ...], rng: Rng) -> list[Step]:
    """Room 0 is in place before the first step."""
    waiting, steps = list(blocks_with_faces(links)), []
    rng.shuffle(waiting)
    graph = graph_of(links, [0])

    def grow_from(root: int) -> None:
        queue = deque([root])
        while queue:
            entry = queue.popleft()
            own = [each for each in waiting if any(entry in link for link in each[0])]
            waiting[:] = [each for each in waiting if each not in own]
            for block, faces in sorted(own, key=lambda each: -len(each[0])):
                if faces:
                    queue += add_loops(entry, block, faces)
                else:
                    queue.append(room := sum(block[0]) - entry)
                    steps.append(Step(entry, room))

    def add_loops(entry: int, block: list[Edge], faces: list[Face]) -> list[int]:
        outer = _outer_face(graph, block, [face for face in faces if entry in face], rng)
        loops = Loops(entry, outer, [face for face in faces if face is not outer])
        for first, *new, last in _ears(loops, rng):
            for parent, room in zip([first, *new], new or [last], strict=False):
                steps.append(Step(parent, room, last if new and room == new[-1] else None, loops))
            for room in new:
                if room not in outer:
                    grow_from(room)
        return [room for room in outer if room != entry]

    grow_from(0)
    return steps


def _outer_face(graph: Graph, block: list[Edge], faces: list[Face], rng: Rng) -> Face:
    """A long one with many branches, which then have space to grow."""
    within = graph_of(block)
    needs = {room: 6 if len(graph[room]) > len(near) else 2 for room, near in within.items()}
    return max(faces, key=lambda face: sum(needs[room] for room in face) + rng.below(5))


def _ears(loops: Loops, rng: Rng) -> Iterator[list[int]]:
    """For each face in turn, the part of its boundary that is new, with the room at each end."""
    faces = sorted(loops.inner, key=lambda face: len(face) + rng.below(3))
    first = next(face for face in faces if loops.entry in face)
    faces.remove(first)
    at = first.index(loops.entry)
    yield [*first[at:], *first[: at + 1]][:: rng.choice((1, -1))]
    rooms, links = set(first), set(sides_of(first))
    while faces:
        # It must touch what there is along one stretch. The one that is most hemmed in goes first.
        shared = [(sum(side in links for side in sides_of(face)), face) for face in faces]
        ready = [(n, face) for n, face in shared if 0 < n == len(rooms.intersection(face)) - 1]
        _, face = max(ready, key=lambda each: 100 * each[0] // len(each[1]))
        faces.remove(face)
        is_new = [side not in links for side in sides_of(face)]
        at = next(n for n in range(len(face)) if is_new[n] and not is_new[n - 1])
        yield (face * 2)[at : at + sum(is_new) + 1][:: rng.choice((1, -1))]
        rooms.update(face)
        links.update(sides_of(face))
