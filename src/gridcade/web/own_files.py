"""The files of a user's game that go into its page, and no others: a page is published.

They are its modules, the files that it reads in a trial, and those that `GameSpec.files` lists.
All must be in the game's folder.
"""

import glob
import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import gridcade
from gridcade.app.game_file import is_installed
from gridcade.core.errors import FileError
from gridcade.web import trial_run
from gridcade.web.game_source import GameSource
from gridcade.web.manifest import MANIFEST, PageManifest
from gridcade.web.unread_files import refuse_if_more_is_needed

# Windows has Python's compiled modules beside its library.
_IN_EVERY_PAGE = (
    Path(sysconfig.get_path("stdlib")),
    Path(sys.base_prefix, "DLLs"),
    Path(gridcade.__file__).parent,
)


def whole_path(game: str) -> Path:
    """A game that is a link runs from the link's folder."""
    return Path(game).parent.resolve() / Path(game).name


def try_game(game: str, seed: int, page: Mapping[str, bytes]) -> trial_run.Report:
    """`page` has the level or the replay that the game's page will hold."""
    file = whole_path(game)
    manifest = PageManifest(game=str(file), folder=str(file.parent), seed=str(seed))
    with TemporaryDirectory() as root:
        for name, data in {**page, MANIFEST: msgspec.json.encode(manifest)}.items():
            Path(root, name).write_bytes(data)
        words = [sys.executable, "-P", "-m", trial_run.__name__, root]
        done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True)
        if not (written := Path(root, trial_run.REPORT)).exists():
            last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            as_a_page = "a page runs it from its own folder, and has no file from outside that"
            raise FileError(game, f"it stopped when it was tried ({last}); {as_a_page}")
        report = msgspec.json.decode(written.read_bytes(), type=trial_run.Report)
    if lacking := report.lacking:
        has = f"only Python's own library, gridcade, {', '.join(trial_run.PACKAGES)}"
        advice = "convert a picture or a map with `gridcade level convert FILE -o FILE.json`"
        ours = lacking == "PIL"
        problem = f"it needs {lacking}, and a page has {has}"
        raise FileError(game, f"{problem}; to load it as a level, {advice}" if ours else problem)
    return report


def own_files(game: str, patterns: Sequence[str] | None, trial: trial_run.Report) -> list[Path]:
    file = whole_path(game)
    files = {file, *_theirs(trial.read)}
    for pattern in patterns or ():
        files |= _matching(game, pattern)
    source = GameSource(file.parent, {file, *(path for path in files if path.suffix == ".py")})
    files |= source.modules
    named = source.named_files() if patterns is None else set()
    for path in sorted((files | named) - {file}):
        if not (path.is_relative_to(file.parent) and path.resolve().is_relative_to(file.parent)):
            problem = f"it uses {path.resolve()}, and a page holds nothing from outside its folder"
            raise FileError(game, f"{problem}; copy that into the game's folder, and use the copy")
    if patterns is None:
        refuse_if_more_is_needed(game, source, files, set(map(Path, trial.listed)))
    return sorted(files)


def _matching(game: str, pattern: str) -> set[Path]:
    if Path(pattern).anchor or ".." in Path(pattern).parts:
        raise FileError(game, f"`files` has {pattern!r}; name files from the game's folder down")
    folder = whole_path(game).parent
    names = glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207 - Skips hidden files.
    if found := _theirs(folder / name for name in names):
        return found
    raise FileError(game, f'`files` has {pattern!r}, which matches no file as "levels/*.txt" would')


def _theirs(names: Iterable[str | Path]) -> set[Path]:
    return {
        path
        for path in (Path(os.path.normpath(name)) for name in names)
        if path.is_file()
        and not any(path.is_relative_to(folder) for folder in _IN_EVERY_PAGE)
        and not (is_installed(str(path)) or "__pycache__" in path.parts)
    }
