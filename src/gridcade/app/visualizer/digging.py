"""The animation of one dungeon: its rooms, corridors, locks and contents, and a walk through it.

The generator's history gives the dungeon after each step. A step of the animation is the difference
between two of those, spread out from where the work began.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from gridcade.app.visualizer import dungeon_paint as paint
from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.app.visualizer.timeline import Clip, Timeline, check_watchable
from gridcade.core.geometry import Pos
from gridcade.core.language import Phrase
from gridcade.levels.dungeons.history import History, Snapshot
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, buried
from gridcade.levels.pathfinding import distance_map
from gridcade.levels.pathfinding.walkthrough import walkthrough


class Narration(NamedTuple):
    caption: str
    step_seconds: float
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
FETCHING, WALKING = Phrase("Fetch the keys in turn, and leave."), Phrase("Walk from start to exit.")
WALK_SECONDS, WALK_PACE, ENDING_SECONDS = 6, 45, 3
HOT_STEPS, WARM_STEPS = 0.15, 0.45  # How long fresh work glows.


def digging_animation(history: History) -> Animation:
    level = history.level
    check_watchable(level.width, level.height)
    clips = list(_making(history))
    clips += _walking(level, clips[-1].after(len(clips[-1].places)))
    return Animation(DungeonTimeline(str(level.recipe["layout"]), TileBoard(level), clips))


class DungeonTimeline(Timeline):
    palette = paint.PALETTE
    wall = paint.WALL
    board: TileBoard

    def focus(self, clip: Clip, step: float) -> Pos | None:
        if not (changes := clip.changes_by(step)):
            return None
        return self.board.middle_of(clip.places[changes - 1 : changes])

    def picture(self, clip: Clip, step: float) -> Numbers:
        level, changes = self.board.level, clip.changes_by(step)
        tiles = clip.after(changes)
        if clip.steps:
            for glow, steps in ((paint.WARM, WARM_STEPS), (paint.HOT, HOT_STEPS)):
                fresh = clip.places[clip.changes_by(step - steps) : changes]
                tiles[fresh[clip.before[fresh] == paint.ROCK]] = glow
        grid = tiles.reshape(level.walls.shape)
        grid[(grid == paint.ROCK) & ~buried(grid == paint.ROCK)] = paint.WALL
        if clip is not self.clips[0] and level.start:  # From when there are rooms to start in.
            grid[level.start[::-1]] = paint.START
        if clip.shows_ends and level.exit:
            grid[level.exit[::-1]] = paint.EXIT
            if walker := self.focus(clip, step):
                grid[walker[::-1]] = paint.WALKER
        return tiles


def _making(history: History) -> Iterator[Clip]:
    level = history.level
    from_start = distance_map(level, level.start)
    now: Numbers = np.full(level.walls.shape, paint.ROCK, np.uint8)
    for name, snapshots in groupby(history.steps(), lambda snapshot: snapshot.stage):
        before, places, kinds = now, [], []
        for snapshot in snapshots:
            after = paint.painted(snapshot, from_start)
            if len(changed := _in_order(snapshot, now, after, from_start)):
                places.append(changed)
                kinds.append(after.ravel()[changed])
            now = after
        if places:
            caption, step_seconds, longest_seconds = NARRATIONS[name]
            yield Clip(
                caption,
                before.ravel(),
                np.concatenate(places),
                np.concatenate(kinds),
                longest_seconds,
                legend=paint.legend_of(now),
                steps=list(accumulate(map(len, places))),
                slowest=1 / step_seconds,
            )


def _in_order(snapshot: Snapshot, before: Numbers, after: Numbers, from_start: Numbers) -> Numbers:
    """The tiles that a step changed. A room grows from its middle, and the rest from the start."""
    changed = before != after
    ys, xs = np.nonzero(changed)
    if snapshot.stage == "room":
        x, y, width, height = snapshot.rooms[-1].rect
        order = np.hypot((2 * (xs - x) + 1) / width - 1, (2 * (ys - y) + 1) / height - 1)
    elif snapshot.stage in ("corridor", "loop") and len(xs):
        first = from_start[changed].argmin()
        dug = distance_map(Level(~changed), (xs[first], ys[first]))[changed]
        # What lies beyond a corridor that this one crosses comes last.
        order = np.where(dug < 0, len(xs) + from_start[changed], dug)
    else:
        order = from_start[changed]
    return np.flatnonzero(changed)[order.argsort(kind="stable")]


def _walking(level: Level, tiles: Numbers) -> list[Clip]:
    way = walkthrough(level)
    assert way is not None, "every key can be reached before its lock"
    places = np.array([y * level.width + x for x, y in way])
    kinds = np.where(tiles[places] > paint.DOOR, tiles[places], paint.TRAIL)
    locks = len({marker.id for marker in level.markers if marker.kind == "lock"})
    is_barred = any(marker.kind == "lock" and marker.pos in way for marker in level.markers)
    caption = FETCHING if is_barred else WALKING
    walk = Clip(caption, tiles, places, kinds, WALK_SECONDS, shows_ends=True, slowest=WALK_PACE)
    walk = replace(walk, legend=[*paint.WALK_LEGEND, *paint.legend_of(tiles)])
    figures = Phrase(
        "Rooms: {rooms}. Locks: {locks}. Steps to the exit: {steps}.",
        rooms=len(level.rooms),
        locks=locks,
        steps=len(way) - 1,
    )
    return [walk, walk.result(figures, ENDING_SECONDS)]
