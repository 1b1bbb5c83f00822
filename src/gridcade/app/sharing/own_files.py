"""Finding the files that a user's game uses, and no others: a page is published.

They are those that it opens in a rehearsal, and those in its folder that its source imports or
names, which a later level may be the first to need.
"""

import ast
import glob
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import gridcade
from gridcade.app.cabinets.game_file import is_installed
from gridcade.app.sharing import rehearsal
from gridcade.core.errors import FileError
from gridcade.engine.replay import Replay
from gridcade.formats.replays import encode_replay

_NOT_THEIRS = (sys.prefix, sys.base_prefix, Path(gridcade.__file__).parent)


class OwnFiles(NamedTuple):
    source: Path
    files: list[Path]
    folder: Path  # Where its relative names start from.
    root: Path  # The folder that holds all of these.


def own_files(game: str, setup: Replay) -> OwnFiles:
    source = _whole(game)
    opened = [name for name in _rehearse(game, setup) if _is_theirs(_whole(name))]
    by_relative_name = any(not Path(name).is_absolute() for name in opened)
    folder = Path.cwd() if by_relative_name else source.parent
    files, unread = set(), {source, *map(_whole, opened)}
    while unread:
        files.add(path := unread.pop())
        if path.suffix.lower() == ".py":
            unread |= set(_mentioned_in(path, source.parent)) - files
    root = os.path.commonpath([folder, *(path.parent for path in files)])
    return OwnFiles(source, sorted(files), folder, Path(root))


def _rehearse(game: str, setup: Replay) -> list[str]:
    with TemporaryDirectory() as scratch:
        report, start = Path(scratch, "report"), Path(scratch, "setup")
        start.write_bytes(encode_replay(setup))
        arguments = _whole(game), start, report
        words = [sys.executable, "-P", "-m", rehearsal.__name__, *arguments]
        done = subprocess.run([*map(str, words)], stdin=subprocess.DEVNULL, capture_output=True)
        if not report.exists():
            last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise FileError(
                game, f"it stopped when it was tried ({last}); `gridcade play` it first"
            )
        lacking, opened = json.loads(report.read_bytes())
    if lacking:
        has = f"only Python's own library, gridcade, {', '.join(rehearsal.PACKAGES)}"
        advice = "convert a picture or a map with `gridcade level convert FILE -o FILE.json`"
        ours = lacking in ("PIL", "pytiled_parser")
        problem = f"it needs {lacking}, and a page has {has}"
        raise FileError(game, f"{problem}; to load it as a level, {advice}" if ours else problem)
    return list(opened)


def _is_theirs(path: Path) -> bool:
    ours = any(path.is_relative_to(folder) for folder in _NOT_THEIRS)
    return path.is_file() and not (ours or is_installed(str(path)) or "__pycache__" in path.parts)


def _mentioned_in(module: Path, folder: Path) -> Iterator[Path]:
    try:
        nodes = list(ast.walk(ast.parse(module.read_bytes())))
    except (SyntaxError, ValueError):  # Then it is data, or fails here just as in the page.
        return
    for node in nodes:
        for pattern in _patterns(node):
            for start in {folder, module.parent}:
                for name in glob.glob(pattern, root_dir=start):  # noqa: PTH207 - Skips hidden files.
                    if (path := _whole(start / name)).is_relative_to(folder) and path.is_file():
                        yield path


def _patterns(node: ast.AST) -> Iterator[str]:
    """The files that a piece of source may mean, such as `level*.txt` for `f"level{n}.txt"`."""
    match node:
        case ast.Import(names):
            yield from (file for each in names for file in _module_files(each.name))
        case ast.ImportFrom(module, names):
            prefix = f"{module}." if module else ""
            yield from (file for each in names for file in _module_files(prefix + each.name))
        case ast.Constant(str(name)) if Path(name).suffix and name.isprintable():
            yield glob.escape(name)
        case ast.JoinedStr([ast.Constant(), *_, ast.Constant(str(end))] as parts) if "." in end:
            pattern = "".join(
                glob.escape(str(part.value)) if isinstance(part, ast.Constant) else "*"
                for part in parts
            )
            if pattern.isprintable():
                yield pattern


def _module_files(name: str) -> Iterator[str]:
    parts = glob.escape(name).split(".")
    for count in range(1, len(parts) + 1):
        path = "/".join(parts[:count])
        yield from (f"{path}.py", f"{path}/__init__.py")


def _whole(path: str | Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - A link keeps the name that the game uses.
