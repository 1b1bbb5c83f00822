"""Plays a user's game for a moment with no more than a page has, and notes the files that it opens.

It runs as a process of its own, where nothing has been imported yet.
"""

import json
import os
import sys
from collections.abc import Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

PACKAGES = ("numpy", "msgspec", "wcwidth")  # All that a page has, beside Python and gridcade.
PNG_READER = "png"  # One pure file, which goes into the page of a user's game.
TICKS, TICKS_A_FRAME = 300, 10


class PageImports:
    """Refuses every installed package that a page lacks."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if path is None and name not in ("gridcade", PNG_READER, *PACKAGES):
            spec = PathFinder.find_spec(name)
            if spec and {"site-packages", "dist-packages"} & set(Path(spec.origin or "").parts):
                raise ModuleNotFoundError(f"a page has no {name}", name=name)


def rehearse(source: str, setup: str) -> None:
    from gridcade.app.cabinets.user_game import user_game
    from gridcade.engine.canvas import Canvas
    from gridcade.engine.input import Input
    from gridcade.engine.run import Run
    from gridcade.formats.replays import load_replay

    cabinet = user_game(source)
    run = Run(cabinet.spec, load_replay(setup, lambda name: cabinet.spec).setup)
    bot = run.bot() if cabinet.spec.bot else None
    while not run.over and run.ticks < TICKS:
        if run.ticks % TICKS_A_FRAME == 0:
            run.draw(Canvas())
        run.step(next(bot) if bot else Input())
    run.draw(Canvas())


def main(source: str, setup: str, report: str) -> None:
    opened: list[str] = []

    def note(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(details[0], int) and not details[2] & os.O_WRONLY:
            opened.append(os.fsdecode(details[0]))

    sys.meta_path.insert(0, PageImports())
    sys.addaudithook(note)
    lacking = None
    try:
        rehearse(source, setup)
    except ModuleNotFoundError as error:
        lacking = error.name
    modules = [vars(module).get("__file__") for module in list(sys.modules.values())]
    Path(report).write_text(json.dumps([lacking, [*opened, *filter(None, modules)]]))


if __name__ == "__main__":
    main(*sys.argv[1:])
