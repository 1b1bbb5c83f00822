"""The launcher's animations: a maze being carved, a dungeon being dug, or solvers at work."""

from dataclasses import replace

import numpy as np

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.carving import carving_animation
from gridcade.app.visualizer.digging import digging_animation
from gridcade.app.visualizer.solving import solving_animation
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.core.geometry import Pos
from gridcade.core.options import Option, Options
from gridcade.core.rng import Rng
from gridcade.levels.dungeons import generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.options import DUNGEON_OPTIONS
from gridcade.levels.level import Level
from gridcade.levels.mazes import generate_maze
from gridcade.levels.mazes.generate import plan_maze
from gridcade.levels.mazes.options import MAZE_OPTIONS
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.tiles import TileGraph

NOBODY = "nobody"
LOOPS = 0.6
TILES_A_FENCE = 45


def _choice(name: str, *choices: object) -> Option:
    return Option(name=name, kind="choice", help="", default=choices[0], choices=choices)


SUBJECT = _choice("subject", "solving", "carving", "digging")
SUBJECT_OPTIONS = {
    "solving": (
        _choice("solver", *SOLVERS),
        replace(_choice("against", NOBODY, *SOLVERS), default="astar"),
        _choice("level", "field", "maze", "loops", "dungeon"),
        Option(name="diagonal", kind="flag", help="", default=False),
    ),
    "carving": (
        replace(MAZE_OPTIONS["algorithm"], name="method"),
        Option(name="braid", kind="flag", help="", default=False),
    ),
    "digging": (
        DUNGEON_OPTIONS["layout"],
        replace(DUNGEON_OPTIONS["locks"], choices=(0, 1, 2), default=1),
    ),
}


def chosen_animation(options: Options, seed: int, room: Pos) -> Animation:
    """The animation that the options ask for, on a level that fits so many pixels."""
    if options["subject"] == "carving":
        method, braid = options["method"], LOOPS if options["braid"] else 0
        plan = plan_maze(
            *_maze_size(room), algorithm=method, ends="corners", braid=braid, mask=None
        )
        return carving_animation(plan, seed)
    if options["subject"] == "digging":
        layout, locks = options["layout"], options["locks"]
        return digging_animation(watch_dungeon(*room, layout=layout, locks=locks, seed=seed))
    solvers = [name for name in (options["solver"], options["against"]) if name != NOBODY]
    if solvers[1:]:
        room = Pos(room.x // 2 - 1, room.y - 2)
    level = _level(options["level"], seed, room)
    graph = TileGraph(level, diagonal=options["diagonal"])
    return solving_animation([graph], TileBoard(level), solvers)


def _level(kind: str, seed: int, room: Pos) -> Level:
    if kind == "field":
        return _field(room.x // 2, room.y // 2, Rng(seed))
    if kind == "dungeon":
        return generate_dungeon(*room, seed=seed)
    braid = LOOPS if kind == "loops" else 0
    return generate_maze(
        *_maze_size(room), algorithm="wilson", ends="corners", braid=braid, seed=seed
    )


def _maze_size(room: Pos) -> Pos:
    """In tiles, when a cell and its wall take three pixels."""
    return Pos(*((side - 1) // 3 * 2 + 1 for side in room))


def _field(width: int, height: int, rng: Rng) -> Level:
    """Open ground with a few fences, and a trap for greedy solvers. The border stays clear."""
    walls = np.zeros((height, width), np.bool_)
    for _ in range(width * height // TILES_A_FENCE):
        x, y, length = rng.between(2, width - 2), rng.between(1, height - 1), rng.between(2, 5)
        across, down = rng.choice([(length, 1), (1, length)])
        walls[y : min(y + down, height - 1), x : min(x + across, width - 2)] = True
    left, right, top, bottom = width // 3, 2 * width // 3, height // 4, 3 * height // 4
    walls[top : bottom + 1, left : right + 1] = True
    walls[top + 1 : bottom, 2:right] = False
    start, exit_ = (Pos(x, rng.between(top + 1, bottom)) for x in (1, width - 2))
    return Level(walls, start=start, exits=(exit_,))
