"""The picture that a page shows while it loads: a moment from its game."""

import io
from typing import Any

from PIL import Image

from gridcade.app.screenshots import still
from gridcade.engine.game import GameSpec, Setup
from gridcade.engine.replay import Playback, Replay
from gridcade.engine.run import Run
from gridcade.games.built_in import GAMES, built_in

MOMENT_MS = 6000  # By then a bot has met something.


def of_game(spec: GameSpec[Any], setup: Setup) -> bytes:
    return _png(_moment(spec, setup))


def of_replay(spec: GameSpec[Any], replay: Replay) -> bytes:
    playback = Playback(spec, replay)
    playback.skip_to(min(replay.ticks // 2, MOMENT_MS // spec.tick_ms))
    return _png(still(playback.run))


def of_arcade(seed: int) -> bytes:
    """The four games, two by two."""
    definitions = map(built_in, GAMES)
    pictures = [_moment(each.spec, each.prepare(seed, each.defaults)) for each in definitions]
    width, height = pictures[0].size
    poster = Image.new("RGB", (2 * width, 2 * height))
    for place, picture in enumerate(pictures):
        poster.paste(picture, (place % 2 * width, place // 2 * height))
    return _png(poster)


def _moment(spec: GameSpec[Any], setup: Setup) -> Image.Image:
    """A game that its bot ends so soon is shown at its start, which gives nothing away."""
    run = Run(spec, setup)
    if spec.bot:
        run.play_by_bot(MOMENT_MS // spec.tick_ms)
    return still(Run(spec, setup) if run.over else run)


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").quantize(dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()
