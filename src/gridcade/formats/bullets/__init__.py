"""BulletML files, and the bundled scripts."""

from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.bundled import file_to_load, files_by_name, own_or_bundled
from gridcade.formats.files import FilePath, decode, read_bytes
from gridcade.patterns.bullets import Script
from gridcade.patterns.bullets.faults import MAX_BYTES

BUNDLED_FOLDER = Path(__file__).parent / "bundled"


def bundled_scripts() -> dict[str, Path]:
    return files_by_name(BUNDLED_FOLDER, "xml")


def find_script(name: FilePath, folder: FilePath = "") -> Path:
    """The file that `name` means: one in `folder`, or failing that a bundled script."""
    return own_or_bundled(name, bundled_scripts(), folder)


def load_bullets(path: FilePath) -> Script:
    """Read a BulletML file, or a bundled script by its name."""
    found = file_to_load(path, bundled_scripts(), "scripts")
    return decode_script(read_bytes(found, "bullet script"), found)


def decode_script(data: bytes, path: FilePath) -> Script:
    if len(data) > MAX_BYTES:
        raise FileError(path, f"larger than the limit for a script, {MAX_BYTES // 2**20} MiB")
    try:
        return Script(Path(path).name, decode(data))  # A shared replay names none of your folders.
    except FileError as error:
        raise FileError(path, error.problem, error.line) from None
