"""The animation of a maze on any grid: its carving, any braiding, the search and the way back."""

from dataclasses import replace
from typing import Any

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.board import Board
from gridcade.app.visualizer.maze_palette import SET
from gridcade.app.visualizer.maze_timeline import MazeTimeline
from gridcade.app.visualizer.solving import NOW, search_clips
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.app.visualizer.tile_carving import tile_carving
from gridcade.app.visualizer.timeline import Clip, LegendEntry
from gridcade.core.language import Phrase
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED
from gridcade.levels.mazes.plan import Plan
from gridcade.levels.pathfinding.solvers.cells import CellGraph
from gridcade.levels.pathfinding.solvers.graph import Graph
from gridcade.levels.pathfinding.solvers.tiles import TileGraph

CARVING_SECONDS, BRAIDING_SECONDS, SEARCH_SECONDS = 12, 2, 5
BRAIDING = Phrase("Braid: open up dead ends.")

MAZE = LegendEntry((FLOOR,), Phrase("maze"))
UNTOUCHED = LegendEntry((FRESH,), Phrase("fresh cell"))
SETS_LEGEND = (
    NOW,
    LegendEntry((SET, SET + 1, SET + 2), Phrase("sets of joined cells")),
    LegendEntry((FRESH,), Phrase("cell on its own")),
)
MARKED_LABELS = {
    "backtracker": Phrase("on the stack"),
    "prim": Phrase("frontier"),
    "wilson": Phrase("the walk"),
    "sidewinder": Phrase("this run"),
    "growing-tree": Phrase("can still grow"),
}


def carving_animation(plan: Plan | GridPlan, seed: int) -> Animation:
    board: Board
    graph: Graph[Any]
    if isinstance(plan, Plan):
        level, (carving, *braidings) = tile_carving(plan, seed)
        board, graph = TileBoard(level), TileGraph(level)
    else:  # These are drawn with Pillow, which a web page lacks.
        from gridcade.app.visualizer.cell_board import CellBoard
        from gridcade.app.visualizer.cell_carving import cell_carving

        maze = plan.make(seed)
        board, graph = CellBoard(maze), CellGraph(maze)
        carving, *braidings = cell_carving(board)
    idea, legend = ALGORITHMS[plan.algorithm].idea, _legend(plan.algorithm, carving)
    clips = [replace(carving, caption=idea, longest_seconds=CARVING_SECONDS, legend=legend)]
    for each in braidings:
        clips.append(
            replace(each, caption=BRAIDING, longest_seconds=BRAIDING_SECONDS, legend=(NOW, MAZE))
        )
    clips += search_clips([graph], board, "bfs", SEARCH_SECONDS)
    return Animation(MazeTimeline(plan.algorithm, board, clips))


def _legend(algorithm: str, carving: Clip) -> tuple[LegendEntry, ...]:
    if (carving.kinds >= SET).any():
        return SETS_LEGEND
    is_marked = algorithm in MARKED_LABELS and MARKED in carving.kinds
    marked = [LegendEntry((MARKED,), MARKED_LABELS[algorithm])] if is_marked else []
    return NOW, *marked, MAZE, *([UNTOUCHED] if FRESH in carving.before else [])
