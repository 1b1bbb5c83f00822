"""A name stands for a user's file or, failing that, for one that comes with gridcade."""

import os
from collections.abc import Mapping
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.files import STANDARD_STREAM, FilePath

CONTENT = Path(__file__).parents[1] / "content"


def files_by_name(folder: Path, extension: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob(f"*.{extension}"))}


def own_or_bundled(name: FilePath, bundled: Mapping[str, Path], folder: FilePath = "") -> Path:
    """The user's own is looked for in `folder`. If neither exists, that is the one returned."""
    path = Path(folder, name)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return path
    return bundled.get(str(name).lower(), path)


def file_to_load(name: FilePath, bundled: Mapping[str, Path], plural: str) -> Path:
    """As `own_or_bundled`, but a bare word that names nothing gets a list of what is bundled."""
    path = own_or_bundled(name, bundled)
    if not os.path.lexists(path) and path.stem == str(name) != STANDARD_STREAM:
        names = ", ".join(bundled)
        raise FileError(name, f"there is no such file, and the bundled {plural} are {names}")
    return path
