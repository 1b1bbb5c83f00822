"""The searches behind `shortest_path`: a flood fill for four-way steps, and A* for diagonals.

Both work on `costs`: the level as one flat array, inside a frame of wall. A neighbour is then a
fixed step away, needs no test of bounds, and one look says whether it is wall, unseen or a goal.
They write into it what it costs to reach each tile, and `retrace` follows that back to the start.
"""

from heapq import heappop, heappush

from gridcade.levels.kernel import Numbers, kernel

WALL, UNSEEN, GOAL = -1, -2, -3
NOWHERE = 0  # A corner of the frame, where no path ends.

# Whole numbers add up exactly, and this ratio is too close to √2 for any level to tell them apart.
STRAIGHT, DIAGONAL = 93_222_358, 131_836_323

Move = tuple[int, int, int]  # Its step across, its step down, and its cost.


@kernel
def flood(costs: Numbers, stride: int, queue: Numbers, start: int) -> int:
    """Spread from `start`, nearest tiles first, and stop at the first goal."""
    costs[start] = 0
    queue[0] = start
    head, tail = 0, 1
    steps = (-stride, 1, stride, -1)
    while head < tail:
        tile = queue[head]
        head += 1
        cost = costs[tile] + 1
        for step in steps:
            neighbour: int = tile + step
            found = costs[neighbour]
            if found < WALL:
                costs[neighbour] = cost
                if found == GOAL:
                    return neighbour
                queue[tail] = neighbour
                tail += 1
    return NOWHERE


@kernel
def a_star(
    costs: Numbers,
    stride: int,
    moves: tuple[Move, ...],
    start: int,
    goal_box: tuple[int, int, int, int],
) -> int:
    """Always go on from the tile that promises the cheapest whole path, until it is a goal."""
    frontier = [(0, 0, start)]  # The promise, the part of it that is a guess, and the tile.
    while frontier:
        promise, guess, tile = heappop(frontier)
        found = costs[tile]
        if found > WALL:
            continue  # A cheaper way got here first.
        cost = costs[tile] = promise - guess
        if found == GOAL:
            return tile
        for across, down, price in moves:
            neighbour = tile + across + down
            if costs[neighbour] < WALL and cuts_no_corner(costs, tile, across, down):
                guess = least_cost(neighbour % stride, neighbour // stride, goal_box)
                heappush(frontier, (cost + price + guess, guess, neighbour))
    return NOWHERE


@kernel
def least_cost(x: int, y: int, box: tuple[int, int, int, int]) -> int:
    """What it would cost to reach the box if there were no walls."""
    left, top, right, bottom = box
    across, down = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
    return DIAGONAL * min(across, down) + STRAIGHT * abs(across - down)


@kernel
def cuts_no_corner(costs: Numbers, tile: int, across: int, down: int) -> bool:
    return bool(costs[tile + across] != WALL and costs[tile + down] != WALL)


@kernel
def retrace(costs: Numbers, moves: tuple[Move, ...], path: Numbers, goal: int) -> int:
    """Fill `path` with the tiles from `goal` back to the start, and say how many they are."""
    tile = path[0] = goal
    length = 1
    while costs[tile] > 0:
        for across, down, price in moves:
            before = costs[tile + across + down]
            on_the_way = before > WALL and before + price == costs[tile]
            if on_the_way and cuts_no_corner(costs, tile, across, down):
                tile += across + down
                break
        path[length] = tile
        length += 1
    return length
