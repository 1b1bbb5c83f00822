"""The steps in which a maze of cells was carved and braided, from the order of its links.

The backtracker's stack, Prim's frontier and Kruskal's sets all follow from that order.
"""

from collections.abc import Sequence

from gridcade.app.visualizer.cell_board import CellBoard
from gridcade.app.visualizer.maze_timeline import Change, carving_clip
from gridcade.app.visualizer.sets import colored_sets
from gridcade.app.visualizer.timeline import Clip
from gridcade.levels.grids.cells import Link, Neighbours
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, WALL

Passages = Sequence[tuple[int, Link]]  # Each link, after its place on the board.


def cell_carving(board: CellBoard) -> list[Clip]:
    maze, cells = board.maze, len(board.maze.cells)
    passages = [(board.between(*link)[0], link) for link in maze.links]
    tree, loops = passages[: cells - 1], passages[cells - 1 :]
    rock, perfect = board.finished(), board.finished()
    rock[:cells], rock[[place for place, _ in passages]] = FRESH, WALL
    perfect[[place for place, _ in loops]] = WALL
    carving = carving_clip(rock, _carved(tree, maze))
    return [carving, carving_clip(perfect, _opened(loops))] if loops else [carving]


def _carved(tree: Passages, maze: GridMaze) -> list[list[Change]]:
    algorithm, near = maze.recipe["algorithm"], maze.cell_grid.neighbours
    if algorithm == "kruskal":
        return colored_sets(tree, lambda at: near[at] if at < len(near) else ())
    if algorithm == "backtracker":
        return _with_stack(tree)
    if algorithm == "prim" and maze.grid != "weave":  # A weave was carved on other neighbours.
        return _with_frontier(tree, near)
    return _opened(tree)


def _opened(passages: Passages) -> list[list[Change]]:
    return [[(one, FLOOR), (place, FLOOR), (other, FLOOR)] for place, (one, other) in passages]


def _with_stack(tree: Passages) -> list[list[Change]]:
    """Before each link, the carver has backed up to the cell that it leads from."""
    _, (first, _) = tree[0]
    stack = [first]  # Cells, with the passages between them.
    steps = [[(first, MARKED)]]

    def back_up_to(cell: int) -> None:
        while stack[-1] != cell:
            steps.append([(stack.pop(), FLOOR), (stack.pop(), FLOOR), (stack[-1], MARKED)])

    for place, (cell, ahead) in tree:
        back_up_to(cell)
        stack += [place, ahead]
        steps.append([(place, MARKED), (ahead, MARKED)])
    back_up_to(first)
    return [*steps, [(first, FLOOR)]]


def _with_frontier(tree: Passages, neighbours: Neighbours) -> list[list[Change]]:
    """Each cell that joins the maze brings its other neighbours into the frontier."""
    _, (first, _) = tree[0]
    joins = [(first, first), *((place, cell) for place, (_, cell) in tree)]
    in_maze, steps = set(), []
    for place, cell in joins:
        in_maze.add(cell)
        frontier = [(near, MARKED) for near in neighbours[cell] if near not in in_maze]
        steps.append([*frontier, (place, FLOOR), (cell, FLOOR)])
    return steps
