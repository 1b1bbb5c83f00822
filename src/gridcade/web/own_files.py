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
from gridcade.web.unread_files import ask_for_files, folders_outside, matching, unread_files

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
    if report.lacking:
        raise _lacking(game, report.lacking)
    return report


def own_files(game: str, patterns: Sequence[str] | None, trial: trial_run.Report) -> list[Path]:
    file = whole_path(game)
    folder, read = file.parent, _theirs(trial.read)
    _check_inside(game, read | set(filter(_is_theirs, map(Path, trial.listed))))
    # A hidden file may be a secret, and one that the game writes is its player's own.
    written = GameSource(folder, {file}).written
    doubtful = {path for path in read if str(path) in trial.written or path.name in written}
    doubtful |= {path for path in read if _is_hidden(path, folder)}
    files = {file, *read - doubtful}.union(*(_matching(game, each) for each in patterns or ()))
    source = GameSource(folder, {file, *(path for path in files if path.suffix == ".py")})
    files |= source.modules
    _check_inside(game, files)
    own = {part.removesuffix(".py") for path in source.modules for part in path.parts}
    for package in sorted(source.packages - own):
        if not trial_run.is_in_a_page(package):
            raise _lacking(game, package)
    if patterns is None:
        unread = unread_files(source, files - source.modules)
        unread |= {glob.escape(path.relative_to(folder).as_posix()): {path} for path in doubtful}
        _check_inside(game, set(folders_outside(source)).union(*unread.values()))
        if unread:
            raise ask_for_files(game, unread, folder)
    return sorted(files)


def _lacking(game: str, package: str) -> FileError:
    has = f"only Python's own library, gridcade, {', '.join(trial_run.PACKAGES)}"
    problem = f"it needs {package}, and a page has {has}"
    advice = "to load a picture as a level, use `gridcade level convert FILE -o FILE.json`"
    return FileError(game, f"{problem}; {advice}" if package == "PIL" else problem)


def _check_inside(game: str, paths: set[Path]) -> None:
    file = whole_path(game)
    for path in sorted(paths - {file}):
        if not (path.is_relative_to(file.parent) and path.resolve().is_relative_to(file.parent)):
            problem = f"it uses {path.resolve()}, and a page holds nothing from outside its folder"
            raise FileError(game, f"{problem}; copy that into the game's folder, and use the copy")


def _matching(game: str, pattern: str) -> set[Path]:
    if Path(pattern).anchor or ".." in Path(pattern).parts:
        raise FileError(game, f"`files` has {pattern!r}; name files from the game's folder down")
    if found := _theirs(matching(whole_path(game).parent, pattern)):
        return found
    raise FileError(game, f'`files` has {pattern!r}, which matches no file as "levels/*.txt" would')


def _theirs(names: Iterable[str | Path]) -> set[Path]:
    paths = (Path(os.path.normpath(name)) for name in names)
    return {path for path in paths if path.is_file() and _is_theirs(path)}


def _is_theirs(path: Path) -> bool:
    is_pythons = any(map(path.is_relative_to, _IN_EVERY_PAGE)) or is_installed(str(path))
    return path.exists() and not is_pythons and "__pycache__" not in path.parts


def _is_hidden(path: Path, folder: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(folder).parts)
