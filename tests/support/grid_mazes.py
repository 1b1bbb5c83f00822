"""Plain, slow ways of judging cells and links, which share nothing with the code they judge."""

from collections import defaultdict

from gridcade import Level

OTHER_GRIDS = ["hex", "triangle", "circle", "weave"]


def graph_of(maze):
    """Each cell's linked cells, the start and the exit. A square maze's cells are (x, y) tiles."""
    ways = defaultdict(list)
    if not isinstance(maze, Level):
        for one, other in maze.links:
            ways[one].append(other)
            ways[other].append(one)
        return ways, maze.start, maze.exit
    for x in range(1, maze.width, 2):
        for y in range(1, maze.height, 2):
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                if all(maze.is_floor((x + n * dx, y + n * dy)) for n in range(3)):
                    ways[x, y].append((x + 2 * dx, y + 2 * dy))
    start, exit_ = ((x, min(max(y, 1), maze.height - 2)) for x, y in (maze.start, maze.exit))
    return ways, start, exit_


def steps_from(source, ways, stop_at=None):
    steps, queue = {source: 0}, [source]
    for cell in queue:
        for ahead in [] if cell == stop_at else ways[cell]:
            if ahead not in steps:
                steps[ahead] = steps[cell] + 1
                queue.append(ahead)
    return steps


def is_perfect(maze):
    ways, start, _ = graph_of(maze)
    return len(steps_from(start, ways)) == len(maze.cells) == len(maze.links) + 1


def effort_of(maze):
    ways, start, exit_ = graph_of(maze)
    return len(steps_from(start, ways, stop_at=exit_)) - 1


def pupils_walk(ways, start, exit_, random):
    """The steps of one who picks at random at each fork, and never goes into a dead end twice."""
    trail, seen, steps = [start], {start}, 0
    while trail[-1] != exit_:
        steps += 1
        if untried := [cell for cell in ways[trail[-1]] if cell not in seen]:
            trail.append(random.choice(untried))
            seen.add(trail[-1])
        else:
            trail.pop()
    return steps
