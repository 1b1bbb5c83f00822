"""Laying a plan out, a room at a time, each door to door with the last or a few tiles from it.

Each step tries some places, the best first. If none will do, the last few steps are taken back, and
the longer one step holds us up, the longer its corridors may be.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import FOUR_STEPS, Pos, Rect, bounding
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.compact.guide import guide
from gridcade.levels.dungeons.compact.layout import Connection, Layout, PlacedRoom
from gridcade.levels.dungeons.compact.order import Loops, Step, placing_order, rooms_beyond
from gridcade.levels.dungeons.compact.rooms import DoorPlace, RoomShape
from gridcade.levels.dungeons.graphs import Edge, graph_of

SAMPLES, TRIES = 36, 4  # For one step: the places that are weighed, and those that are tried.
SHORT = 8  # The steps of a corridor, until there is trouble.
GAPS = (0, 0, 0, 0, 0, 1, 2, 3)  # Between two rooms' walls. With 0 they share a wall and a door.
LOOP_GAPS = (0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 8)
FARTHEST = 24  # Tiles from its parent that a room is tried at.


class Effort(NamedTuple):
    """How one attempt goes about it."""

    spacing: int = 0  # Extra tiles between rooms.
    longest: int = 1000  # The steps of a corridor.
    setbacks: int = 40  # At one step, before it gives up.


class Candidate(NamedTuple):
    room: PlacedRoom
    connection: Connection | None  # With none, its corridor is still to be found.

    @property
    def corridor(self) -> list[Rect]:
        return self.connection.corridor if self.connection else []


class Search:
    def __init__(
        self,
        links: tuple[Edge, ...],
        shapes: Mapping[int, Sequence[RoomShape]],
        layout: Layout,
        effort: Effort,
        rng: Rng,
    ) -> None:
        """Each room may take any of its `shapes`."""
        self.links, self.shapes, self.layout = links, shapes, layout
        self.effort, self.spacing, self.rng = effort, effort.spacing, rng
        self.graph, self.beyond = graph_of(links, [0]), rooms_beyond(links)
        self.setbacks = self.steps_tried = 0
        self._targets: dict[int, Pos] = {}  # The middles that the guides give.

    def run(self) -> bool:
        layout, steps = self.layout, placing_order(self.links, self.rng)
        layout.place(0, PlacedRoom(self.rng.choice(self.shapes[0]), layout.middle))
        before: list[int] = []  # The layout's changes, before each step that stands.
        furthest = 0
        while len(before) < len(steps):
            step, changes = steps[len(before)], layout.changes
            if step.loops and all(each.loops is not step.loops for each in steps[: len(before)]):
                self._aim(step.loops)
            self.steps_tried += 1
            if self._take(step):
                before.append(changes)
                if len(before) > furthest:
                    furthest, self.setbacks = len(before), 0
                continue
            self.setbacks += 1
            if self.setbacks > self.effort.setbacks:
                return False
            for _ in range(min(len(before), self.rng.below(2 + self.setbacks // 2))):
                layout.undo_to(before.pop())
        return layout.within_limit()

    @property
    def _longest(self) -> int:
        steps = SHORT + 3 * self.spacing + self.setbacks + self.setbacks**2 // 8
        return min(steps, self.effort.longest)

    def _take(self, step: Step) -> bool:
        layout, changes = self.layout, self.layout.changes
        if step.room in layout.rooms:
            return any(self._keep(self._join(step.parent, step.room), changes) for _ in range(2))
        for room, connection in islice(self._best_places(step), TRIES):
            layout.place(step.room, room)
            if connection:
                layout.connect(connection)
            is_joined = all(self._join(other, step.room) for other in _unjoined(step, connection))
            if self._keep(is_joined, changes):
                return True
        return False

    def _keep(self, is_joined: bool, changes: int) -> bool:
        """Take the latest changes back, unless every link that is still to come has a way out."""
        layout = self.layout
        left = {room: len(self.graph[room]) - layout.links_of(room) for room in layout.rooms}
        if is_joined and layout.can_grow({room: count for room, count in left.items() if count}):
            return True
        layout.undo_to(changes)
        return False

    def _join(self, one: int, other: int) -> bool:
        doors = [self.layout.free_doors(room) for room in (one, other)]
        if self.setbacks > 2:  # The nearest doors may be the ones that another link needs.
            doors = [[each for each in own if self.rng.chance(2, 3)] for own in doors]
        if connection := self.layout.route((one, other), doors, self._longest):
            self.layout.connect(connection)
        return connection is not None

    def _best_places(self, step: Step) -> Iterator[Candidate]:
        layout, sampled = self.layout, [self._beside(step) for _ in range(SAMPLES)]
        if step.closes is not None:  # It may as well lie straight out from the other room.
            reverse = step._replace(parent=step.closes, closes=step.parent)
            sampled += [self._beside(reverse) for _ in range(SAMPLES)]
        if self.setbacks > 2:
            sampled += [self._near(step) for _ in range(SAMPLES)]
        free = [each for each in sampled if each and layout.is_free(each.room, each.corridor)]
        for each in sorted(free, key=lambda each: self._cost(step, *each)):
            if layout.within_limit(each.room.rect, *(rect.grown(1) for rect in each.corridor)):
                yield each

    def _beside(self, step: Step) -> Candidate | None:
        """Straight out from one of its parent's doors."""
        rng, parent, width = self.rng, self.layout.rooms[step.parent], self.layout.width
        if not (free := self.layout.free_doors(step.parent)):
            return None
        door, shape = rng.choice(free), rng.choice(self.shapes[step.room])
        if not (facing := shape.doors_by_side[(door.side + 2) % 4]):
            return None
        own, gap = rng.choice(facing), rng.choice(LOOP_GAPS if step.loops else GAPS) + self.spacing
        rooms, doors = (step.parent, step.room), (door, own)
        near, far = parent.shape.shared_part(door), shape.shared_part(own)
        if not gap and near and far and near[2:] == far[2:]:
            corner = Pos(*parent.at(near)[:2]) - far[:2]
            return Candidate(PlacedRoom(shape, corner), Connection(rooms, doors, []))
        first = parent.at(door.outside)
        last = Pos(first.x, first.y) + FOUR_STEPS[door.side] * max(0, gap - width)
        corridor = [bounding([first, Rect(*last, width, width)])]
        room = PlacedRoom(shape, last - own.outside[:2])
        return Candidate(room, Connection(rooms, doors, corridor))

    def _near(self, step: Step) -> Candidate:
        """Anywhere within a corridor's reach."""
        shape, parent = self.rng.choice(self.shapes[step.room]), self.layout.rooms[step.parent].rect
        reach = min(self._longest // 2, FARTHEST)
        x = self.rng.between(parent.x - shape.size.x - reach, parent.right + reach)
        y = self.rng.between(parent.y - shape.size.y - reach, parent.bottom + reach)
        return Candidate(PlacedRoom(shape, Pos(x, y)), None)

    def _cost(self, step: Step, room: PlacedRoom, connection: Connection | None) -> int:
        """Low for doors near the middles of walls, and short corridors. Trials set the weights."""
        rect, layout = room.rect, self.layout
        cost = self.rng.below(8 + 4 * self.setbacks)
        doors = room.shape.doors
        if connection:
            cost += sum(door.off_centre for door in connection.doors)
            cost += sum(2 + max(each[2:]) for each in connection.corridor)
            doors = [each for each in doors if each.side != connection.doors[1].side] or doors
        else:
            cost += 16
        cost += sum(5 * self._gap(room, doors, other) for other in _unjoined(step, connection))
        if step.loops:
            return cost + 3 * rect.center.steps_to(self._targets[step.room])
        # A room with much beyond it needs open ground. One with little fills a gap.
        need = min(self.beyond[step.room], 6) - 1
        around = rect.grown(7)
        tiles = around.width * around.height - rect.width * rect.height
        crowding = 100 * layout.crowding(around) // tiles
        growth = sum(bounding([layout.bounds, rect])[2:]) - sum(layout.bounds[2:])
        return cost + need * crowding // 3 + growth // 2

    def _gap(self, room: PlacedRoom, doors: Sequence[DoorPlace], other: int) -> int:
        """The steps between the nearest doors, if nothing were in the way."""
        dx, dy = self.layout.rooms[other].corner - room.corner
        free = _some(self.layout.free_doors(other))
        theirs = [(each.outside.x + dx, each.outside.y + dy) for each in free]
        own = [each.outside[:2] for each in _some(doors)]
        return min([abs(x - a) + abs(y - b) for x, y in own for a, b in theirs], default=0)

    def _aim(self, loops: Loops) -> None:
        """Turn the loops' guide to where there is most space."""
        sizes = {room: self.shapes[room][0].size for face in loops.inner for room in face}
        radii = {room: (sum(size) + 2) // 4 + self.spacing // 2 for room, size in sizes.items()}
        places, origin = guide(loops, radii, self.rng), self.layout.rooms[loops.entry].rect.center
        choices, offset = [], self.rng.below(360)
        for turn in range(12):
            sin, cos = sine_and_cosine(offset + 30 * turn)
            flip = self.rng.choice((1, -1))
            targets = {
                room: origin + Pos(round(flip * x * cos - y * sin), round(flip * x * sin + y * cos))
                for room, (x, y) in places.items()
            }
            areas = [Rect(*pos, 1, 1).grown(radii[room] + 3) for room, pos in targets.items()]
            whole = bounding([self.layout.bounds, *areas])
            over = sum(max(0, tiles) for tiles in Pos(*whole[2:]) - self.layout.limit)
            crowding = sum(map(self.layout.crowding, areas))
            choices.append((crowding + 20 * over + whole.height, turn, targets))
        _, _, targets = min(choices)
        self._targets |= {room: pos for room, pos in targets.items() if room != loops.entry}


def _unjoined(step: Step, connection: Connection | None) -> list[int]:
    """The rooms to which a new one still needs a corridor."""
    joined = connection.rooms if connection else ()
    return [room for room in (step.parent, step.closes) if room is not None and room not in joined]


def _some(doors: Sequence[DoorPlace]) -> Sequence[DoorPlace]:
    return doors[:: 1 + len(doors) // 12]
