"""The CPU that a crawler tick and an 80×24 true-colour frame take, and how that grows with a level.

    uv run benchmarks/crawler_frame.py [TICKS]

The bot's buttons are recorded first, so that its thinking is not counted. The two levels then take
turns, tick by tick, so that whatever else the machine does falls on both alike.
"""

import sys
import time
from dataclasses import replace

from gridcade.engine.canvas import Canvas
from gridcade.engine.game import Setup
from gridcade.engine.run import Run
from gridcade.games.dungeon import SPEC
from gridcade.levels.dungeons import generate_dungeon
from gridcade.render.cells import CellStyle, to_cells
from gridcade.render.escapes import TRUE_COLOR, Painter

MOST_MS, MOST_GROWTH = 3, 1.5
LEVELS = {12: (80, 50), 120: (253, 158)}  # Rooms, and a size with as much space for each.


def frame_times(rooms, ticks):
    level = generate_dungeon(*LEVELS[rooms], rooms=rooms, seed=1)
    busiest = replace(SPEC.tuning, floors=SPEC.tuning.floors[-1:])
    setup = Setup(seed=1, tuning=busiest, level=level)
    rehearsal, inputs = Run(SPEC, setup), []
    bot = SPEC.bot(rehearsal.game)
    while not rehearsal.over and len(inputs) < ticks:
        inputs.append(next(bot))
        rehearsal.step(inputs[-1])

    run, painter = Run(SPEC, setup), Painter(TRUE_COLOR)
    for keys in inputs:
        began = time.process_time()
        run.step(keys)
        canvas = Canvas()
        run.draw(canvas)
        painter.paint(to_cells(canvas, CellStyle.HALF_BLOCKS)).encode()
        yield (time.process_time() - began) * 1000


def main(ticks=3000):
    pairs = zip(*(frame_times(rooms, ticks) for rooms in LEVELS), strict=False)
    means = []
    for rooms, times in zip(LEVELS, map(sorted, zip(*pairs, strict=True)), strict=True):
        means.append(sum(times) / len(times))
        slow = times[len(times) * 99 // 100]
        print(f"{rooms:3} rooms: mean {means[-1]:.2f} ms, 99th percentile {slow:.2f} ms")
    print(f"a tick and a frame: {means[0]:.2f} ms (target: at most {MOST_MS})")
    print(f"with ten times the rooms: {means[1] / means[0]:.2f}× (target: at most {MOST_GROWTH})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
