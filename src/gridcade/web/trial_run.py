"""Runs a user's game briefly, with only the packages that a page has, and notes what it reads.

It runs as a process of its own, where nothing has been imported yet. Like a page, it has only a few
packages, an empty home folder and no user's name.
"""

import os
import sys
import traceback
from collections.abc import Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

import msgspec

PACKAGES = ("numpy", "msgspec", "wcwidth")  # All that a page has, beside Python and gridcade.
PNG_READER = "png"  # One pure file, which goes into the page of a user's game.
TICKS = 300
REPORT = "report.json"
HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
USER_NAMES = ("USER", "USERNAME", "LOGNAME")


class Report(msgspec.Struct):
    read: set[str] = set()  # Whole paths, of modules too.
    written: set[str] = set()
    listed: set[str] = set()  # Folders.
    lacking: str | None = None  # A package that a page does not have.
    poster: bytes = b""

    def note(self, event: str, details: tuple[Any, ...]) -> None:
        """An audit hook."""
        if event == "open" and details[2] & os.O_WRONLY:
            paths = self.written
        elif event in ("open", "sqlite3.connect"):
            paths = self.read
        elif event in ("os.listdir", "os.scandir"):
            paths = self.listed
        else:
            return
        importing = sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
        callers = (frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe()))
        # A map's Tiled project is looked for in every folder above. One that is found is read.
        searching = paths is self.listed and "project_classes" in callers
        if not (importing or searching) and not isinstance(details[0], int):
            paths.add(os.path.abspath(os.fsdecode(details[0] or ".")))  # noqa: PTH100 - Keeps links.


def is_in_a_page(package: str) -> bool:
    return package in sys.stdlib_module_names or package in ("gridcade", PNG_READER, *PACKAGES)


class PageImports:
    """Refuses every installed package that a page lacks."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if path is None and not is_in_a_page(name):
            spec = PathFinder.find_spec(name)
            if spec and {"site-packages", "dist-packages"} & set(Path(spec.origin or "").parts):
                raise ModuleNotFoundError(f"a page has no {name}", name=name)


def play_trial(root: Path, report: Report) -> None:
    """Play the page in `root`: all of its replay, or else the start of its game."""
    sys.meta_path.insert(0, page_imports := PageImports())
    from gridcade.app.game_file import users_modules
    from gridcade.engine.canvas import Canvas
    from gridcade.engine.input import Input
    from gridcade.engine.replay import Recording
    from gridcade.web.manifest import read_manifest, replay_in

    manifest, known = read_manifest(root), users_modules()
    sys.addaudithook(report.note)
    definition = manifest.definition(root)
    spec = definition.spec
    replay = replay_in(root, spec)
    run = Recording(spec, replay.setup if replay else definition.prepare(int(manifest.seed), {}))
    if replay:
        inputs = (keys for keys, ticks in replay.inputs for _ in range(ticks))
    else:
        bot = run.bot() if spec.bot else None
        inputs = (next(bot) if bot else Input() for _ in range(TICKS))
    run.draw(Canvas())
    while not run.over and (keys := next(inputs, None)) is not None:
        run.step(keys)
        run.draw(Canvas())
    if run.over and spec.summary:
        spec.summary(run.game)
    if replay and run.replay().checksums != replay.checksums:
        sys.exit("the replay does not play as it was recorded")

    sys.meta_path.remove(page_imports)
    from gridcade.web import posters

    report.poster = posters.of_replay(spec, replay) if replay else posters.of_game(spec, run.setup)
    report.read |= {str(file) for name, file in users_modules().items() if name not in known}


def main(root: Path) -> None:
    (home := root / "home").mkdir()
    os.environ |= dict.fromkeys(HOMES, str(home)) | dict.fromkeys(USER_NAMES, "player")
    report = Report()
    try:
        play_trial(root, report)
    except ModuleNotFoundError as error:
        report.lacking = error.name
    (root / REPORT).write_bytes(msgspec.json.encode(report))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
