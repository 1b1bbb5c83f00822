"""Remake the README's picture: a few seconds of the bot at each game, in arcade mode.

uv run docs/make_tour.py
"""

from pathlib import Path

from gridcade.app.screenshots import still
from gridcade.drawing.gif import encode_gif
from gridcade.engine.run import Run
from gridcade.games.built_in import built_in

FRAME_MS, FRAMES = 66, 26

# The game, its seed, and the second at which to start filming.
SCENES = [("dungeon", 3, 79.2), ("runner", 1, 86.5), ("shooter", 1, 120.5), ("maze", 2, 98)]


def frames():
    for game, seed, second in SCENES:
        definition = built_in(game)
        run = Run(
            definition.spec, definition.prepare(seed, definition.defaults | {"mode": "arcade"})
        )
        bot = run.bot()
        for frame in range(FRAMES):
            while run.ticks * run.spec.tick_ms < second * 1000 + frame * FRAME_MS:
                run.step(next(bot))
            yield still(run), FRAME_MS


if __name__ == "__main__":
    Path(__file__).with_name("tour.gif").write_bytes(b"".join(encode_gif(frames())))
