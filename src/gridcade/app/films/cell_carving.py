"""The film of a maze on another grid: its links in the order of their carving, then the search."""

from collections.abc import Sequence

from gridcade.app.films import carving
from gridcade.app.films.cell_board import CellBoard
from gridcade.app.films.film import Film
from gridcade.app.films.maze_reel import Change, MazeReel, in_beats
from gridcade.app.films.reel import Act, Meaning
from gridcade.app.films.sets import colored_sets
from gridcade.app.films.solving import search_acts
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.kernel import Numbers
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.site import FLOOR, FRESH, WALL
from gridcade.levels.solvers.cells import CellGround


def cell_carving_film(maze: GridMaze) -> Film:
    board, algorithm, cells = CellBoard(maze), str(maze.recipe["algorithm"]), len(maze.cells)
    openings = [(board.between(*link)[0], link) for link in maze.links]
    beats = [[(one, FLOOR), (link, FLOOR), (other, FLOOR)] for link, (one, other) in openings]
    tree, loops = beats[: cells - 1], beats[cells - 1 :]
    legend = carving.NOW, carving.MAZE, carving.UNTOUCHED
    if algorithm == "kruskal":
        near = maze.cell_grid.neighbours
        tree = colored_sets(openings[: cells - 1], lambda at: near[at] if at < cells else ())
        legend = carving.SETS_LEGEND

    before = board.finished()
    before[:cells], before[cells : cells + len(openings)] = FRESH, WALL
    acts = [_act(ALGORITHMS[algorithm].idea, before, tree, carving.CARVING_SECONDS, legend)]
    if loops:
        before = board.finished()
        before[[link for link, _ in openings[cells - 1 :]]] = WALL
        legend_of_loops = carving.NOW, carving.MAZE
        acts.append(
            _act(carving.BRAIDING, before, loops, carving.BRAIDING_SECONDS, legend_of_loops)
        )
    acts += search_acts(CellGround(maze), board, "bfs", carving.SEARCH_SECONDS)
    return Film(MazeReel(algorithm, board, acts))


def _act(
    caption: str,
    before: Numbers,
    changes: list[list[Change]],
    seconds: float,
    legend: Sequence[Meaning],
) -> Act:
    places, kinds, beats = in_beats(changes)
    return Act(caption, before, places, kinds, seconds, legend=legend, beats=beats, slowest=8)
