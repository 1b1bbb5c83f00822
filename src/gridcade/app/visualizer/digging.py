"""The animation of one dungeon: its rooms, corridors, locks and contents, and a walk through it.

The generator's history gives the dungeon after each step. A beat of the animation is the difference
between two of those, spread out from where the work began.
"""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from gridcade.app.visualizer import dungeon_paint as paint
from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.dungeon_paint import (
    DOOR,
    HOT,
    RIM,
    ROCK,
    TRAIL,
    WARM,
    legend_of,
    painted,
)
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.app.visualizer.timeline import Act, Timeline, check_watchable
from gridcade.core.geometry import Pos
from gridcade.core.language import Phrase
from gridcade.levels.dungeons.history import History, Step
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, buried
from gridcade.levels.pathfinding import distance_map
from gridcade.levels.pathfinding.walkthrough import walkthrough


class Narration(NamedTuple):
    caption: str
    beat_seconds: float
    longest_seconds: float


NARRATIONS = {
    "room": Narration(Phrase("Place rooms where they fit."), 0.35, 5),
    "corridor": Narration(Phrase("Join each room to those joined before it."), 0.5, 7),
    "lock": Narration(Phrase("Lock doors that are the only way in."), 1.2, 5),
    "loop": Narration(Phrase("Add loops, but none that goes round a lock."), 0.6, 3),
    "erosion": Narration(Phrase("Wear the rock away into caves."), 3, 3),
    "key": Narration(Phrase("Hide each key on the near side of its lock."), 0.9, 3),
    "furnish": Narration(Phrase("Bring in monsters and treasure."), 0.2, 2.5),
}
WALK_SECONDS, WALK_PACE, ENDING_SECONDS = 6, 45, 3
HOT_BEATS, WARM_BEATS = 0.15, 0.45  # How long fresh work glows.


def digging_animation(history: History) -> Animation:
    level = history.level
    check_watchable(level.width, level.height)
    acts = list(_making(history))
    acts += _walking(level, acts[-1].after(len(acts[-1].places)))
    return Animation(DungeonTimeline(str(level.recipe["layout"]), TileBoard(level), acts))


class DungeonTimeline(Timeline):
    looks = paint.LOOKS
    wall = RIM
    board: TileBoard

    def focus(self, act: Act, beat: float) -> Pos | None:
        if not (changes := act.changes_by(beat)):
            return None
        return self.board.middle_of(act.places[changes - 1 : changes])

    def picture(self, act: Act, beat: float) -> Numbers:
        level, changes = self.board.level, act.changes_by(beat)
        tiles = act.after(changes)
        if act.beats:
            for glow, beats in ((WARM, WARM_BEATS), (HOT, HOT_BEATS)):
                fresh = act.places[act.changes_by(beat - beats) : changes]
                tiles[fresh[act.before[fresh] == ROCK]] = glow
        grid = tiles.reshape(level.walls.shape)
        grid[(grid == ROCK) & ~buried(grid == ROCK)] = RIM
        if act is not self.acts[0] and level.start:  # From when there are rooms to start in.
            grid[level.start[::-1]] = paint.START
        if act.shows_ends and level.exit:
            grid[level.exit[::-1]] = paint.EXIT
            if walker := self.focus(act, beat):
                grid[walker[::-1]] = paint.WALKER
        return tiles


def _making(history: History) -> Iterator[Act]:
    level = history.level
    from_start = distance_map(level, level.start)
    now: Numbers = np.full(level.walls.shape, ROCK, np.uint8)
    for name, steps in groupby(history.steps(), lambda step: step.act):
        before, places, kinds = now, [], []
        for step in steps:
            after = painted(step, from_start)
            if len(changed := _in_order(step, now, after, from_start)):
                places.append(changed)
                kinds.append(after.ravel()[changed])
            now = after
        if places:
            caption, beat_seconds, longest_seconds = NARRATIONS[name]
            yield Act(
                caption,
                before.ravel(),
                np.concatenate(places),
                np.concatenate(kinds),
                longest_seconds,
                legend=legend_of(now),
                beats=list(accumulate(map(len, places))),
                slowest=1 / beat_seconds,
            )


def _in_order(step: Step, before: Numbers, after: Numbers, from_start: Numbers) -> Numbers:
    """The tiles that a step changed. A room grows from its middle, and the rest from the start."""
    changed = before != after
    ys, xs = np.nonzero(changed)
    if step.act == "room":
        x, y, width, height = step.rooms[-1].rect
        order = np.hypot((2 * (xs - x) + 1) / width - 1, (2 * (ys - y) + 1) / height - 1)
    elif step.act in ("corridor", "loop") and len(xs):
        first = from_start[changed].argmin()
        dug = distance_map(Level(~changed), (xs[first], ys[first]))[changed]
        # What lies beyond a corridor that this one crosses comes last.
        order = np.where(dug < 0, len(xs) + from_start[changed], dug)
    else:
        order = from_start[changed]
    return np.flatnonzero(changed)[order.argsort(kind="stable")]


def _walking(level: Level, tiles: Numbers) -> list[Act]:
    way = walkthrough(level)
    assert way is not None, "every key can be reached before its lock"
    places = np.array([y * level.width + x for x, y in way])
    kinds = np.where(tiles[places] > DOOR, tiles[places], TRAIL)
    locks = len({marker.id for marker in level.markers if marker.kind == "lock"})
    is_barred = any(marker.kind == "lock" and marker.pos in way for marker in level.markers)
    caption = (
        Phrase("Fetch the keys in turn, and leave.")
        if is_barred
        else Phrase("Walk from start to exit.")
    )
    legend = legend_of(tiles, walked=True)
    walk = Act(
        caption,
        tiles,
        places,
        kinds,
        WALK_SECONDS,
        legend=legend,
        shows_ends=True,
        slowest=WALK_PACE,
    )
    figures = Phrase(
        "Rooms: {rooms}. Locks: {locks}. Steps to the exit: {steps}.",
        rooms=len(level.rooms),
        locks=locks,
        steps=len(way) - 1,
    )
    return [walk, walk.result(figures, ENDING_SECONDS)]
