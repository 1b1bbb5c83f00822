from itertools import pairwise

import numpy as np
import pytest
from support.drawn import drawn_level

from gridcade import GridcadeError, generate_dungeon, generate_maze, shortest_path
from gridcade.core.geometry import Pos
from gridcade.levels.level import Level
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.cells import CellGraph
from gridcade.levels.pathfinding.solvers.tiles import TileGraph
from gridcade.levels.pathfinding.solvers.trace import SearchEvent, SearchTrace

TRAP = drawn_level("""
    ............
    ...######...
    ........#...
    .S......#.E.
    ........#...
    ...######...
    ............
""")


def solved(solver, graph):
    trace = SearchTrace(watched=True)
    return SOLVERS[solver].solve(graph, trace), trace


def length(way):
    return sum(np.hypot(*(b - a)) for a, b in pairwise(way))


def rubble(seed):
    """Open ground with no border, scattered walls and up to 30 exits. Many have no way."""
    dice = np.random.default_rng(seed)
    walls = dice.random((9, 13)) < dice.uniform(0, 0.5)
    floor = dice.permutation(np.argwhere(~walls)[:, ::-1])
    return Level(walls, start=floor[0], exits=tuple(floor[-dice.choice([1, 1, 3, 30]) :]))


@pytest.mark.slow
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("solver", SOLVERS)
def test_a_way_can_be_walked_and_is_as_short_as_promised(solver, diagonal):
    levels = [*map(rubble, range(150)), *(generate_dungeon(40, 30, seed=n) for n in range(5))]
    for level in levels:
        way, _ = solved(solver, TileGraph(level, diagonal=diagonal))
        shortest = shortest_path(level, level.start, level.exits, diagonal=diagonal)
        if way is None:
            assert shortest is None or solver == "wall-follower"
            continue
        assert way[0] == level.start and way[-1] in level.exits and len(set(way)) == len(way)
        for a, b in pairwise(way):
            assert a.steps_to(b) == 1 or (diagonal and abs(a.x - b.x) == abs(a.y - b.y) == 1)
            assert all(map(level.is_floor, [b, (a.x, b.y), (b.x, a.y)]))
        if solver == "astar" or (solver in ("bfs", "dead-end-fill") and not diagonal):
            assert length(way) == pytest.approx(length(shortest))


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_finds_the_one_way_of_a_perfect_maze_on_every_grid(solver):
    for seed in range(8):
        level = generate_maze(15, algorithm="wilson", seed=seed)
        way, _ = solved(solver, TileGraph(level))
        assert tuple(way) == shortest_path(level, level.start, level.exit)
        for grid in "hex", "triangle", "circle", "weave":
            maze = generate_maze(7, grid=grid, algorithm="kruskal", seed=seed)
            assert solved(solver, CellGraph(maze))[0] == maze.solution()


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_with_loops_astar_is_shortest_and_a_wall_leads_from_border_to_border(grid):
    for seed in range(10):
        maze = generate_maze(8, grid=grid, braid=1, ends="border", seed=seed)
        graph = CellGraph(maze)
        assert all(set(graph.sides(n)) == {None, *ways} for n, ways in enumerate(maze.ways))
        assert len(solved("astar", graph)[0]) == len(maze.solution())
        assert solved("wall-follower", graph)[0] or grid == "weave"


def test_a_sense_of_direction_saves_visits():
    greedy, astar, bfs = (
        len(solved(name, TileGraph(TRAP))[1].visited) for name in ("greedy", "astar", "bfs")
    )
    assert greedy <= astar < bfs


def test_the_wall_follower_keeps_its_left_hand_on_the_wall():
    level = drawn_level("""
        #####
        #...#
        ##.##
        ##S.E
        #####
    """)
    way, trace = solved("wall-follower", TileGraph(level))
    walk = " ".join(str(place) for _, place, _ in trace.events)
    assert walk == "2,3 2,2 2,1 1,1 2,1 3,1 2,1 2,2 2,3 3,3 4,3"
    assert way == [Pos(2, 3), Pos(3, 3), Pos(4, 3)]


def test_the_wall_follower_goes_once_round_an_island_and_stops():
    level = drawn_level("""
        .....E
        ......
        .S#...
        ......
        ......
    """)
    way, trace = solved("wall-follower", TileGraph(level))
    assert (way, len(trace.visited), len(trace.events)) == (None, 8, 9)


def test_filling_leaves_nothing_of_a_perfect_maze_but_its_way():
    level = generate_maze(21, seed=1)
    way, trace = solved("dead-end-fill", TileGraph(level))
    filled = {place for event, place, _ in trace.events if event is SearchEvent.FILL}
    assert filled.isdisjoint(way) and len(filled) + len(way) == (~level.walls).sum()


def test_a_vast_level_is_refused():
    with pytest.raises(GridcadeError, match="at most 1,100,000 floor tiles"):
        TileGraph(Level(np.zeros((1500, 1500)), start=(0, 0), exits=[(9, 9)]))
