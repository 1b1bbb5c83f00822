"""Remake the lessons' pictures, each a moment of its bot's play.

uv run docs/make_lessons.py
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

DOCS = Path(__file__).parent
SEEDS_AND_TICKS = (3, 1), (3, 101), (1, 1), (1, 77), (1, 130)


def gridcade(*words):
    subprocess.run([sys.executable, "-m", "gridcade", *map(str, words)], check=True)


def main():
    lessons = sorted(DOCS.parent.glob("examples/lessons/*.py"))
    with TemporaryDirectory() as folder:
        replay = Path(folder, "run.replay")
        for lesson, (seed, ticks) in zip(lessons, SEEDS_AND_TICKS, strict=True):
            gridcade("simulate", lesson, "--seed", seed, "--ticks", ticks, "--record", replay)
            picture = DOCS / "images" / f"lesson-{lesson.name[0]}.png"
            picture.unlink(missing_ok=True)
            gridcade("replay", replay, "--game", lesson, "-o", picture)


if __name__ == "__main__":
    main()
