"""Labyrinth: a maze fills the rock between the rooms, and its dead ends are filled in again.

The maze is a recursive backtracker to which a whole room is one cell. Its dead ends are never
dug: when it finds a room, only the trail that led there is.
"""

from collections import deque
from itertools import permutations

from gridcade.core.rng import Rng
from gridcade.levels.dungeons.connect.corridor_grid import ROCK, CellIndex, CorridorGrid, Pair
from gridcade.levels.dungeons.connect.spanning_tree import neighbours, unjoined

THROUGH_ROOM = (1, 2)  # The chance that the maze carries on from a room, rather than past its door.


def wind_corridors(dig: CorridorGrid, rng: Rng) -> list[Pair]:
    """Attach every room by a winding corridor. Returns the neighbours that it left unjoined."""
    orders = {heading: _orders_of_turns(dig, heading) for heading in dig.steps}
    came_from: dict[CellIndex, CellIndex] = {}
    untried = deque(_ways_out(dig, dig.start, rng))  # The next is on the right.
    unattached = len(dig.rooms) - 1 - len(dig.parents)
    while unattached:
        behind, heading = untried.pop()
        cell = behind + heading
        room = dig.room_at[cell]
        if room == ROCK and cell not in came_from:
            came_from[cell] = behind
            for step in rng.choice(orders[heading]):
                if cell + step not in came_from:
                    untried.append((cell, step))
        elif room >= 0 and not dig.is_attached(room) and dig.opens(cell, -heading):
            trail = [cell, behind]
            while trail[-1] in came_from and trail[-1] not in dig.corridors:
                trail.append(came_from[trail[-1]])
            dig.attach(trail)
            unattached -= 1
            carry_on = untried.extend if rng.chance(*THROUGH_ROOM) else untried.extendleft
            carry_on([] if room in dig.dead_ends else _ways_out(dig, room, rng))
    return unjoined(neighbours(dig), dig.parents)


def _orders_of_turns(dig: CorridorGrid, heading: int) -> list[tuple[int, ...]]:
    """The orders in which to try the ways on. Straight on is favoured, so not every step bends."""
    orders = list(permutations(step for step in dig.steps if step != -heading))
    return orders + [order for order in orders if order[-1] == heading]


def _ways_out(dig: CorridorGrid, room: int, rng: Rng) -> list[tuple[CellIndex, int]]:
    """All round the room, beginning anywhere."""
    ways = dig.ways_out(room)
    first = rng.below(len(ways))
    return ways[first:] + ways[:first]
