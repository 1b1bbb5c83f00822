"""Monsters that pace up and down, and the search that proves they can be passed.

Time is counted in beats, and in each the player may take one step or wait. Every patrol repeats,
so the search needs only each tile at each moment of that cycle; and far from any patrol, where
waiting is free, only the earliest arrival matters.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import lcm

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import FOUR_STEPS, Pos
from gridcade.core.rng import Rng
from gridcade.games.maze.tuning import TICK_MS, Tuning
from gridcade.levels.level import Level, Marker
from gridcade.levels.pathfinding import shortest_path

MOST_MONSTERS, LONGEST_PATROL = 200, 100
PATROL_STEPS = (12, 6, 6, 4, 4, 3)  # All divide 12, which keeps the common cycle short.
HEAD_START = 4  # No patrol comes this near to the start.
TRIES = 3000

Moment = tuple[Pos, int]  # A tile, and a beat.


class Monster:
    """It walks its patrol to the end and back, for ever."""

    def __init__(self, patrol: Sequence[Pos], tuning: Tuning) -> None:
        from gridcade.patterns.pattern import Pattern  # Most mazes start sooner without it.

        self.pattern = Pattern.through([*patrol, *patrol[-2::-1]], interval=tuning.monster_ms)
        self.cycle_ms = self.pattern.duration_ms or tuning.monster_ms

    def position_at(self, ms: int) -> Pos:
        return self.pattern.position_at(ms % self.cycle_ms)


class Timetable:
    """Which tiles are dangerous on which beat."""

    def __init__(self, monsters: Sequence[Monster], tuning: Tuning) -> None:
        beat_ms = tuning.beat * TICK_MS
        self.cycle = lcm(*(monster.cycle_ms // beat_ms for monster in monsters))
        self._taken = [
            {monster.position_at(beat * beat_ms) for monster in monsters}
            for beat in range(self.cycle)
        ]
        self.patrolled = set[Pos]().union(*self._taken)
        self._near = self.patrolled | {near for tile in self.patrolled for near in beside(tile)}

    def safe_route(
        self, level: Level, start: Pos, goals: Sequence[Pos], first_beat: int = 0
    ) -> list[Pos] | None:
        """The player's tile on each beat of a way to a goal.

        It leaves the shortest way only to dodge, so the rest of a vast level costs nothing.
        """
        lane = {*(shortest_path(level, start, goals) or ()), *filter(level.is_floor, self._near)}
        came_from: dict[Moment, Moment | None] = {}
        for moment in self.explore(start, lane.__contains__, came_from, first_beat):
            if moment[0] in goals:
                route = [moment]
                while before := came_from[route[-1]]:
                    route.append(before)
                return [tile for tile, _ in reversed(route)]
        return None

    def explore(
        self,
        start: Pos,
        is_open: Callable[[Pos], bool],
        came_from: dict[Moment, Moment | None],
        first_beat: int = 0,
    ) -> Iterator[Moment]:
        """Every moment that can be reached unharmed, earliest first."""
        came_from[start, first_beat] = None
        queue, known = deque([(start, first_beat)]), {(start, first_beat % self.cycle)}
        while queue:
            yield (moment := queue.popleft())
            here, beat = moment
            now, soon = self._taken[beat % self.cycle], self._taken[(beat + 1) % self.cycle]
            for tile in (here, *beside(here)):
                state = tile, (beat + 1) % self.cycle if tile in self._near else 0
                if state not in known and tile not in now and tile not in soon and is_open(tile):
                    known.add(state)
                    came_from[tile, beat + 1] = moment
                    queue.append((tile, beat + 1))


def add_monsters(level: Level, count: int, tuning: Tuning, rng: Rng) -> Level:
    """The level with `count` patrols, about half of them across the shortest way out."""
    if count > MOST_MONSTERS:
        raise GridcadeError(f"a maze takes at most {MOST_MONSTERS} monsters, not {count}")
    route = shortest_path(level, level.start, level.exits) or ()
    patrols: list[tuple[Pos, ...]] = []
    kept_clear = {*level.exits, *route[: HEAD_START + 1]}
    for attempt in range(TRIES):
        if len(patrols) == count:
            break
        anywhere = Pos(rng.below(level.width), rng.below(level.height))
        on_route = len(patrols) % 2 == 0 and attempt < TRIES // 10
        patrol = wander(level, rng.choice(route) if on_route else anywhere, kept_clear, rng)
        if patrol and patrol[0].steps_to(route[0]) > HEAD_START and can_pass(level, patrol, tuning):
            patrols.append(patrol)
            # A free tile between patrols lets the player take them one at a time.
            kept_clear.update(patrol, *map(beside, patrol))

    timetable = Timetable([Monster(patrol, tuning) for patrol in patrols], tuning)
    if len(patrols) < count or not timetable.safe_route(level, route[0], level.exits):
        raise GridcadeError(
            f"this maze has room to dodge {len(patrols)} monsters, not {count}; "
            "ask for fewer, or for a larger maze"
        )
    markers = tuple(Marker("monster", patrol[0], patrol=patrol) for patrol in patrols)
    return replace(level, markers=markers)


def wander(level: Level, first: Pos, kept_clear: set[Pos], rng: Rng) -> tuple[Pos, ...]:
    """A random walk that never crosses itself, or nothing if it gets stuck."""
    walk: list[Pos] = []
    ways = [first]
    for _ in range(rng.choice(PATROL_STEPS) + 1):
        ways = [way for way in ways if level.is_floor(way) and way not in kept_clear]
        if not ways:
            return ()
        walk.append(rng.choice(ways))
        ways = [way for way in beside(walk[-1]) if way not in walk]
    return tuple(walk)


def can_pass(level: Level, patrol: tuple[Pos, ...], tuning: Tuning) -> bool:
    """Whether every way into the patrol leads to every other, by following or by ducking aside."""
    around = dict.fromkeys(tile for step in patrol for tile in beside(step))
    mouths = [tile for tile in around if tile not in patrol and level.is_floor(tile)]
    area = {*patrol, *mouths}
    timetable = Timetable([Monster(patrol, tuning)], tuning)
    return len(mouths) > 2 and all(
        {tile for tile, _ in timetable.explore(mouth, area.__contains__, {})}.issuperset(mouths)
        for mouth in mouths
    )


def beside(tile: Pos) -> list[Pos]:
    return [tile + step for step in FOUR_STEPS]
