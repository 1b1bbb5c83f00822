"""The runner's tick rate and CPU in an 80×24 true-colour terminal, as the bot plays.

    uv run benchmarks/runner_terminal.py [SECONDS]

The terminal is a pty. Ticks are counted from the run's replay, and a frame is a burst of output.
CPU is that of the game and of its speaker process, each with its start-up, from Linux's /proc.
"""

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import suppress
from pathlib import Path

from gridcade.games.runner import SPEC
from gridcade.storage.replays import load_replay

MOST_CPU = 0.25
BURST_SECONDS = 0.002  # Output that follows more closely than this is the same frame.


def start(terminal, record):
    settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "SDL_AUDIODRIVER": "dummy"}
    words = ["play", "runner", "--bot", "--seed", "1", "--record", record]
    return subprocess.Popen(
        [sys.executable, "-m", "gridcade", *words],
        stdin=terminal,
        stdout=terminal,
        env={**os.environ, **settings, "GRIDCADE_HOME": str(record.parent)},
    )


def watch(screen, seconds):
    """Read for this long after the first frame, and count frames and bytes."""
    while b"Score" not in os.read(screen, 2**16):
        pass
    end = time.monotonic() + seconds
    frames = size = 0
    while time.monotonic() < end:
        size += len(os.read(screen, 2**16))
        frames += not select.select([screen], [], [], BURST_SECONDS)[0]
    return frames, size


def cpu_seconds(pid):
    """What a process has used, and then what each of its descendants has."""
    threads = list(Path(f"/proc/{pid}/task").iterdir())
    yield sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9
    for thread in threads:
        for child in (thread / "children").read_text().split():
            yield from cpu_seconds(child)


def main(seconds=90):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "run.replay")
        with start(terminal, record) as game:
            os.close(terminal)
            frames, size = watch(screen, seconds)
            own, *speaker = (used / seconds for used in cpu_seconds(game.pid))
            game.terminate()
            with suppress(OSError):  # That is how Linux says that the other end has closed.
                while os.read(screen, 2**16):
                    pass
        ticks = load_replay(record, lambda name: SPEC).ticks
    print(f"ticks a second:  {ticks / seconds:5.1f} (target: {1000 / SPEC.tick_ms:.1f})")
    print(f"frames a second: {frames / seconds:5.1f}, of {size / frames:,.0f} bytes each")
    print(f"share of a core: {own + sum(speaker):5.1%} (target: at most {MOST_CPU:.0%})")
    print(f"of which sound:  {sum(speaker):5.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
