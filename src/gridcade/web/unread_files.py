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

Found = dict[str, set[Path]]


def unread_files(source: GameSource, read: set[Path]) -> Found:
    """The files that it may need, by the pattern that names them."""
    if not (source.reads or read):
        return {}
    folder = source.folder
    names = source.strings | {re.sub(r"\d+", BLANK, _from(folder, path)) for path in read}
    if source.imports_by_name:
        names |= {f"{name.replace('.', '/')}.py" for name in names}
    names = {name for name in names if "\n" not in name and not Path(name).anchor}
    suffixes = {Path(f"_{name}").suffix for name in names if " " not in name} - {""}
    suffixes = {each for each in suffixes if each[1:].isalnum()} | {path.suffix for path in read}

    found: Found = {}
    for place in _subfolders(names, read, folder):
        found |= _in_subfolder(place, names, suffixes, source)
    found |= _beside_the_game(names, suffixes, read, source)
    for name in names:
        # A blank is a number if that fits, or else any whole word, unless something says which.
        numbered, wide = (glob.escape(name).replace(BLANK, each) for each in (NUMBER, "*"))
        known = (path for paths in found.values() for path in paths if path.match(wide))
        if BLANK in name and Path(name).suffix in suffixes:
            if not (wide.startswith("*.") and any(known)):
                splits_a_word = re.search(rf"[^\W_]{BLANK}", name)
                widest = [] if splits_a_word else [wide]
                found |= _matches(folder, [numbered]) or _matches(folder, widest)
        elif source.lists and ("*" in name or name in suffixes):
            pattern = name if "*" in name else f"*{name}"
            below = (path for paths in found.values() for path in paths if path.parent != folder)
            if "/" in name or not any(path.match(pattern) for path in below):
                found |= _matches(folder, [f"**/{pattern}" if source.lists_deeply else pattern])
    held = read | source.modules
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


def ask_for_files(game: str, unread: Found, folder: Path) -> FileError:
    patterns, covered = [], set[Path]()
    for pattern in sorted(unread, key=lambda each: (-len(unread[each]), -len(each), each)):
        if unread[pattern] - covered:
            patterns.append(pattern)
            covered |= unread[pattern]
    names = sorted(_from(folder, path) for path in covered)
    more = f" and {len(names) - MOST_SHOWN} more" if names[MOST_SHOWN:] else ""
    return FileError(
        game,
        f"it may need files that its trial did not read: {', '.join(names[:MOST_SHOWN])}{more}."
        " To publish none, give its GameSpec an empty list as `files`. To publish them, add:"
        f" files={json.dumps(sorted(patterns), ensure_ascii=False)},",
    )


def _subfolders(names: set[str], read: set[Path], folder: Path) -> set[str]:
    """Those that it names or reads from, as patterns."""
    places = {os.path.dirname(name) if "." in name else name.rstrip("/") for name in names}  # noqa: PTH120
    places |= {parent.as_posix() for path in read for parent in path.relative_to(folder).parents}
    patterns = {glob.escape(place).replace(BLANK, NUMBER) for place in places if place.strip("./")}
    return {each for each in patterns if glob.glob(f"{each}/", root_dir=folder)}  # noqa: PTH207


def _in_subfolder(place: str, names: set[str], suffixes: set[str], source: GameSource) -> Found:
    """The numbered files that it names there, or else all of a kind that it reads, or else all."""
    files = {name.rpartition("/")[2] for name in names}
    numbered = [glob.escape(name).replace(BLANK, NUMBER) for name in files if BLANK in name[1:]]
    if any(name.startswith(BLANK) and BLANK in name[1:] for name in files):
        numbered = []  # Any name would fit.
    exact = _matches(source.folder, [f"{place}/{glob.escape(name)}" for name in files])
    deep = "**/" if glob.glob(f"{place}/*/", root_dir=source.folder) else ""  # noqa: PTH207
    return exact | (
        _matches(source.folder, [f"{place}/{name}" for name in numbered])
        or _matches(source.folder, [f"{place}/{deep}*{suffix}" for suffix in suffixes])
        or _matches(source.folder, [f"{place}/**"])
    )


def _beside_the_game(
    names: set[str], suffixes: set[str], read: set[Path], source: GameSource
) -> Found:
    """Private files lie here too, so it takes only those that something points to."""
    folder = source.folder
    patterns = {glob.escape(name) for name in names if BLANK not in name}
    patterns |= {f"*/{each}" for each in patterns if source.lists and Path(each).suffix}
    for path in read:  # As `levelA.txt`, by way of "level".
        for word in source.words if path.parent == folder else ():
            if re.fullmatch(rf"{re.escape(word)}\D+", path.stem):
                patterns.add(f"{glob.escape(word)}*{path.suffix}")
    found, searched = _matches(folder, patterns), set[Path]()
    words = {*source.words, *(word for text in source.words for word in WORD.findall(text))}
    words -= source.written
    while True:  # A file may name further files, with or without their extension.
        named = [word + end for word in words for end in suffixes]
        found |= _matches(folder, map(glob.escape, named + [w for w in words if "." in w]))
        if not (unsearched := read.union(*found.values()) - searched):
            break
        searched |= unsearched
        words = {word for path in unsearched for word in _words_in(path)}
    return found


def _matches(folder: Path, patterns: Iterable[str]) -> Found:
    usable = (each for each in patterns if BLANK not in each and not Path(each).anchor)
    return {pattern: paths for pattern in usable if (paths := matching(folder, pattern))}


def _from(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()


def _words_in(path: Path) -> set[str]:
    with path.open("rb") as file:
        data = file.read(MOST_SEARCHED)
    text = "" if b"\0" in data else data.decode(errors="replace")
    return {word for word in WORD.findall(text) if word[0].isalpha()}
