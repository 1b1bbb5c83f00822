"""BulletML files, and the bundled scripts."""

import os
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.files import STANDARD_STREAM, FilePath, decode, read_bytes
from gridcade.patterns.bullets import Script
from gridcade.patterns.bullets.faults import MAX_BYTES

BUNDLED_FOLDER = Path(__file__).parent / "bundled"


def bundled_scripts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED_FOLDER.glob("*.xml"))}


def find_script(name: FilePath, folder: FilePath = "") -> Path:
    """The file that `name` means: one in `folder`, or failing that a bundled script."""
    path = Path(folder, name)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return path
    return bundled_scripts().get(str(name).lower(), path)


def load_bullets(path: FilePath) -> Script:
    """Read a BulletML file, or a bundled script by its name."""
    found = find_script(path)
    if not os.path.lexists(found) and found.stem == str(path) != STANDARD_STREAM:
        names = ", ".join(bundled_scripts())
        raise FileError(path, f"there is no such file, and the bundled scripts are {names}")
    return decode_script(read_bytes(found, "bullet script"), found)


def decode_script(data: bytes, path: FilePath) -> Script:
    if len(data) > MAX_BYTES:
        raise FileError(path, f"larger than the limit for a script, {MAX_BYTES // 2**20} MiB")
    try:
        return Script(Path(path).name, decode(data))  # A shared replay names none of your folders.
    except FileError as error:
        raise FileError(path, error.problem, error.line) from None
