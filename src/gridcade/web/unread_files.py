"""Signs that a game needs files that its trial did not read, such as a second level.

A sign never puts a file into a page. It stops `share`, which proposes a `files=` line. Private
files may lie beside a game, so each pattern in that line is the narrowest that the signs allow.
"""

import glob
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.web.game_source import BLANK, GameSource

NUMBER = "[0-9]*"
WORD = re.compile(r"[\w./-]+")
MOST_SEARCHED = 2**20  # Bytes of a file that the trial read, for the names of further files.
MOST_SHOWN = 8


def unread_files(source: GameSource, read: set[Path]) -> dict[str, set[Path]]:
    """The files that it may need, by the pattern that names them."""
    if not (source.reads or read):
        return {}
    folder, held = source.folder, read | source.modules
    names = source.strings | {name for path in read for name in _names_in(path)}
    names |= {re.sub(r"\d+", BLANK, path.relative_to(folder).as_posix()) for path in read}
    if source.imports_by_name:
        names |= {f"{name.replace('.', '/')}.py" for name in names}
    named = [glob.escape(name.rstrip("/")) for name in names if _is_subfolder(folder, name)]
    named += [p for name in names if BLANK in name for p in _numbered_folders(folder, name)]
    subfolders = {*named, *(glob.escape(os.path.relpath(p.parent, folder)) for p in read)} - {"."}

    found: dict[str, set[Path]] = {}
    for name in names:
        below = [each for place in subfolders for each in _narrowest(place, name, source).items()]
        found |= below
        if not (below and name[0] in f"*.{BLANK}"):  # Such as `*.txt`, which is meant for there.
            found |= _narrowest("", name, source)
        if source.lists and not below and re.fullmatch(r"\w[\w.-]*", name):
            found |= _narrowest("*", name, source)
    # A folder that it names is needed for something.
    for place in named:
        within = matching(folder, f"{place}/**")
        if not within & set[Path]().union(*found.values()) and (source.lists or not within & held):
            found[f"{place}/**"] = within
    return {pattern: paths - held for pattern, paths in found.items() if paths - held}


def folders_outside(source: GameSource) -> Iterator[Path]:
    """What it names, and lies not in its own folder but in one of the two above."""
    for part in source.path_parts if source.reads else ():
        first = part.partition("/")[0]
        if BLANK not in first and first.strip(".") and not os.path.lexists(source.folder / first):
            above = (parent / first for parent in source.folder.parents[:2])
            yield from (path for path in above if os.path.lexists(path) and path != source.folder)


def matching(folder: Path, pattern: str) -> set[Path]:
    """A `*` takes no hidden file."""
    names = glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
    paths = (Path(os.path.normpath(folder / name)) for name in names if "__pycache__" not in name)
    return set(filter(os.path.isfile, paths))


def ask_for_files(game: str, unread: dict[str, set[Path]], folder: Path) -> FileError:
    patterns, covered = [], set[Path]()
    for pattern in sorted(unread, key=lambda each: (-len(unread[each]), -len(each), each)):
        if unread[pattern] - covered:
            patterns.append(pattern)
            covered |= unread[pattern]
    names = sorted(path.relative_to(folder).as_posix() for path in covered)
    more = f" and {len(names) - MOST_SHOWN} more" if names[MOST_SHOWN:] else ""
    return FileError(
        game,
        f"it may need files that its trial did not read: {', '.join(names[:MOST_SHOWN])}{more}."
        " To publish none, give its GameSpec an empty list as `files`. To publish them, add:"
        f" files={json.dumps(sorted(patterns), ensure_ascii=False)},",
    )


def _narrowest(place: str, name: str, source: GameSource) -> dict[str, set[Path]]:
    """A blank stands for a number or another of the game's strings, or else for any whole word."""

    def matches(patterns: Iterable[str]) -> dict[str, set[Path]]:
        placed = (Path(place, pattern).as_posix() for pattern in patterns)
        return {pattern: paths for pattern in placed if (paths := matching(source.folder, pattern))}

    if "\n" in name or Path(name).anchor:
        return {}
    escaped = glob.escape(name)
    if BLANK not in name:
        if source.lists and re.fullmatch(r"\.\w+", name):
            return matches([f"*{name}"]) or matches([escaped])
        if source.lists and "*" in name:
            return matches([f"**/{name}" if source.lists_deeply else name])
        return matches([escaped])
    if not Path(name).suffix.strip(f".{BLANK}") and "/" not in name:
        return {}  # Words for the screen, such as f"Score {score}".
    words = (glob.escape(word) for word in source.strings if re.fullmatch(r"[\w-]+", word))
    narrow = matches(escaped.replace(BLANK, each) for each in (NUMBER, *words))
    splits_a_word = re.search(rf"[^\W_]{BLANK}", name)
    return narrow or ({} if splits_a_word else matches([escaped.replace(BLANK, "*")]))


def _is_subfolder(folder: Path, name: str) -> bool:
    is_relative = name.strip("./") and not Path(name).anchor
    return bool(is_relative) and os.path.isdir(folder / name)  # noqa: PTH112 - It never raises.


def _numbered_folders(folder: Path, name: str) -> list[str]:
    pattern = glob.escape(name).replace(BLANK, NUMBER)
    return [pattern] if name[0].isalpha() and glob.glob(f"{pattern}/", root_dir=folder) else []  # noqa: PTH207


def _names_in(path: Path) -> list[str]:
    with path.open("rb") as file:
        words = WORD.findall(file.read(MOST_SEARCHED).decode(errors="replace"))
    return [word for word in words if re.search(r"\w\.[A-Za-z]\w*$", word[-20:])]
