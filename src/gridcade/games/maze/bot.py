"""The maze's bots. Each plays one maze, and `through_every_maze` takes it through a run."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from gridcade.core.geometry import Pos, Rect
from gridcade.engine.game import Status
from gridcade.engine.input import ARROWS, Input, hold, press
from gridcade.games.maze.arcade.layout import with_doors_shut
from gridcade.games.maze.arcade.maze import ArcadeMaze
from gridcade.games.maze.arcade.rules import MazeRun
from gridcade.games.maze.monsters import Timetable, beside
from gridcade.games.maze.rules import MazeGame
from gridcade.levels.level import Level
from gridcade.levels.pathfinding import shortest_path

LATE_BEATS = 2  # About a quarter of a second.
GEM_STEPS = 8  # How far out of its way a bot goes for a gem.


def through_every_maze(
    player: Callable[[MazeGame], Iterator[Input]],
) -> Callable[[MazeGame | MazeRun], Iterator[Input]]:
    def play(game: MazeGame | MazeRun) -> Iterator[Input]:
        if isinstance(game, MazeGame):
            yield from player(game)
            return
        while True:
            maze, moves = game.maze, player(game.maze)
            while game.maze is maze:
                yield next(moves, hold()) if maze.status is Status.PLAYING else hold()

    return play


@through_every_maze
def perfect(game: MazeGame) -> Iterator[Input]:
    """It knows the whole maze, and steps on every beat along a route that no monster crosses."""
    timetable = Timetable(game.monsters, game.tuning)
    while game.status is Status.PLAYING:
        yield from _wait_for_the_beat(game)
        level = _as_it_is(game)
        goals = _next_stop(game, level)
        route = (
            _safely(game, timetable, level, goals)
            if game.monsters
            else shortest_path(level, game.player, goals)
        )
        if not route:
            return
        yield from _walk(game, route)


@through_every_maze
def skilled(game: MazeGame) -> Iterator[Input]:
    """It reads as much of the maze as it has seen, and takes the fog for open floor.

    Seeing late, it stops at each corner until it sees itself there. It studies a patrol from the
    tile before, and then dodges.
    """
    timetable = Timetable(game.monsters, game.tuning)
    studied: set[Pos] = set()
    while game.status is Status.PLAYING:
        yield from _wait_for_the_beat(game)
        level = _as_seen(game, studied) if game.tuning.fog else _as_it_is(game)
        path = shortest_path(level, game.player, _next_stop(game, level))
        if not path:
            return
        on_path = set(path)
        for here, there in pairwise(path):
            if ARROWS[game.facing] != there - here or there in timetable.patrolled:
                yield from _walk(game, [here] * (LATE_BEATS + 1))
            if there in timetable.patrolled:
                if around := _around_the_patrol(game, there) - studied:
                    studied |= around
                else:
                    yield from _dodge(game, timetable, path[path.index(here) :])
                break
            yield from _walk(game, (here, there))
            if not all(map(game.is_open, on_path.intersection(game.in_sight))):
                break


@through_every_maze
def novice(game: MazeGame) -> Iterator[Input]:
    """It takes the fresh turning that points most at its goal, and never dodges."""
    while game.status is Status.PLAYING:
        goals, trail, tried = game.goals, [game.player], {game.player}
        while game.goals == goals:
            here = trail[-1]
            if fresh := [it for it in beside(here) if it not in tried and game.is_open(it)]:
                trail.append(min(fresh, key=goals[0].steps_to))
                tried.add(trail[-1])
            elif len(trail) > 1:
                trail.pop()
            else:
                return
            if ARROWS[game.facing] != trail[-1] - here:
                yield from _walk(game, [here] * (LATE_BEATS + 1))
            yield from _walk(game, (here, trail[-1]))


def _walk(game: MazeGame, route: Sequence[Pos]) -> Iterator[Input]:
    for here, there in pairwise(route):
        yield press(*(button for button, offset in ARROWS.items() if here + offset == there))
        for _ in range(game.tuning.beat - 1):
            yield hold()


def _wait_for_the_beat(game: MazeGame) -> Iterator[Input]:
    while game.ticks % game.tuning.beat:
        yield hold()


def _safely(
    game: MazeGame, timetable: Timetable, level: Level, goals: Sequence[Pos]
) -> list[Pos] | None:
    return timetable.safe_route(level, game.player, goals, game.ticks // game.tuning.beat)


def _around_the_patrol(game: MazeGame, tile: Pos) -> set[Pos]:
    patrols = [it.patrol for it in game.level.markers if tile in it.patrol]
    return {near for patrol in patrols for step in patrol for near in beside(step)}


def _dodge(game: MazeGame, timetable: Timetable, path: Sequence[Pos]) -> Iterator[Input]:
    """Get past the patrol that this path begins with."""
    beyond = next((tile for tile in path[1:] if tile not in timetable.patrolled), path[-1])
    yield from _walk(game, _safely(game, timetable, _as_it_is(game), [beyond]) or path[:2])


def _as_it_is(game: MazeGame) -> Level:
    """The maze, with a wall for each door that it has no key for."""
    if isinstance(game, ArcadeMaze):
        return with_doors_shut(game.level, but=game.keys)
    return game.level


def _as_seen(game: MazeGame, studied: set[Pos]) -> Level:
    walls = _as_it_is(game).walls & game.seen
    for tile in filter(Rect(0, 0, game.level.width, game.level.height).contains, studied):
        walls[tile.y, tile.x] = not game.is_open(tile)
    return Level(walls)


def _next_stop(game: MazeGame, level: Level) -> Sequence[Pos]:
    """The first gem that is a short detour from the way to the goal, or else the goal."""
    if not isinstance(game, ArcadeMaze):
        return game.goals
    on_path = set(shortest_path(level, game.player, game.goals) or ())
    gems = [it.pos for it in game.things.values() if it.kind == "treasure" and game.shows(it)]
    ways = [shortest_path(level, game.player, gem) for gem in gems]
    near = [way for way in ways if way and len(set(way) - on_path) <= GEM_STEPS]
    return [min(near, key=len)[-1]] if near else game.goals
