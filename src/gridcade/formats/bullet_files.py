"""BulletML files, and the bundled scripts."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridcade.core.errors import FileError
from gridcade.formats.bundled import CONTENT, file_to_load, files_by_name, own_or_bundled
from gridcade.formats.decoding import decode
from gridcade.formats.files import FilePath, read_bytes
from gridcade.patterns.bullets import Script
from gridcade.patterns.bullets.errors import MAX_BYTES

BUNDLED_FOLDER = CONTENT / "bullets"
COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,80}encoding\s*=\s*["']([\w-]+)""")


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
        return Script(Path(path).name, _text(data, path))  # A replay names none of your folders.
    except FileError as error:
        raise FileError(path, error.problem, error.line) from None


def _text(data: bytes, path: FilePath) -> str:
    """A script is kept as text, so the encoding that it declares is applied here."""
    try:
        return decode(data, path, partial(COMMENT.sub, lambda found: "\n" * found[0].count("\n")))
    except FileError:
        with suppress(LookupError, ValueError):
            if declared := DECLARED_ENCODING.match(data):
                return data.decode(declared[1].decode())
        raise
