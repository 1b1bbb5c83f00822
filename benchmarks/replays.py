"""The size of ten minutes of replay, and the speed of verifying it.

    uv run benchmarks/replays.py

The bot plays, changing its buttons far more often than a person does. Where a game ends sooner,
further seeds fill the ten minutes, and the sizes of all their files are added up.
"""

import time
from itertools import count

from gridcade.engine.replay import Recording, first_divergence
from gridcade.games.built_in import GAMES, built_in
from gridcade.storage.replays import decode_replay, encode_replay

PLAY_MS = 10 * 60 * 1000


def ten_minutes(definition):
    ticks = PLAY_MS // definition.spec.tick_ms
    for seed in count():
        if not ticks:
            return
        run = Recording(definition.spec, definition.prepare(seed, definition.defaults))
        run.play_by_bot(ticks)
        ticks -= run.ticks
        yield encode_replay(run.replay())


def main():
    print("game     files  size (target: under 100 KB)  verifying (target: 20× real time)")
    for game in GAMES:
        definition = built_in(game)
        files = list(ten_minutes(definition))
        began = time.process_time()
        for data in files:
            replay = decode_replay(data, lambda name: built_in(name).spec)
            assert first_divergence(definition.spec, replay) is None
        speed = PLAY_MS / 1000 / (time.process_time() - began)
        print(f"{game:<8} {len(files):5}  {sum(map(len, files)) / 1000:24.1f} KB  {speed:32.0f}×")


if __name__ == "__main__":
    main()
