"""The animation of a maze on another grid: its links as they were carved, then the search.

The backtracker's stack, Prim's frontier and Kruskal's sets all follow from that order.
"""

from collections.abc import Sequence

from gridcade.app.visualizer import carving
from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.cell_board import CellBoard
from gridcade.app.visualizer.maze_timeline import Change, MazeTimeline, in_beats
from gridcade.app.visualizer.sets import colored_sets
from gridcade.app.visualizer.solving import NOW, search_acts
from gridcade.app.visualizer.timeline import Act, Meaning
from gridcade.levels.grids.cells import Link, Neighbours
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.kernel import Numbers
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, WALL
from gridcade.levels.pathfinding.solvers.cells import CellGraph

Passages = Sequence[tuple[int, Link]]  # Each link, after its place on the board.


def cell_carving_animation(maze: GridMaze) -> Animation:
    board, algorithm, cells = CellBoard(maze), str(maze.recipe["algorithm"]), len(maze.cells)
    passages = [(board.between(*link)[0], link) for link in maze.links]
    tree, loops = passages[: cells - 1], passages[cells - 1 :]

    rock = board.finished()
    rock[:cells], rock[[place for place, _ in passages]] = FRESH, WALL
    beats, legend = _carved(algorithm, tree, maze)
    acts = [_act(ALGORITHMS[algorithm].idea, rock, beats, carving.CARVING_SECONDS, legend)]
    if loops:
        perfect = board.finished()
        perfect[[place for place, _ in loops]] = WALL
        beats, legend = _opened(loops), (NOW, carving.MAZE)
        acts.append(_act(carving.BRAIDING, perfect, beats, carving.BRAIDING_SECONDS, legend))
    acts += search_acts(CellGraph(maze), board, "bfs", carving.SEARCH_SECONDS)
    return Animation(MazeTimeline(algorithm, board, acts))


def _carved(
    algorithm: str, tree: Passages, maze: GridMaze
) -> tuple[list[list[Change]], Sequence[Meaning]]:
    """The beats of the carving, and their legend."""
    near = maze.cell_grid.neighbours
    if algorithm == "kruskal":
        sets = colored_sets(tree, lambda at: near[at] if at < len(near) else ())
        return sets, carving.SETS_LEGEND
    if algorithm == "backtracker":
        beats = _with_stack(tree)
    elif algorithm == "prim" and maze.grid != "weave":  # A weave was carved on other neighbours.
        beats = _with_frontier(tree, near)
    else:
        return _opened(tree), (NOW, carving.MAZE, carving.UNTOUCHED)
    marked = Meaning((MARKED,), carving.MARKED_MEANS[algorithm])
    return beats, (NOW, marked, carving.MAZE, carving.UNTOUCHED)


def _opened(passages: Passages) -> list[list[Change]]:
    return [[(one, FLOOR), (place, FLOOR), (other, FLOOR)] for place, (one, other) in passages]


def _with_stack(tree: Passages) -> list[list[Change]]:
    """Before each link, the carver has backed up to the cell that it leads from."""
    _, (first, _) = tree[0]
    stack = [first]  # Cells, with the passages between them.
    beats = [[(first, MARKED)]]

    def back_up_to(cell: int) -> None:
        while stack[-1] != cell:
            beats.append([(stack.pop(), FLOOR), (stack.pop(), FLOOR), (stack[-1], MARKED)])

    for place, (cell, ahead) in tree:
        back_up_to(cell)
        stack += [place, ahead]
        beats.append([(place, MARKED), (ahead, MARKED)])
    back_up_to(first)
    return [*beats, [(first, FLOOR)]]


def _with_frontier(tree: Passages, neighbours: Neighbours) -> list[list[Change]]:
    """Each cell that joins the maze brings its other neighbours into the frontier."""
    _, (first, _) = tree[0]
    joins = [(first, first), *((place, cell) for place, (_, cell) in tree)]
    in_maze, beats = set(), []
    for place, cell in joins:
        in_maze.add(cell)
        frontier = [(near, MARKED) for near in neighbours[cell] if near not in in_maze]
        beats.append([*frontier, (place, FLOOR), (cell, FLOOR)])
    return beats


def _act(
    caption: str,
    before: Numbers,
    changes: list[list[Change]],
    seconds: float,
    legend: Sequence[Meaning],
) -> Act:
    places, kinds, beats = in_beats(changes)
    return Act(caption, before, places, kinds, seconds, legend=legend, beats=beats, slowest=8)
