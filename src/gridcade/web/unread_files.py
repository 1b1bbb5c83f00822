"""Signs that a game needs files that its trial did not read, such as a second level.

A sign never puts a file into a page. It stops `share`, which proposes a `files=` line.
"""

import glob
import json
import re
from fnmatch import fnmatchcase
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.web.game_source import GameSource

MOST_SHOWN = 8


def refuse_if_more_is_needed(
    game: str, source: GameSource, held: set[Path], listed: set[Path]
) -> None:
    """`held` are the files that go in already, and `listed` the folders that the trial listed."""
    folder, read = source.folder, held - source.modules
    if not (source.reads or read):
        return
    names = {*source.strings, *(path.relative_to(folder).as_posix() for path in read)}
    words = {_unnumbered(word) for name in names for word in (name, *re.split(r"[/\\.%{]", name))}
    kinds = {Path(f"_{name}").suffix for name in names if " " not in name} - {"", ".py"}
    kinds |= {path.suffix for path in read} | ({".py"} if source.imports_by_name else set())

    patterns = {path: _own_pattern(path, folder) for path in source.named_files() - held}
    for path in sorted(_nearby_files(folder, words) - held - set(patterns)):
        is_listed = path.parent in listed or source.lists
        if path.parent != folder:
            if path.suffix in kinds or path.name in names or is_listed:
                place = glob.escape(path.parent.relative_to(folder).as_posix())
                patterns[path] = f"{place}/*{path.suffix}"
        elif path.suffix in kinds:
            # Private files lie here too, so propose only those that the source points to.
            globs = (text for text in sorted(names) if "*" in text and text.endswith(path.suffix))
            is_named = _unnumbered(path.stem) in words - {""} or path.stem[0].isdigit()
            own = _own_pattern(path, folder) if is_named else ""
            patterns[path] = next((text for text in globs if fnmatchcase(path.name, text)), own)
    if patterns:
        raise FileError(game, _question(patterns, folder))


def _nearby_files(folder: Path, words: set[str]) -> set[Path]:
    """Those beside the game, and all under the folders that it names. None is hidden."""
    names = glob.glob("*", root_dir=folder)  # noqa: PTH207
    for name in [name for name in names if name in words or _unnumbered(name) in words - {""}]:
        names += glob.glob(f"{glob.escape(name)}/**", root_dir=folder, recursive=True)  # noqa: PTH207
    return {folder / n for n in names if (folder / n).is_file() and "__pycache__" not in n}


def _unnumbered(name: str) -> str:
    """`level` for `level2`."""
    return re.sub(r"(?<=.)\d.*", "", name)


def _own_pattern(path: Path, folder: Path) -> str:
    """`level[0-9]*.txt` for `level2.txt`, and a name with no number as it is."""
    stem = re.sub(r"[0-9].*", "[0-9]*", glob.escape(path.stem))
    place = Path(glob.escape(str(path.parent.relative_to(folder))))
    return (place / f"{stem}{glob.escape(path.suffix)}").as_posix()


def _question(patterns: dict[Path, str], folder: Path) -> str:
    def some(paths: list[Path]) -> str:
        names = sorted(path.relative_to(folder).as_posix() for path in paths)
        more = len(names) - MOST_SHOWN
        return ", ".join(names[:MOST_SHOWN]) + (f" and {more} more" if more > 0 else "")

    line = f"files={json.dumps(sorted(set(patterns.values()) - {''}), ensure_ascii=False)},"
    others = [path for path, pattern in patterns.items() if not pattern]
    leaves_out = f" (this leaves out {some(others)})" if others else ""
    return (
        f"it may need files that its trial did not read: {some([*patterns])}. "
        f"Say which to publish, with a line in its GameSpec{leaves_out}: {line}"
    )
